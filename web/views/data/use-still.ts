import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Keeps a panel where it is on the screen while the reader works in it, though what stands above it grows and shrinks. */
export function useStill(panel: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    let top = 0;
    let isInUse = false;
    const note = () => {
      top = element.getBoundingClientRect().top;
    };
    const observer = new ResizeObserver(() => {
      if (isInUse) scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' });
      note();
    });
    observer.observe(element.parentElement as HTMLElement);
    addEventListener('scroll', note, options);
    const noteUse = (event: Event) => {
      isInUse = event.composedPath().includes(element);
    };
    for (const name of ['pointerdown', 'keydown']) addEventListener(name, noteUse, options);
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);
}
