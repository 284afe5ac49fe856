import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../page';

/** Keeps its height during a drag, so that changing text above a chart does not move it under the pointer. */
export function Steady({ class: name, children }: { class: string; children: ComponentChildren }) {
  const { dragging } = usePage();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const height = dragging && box.current ? getComputedStyle(box.current).height : '';
    if (box.current) Object.assign(box.current.style, { height, overflow: dragging ? 'hidden' : '' });
  }, [dragging]);
  return (
    <div ref={box} class={name}>
      {children}
    </div>
  );
}
