import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Keeps a panel where it is on the screen while it has the focus, though what stands above it grows and shrinks. */
export function useStill(panel: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    const stop = new AbortController();
    let top = 0;
    const note = () => {
      top = element.getBoundingClientRect().top;
    };
    const observer = new ResizeObserver(() => {
      if (element.matches(':focus-within'))
        scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' });
      note();
    });
    observer.observe(element.parentElement as HTMLElement);
    addEventListener('scroll', note, { signal: stop.signal });
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);
}
