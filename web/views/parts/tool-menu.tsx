import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from './icon';

/** One button that unfolds a list of buttons. A choice closes it, unless its button answers in place, as Copy does. */
export function ToolMenu({ label, children }: { label: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = box.current;
    if (!isOpen || !menu) return;
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const close = () => {
      setOpen(false);
      menu.querySelector('button')?.focus();
    };
    const closeFromOutside = (event: Event) => event.composedPath().includes(menu) || setOpen(false);
    document.addEventListener('pointerdown', closeFromOutside, options);
    menu.getRootNode().addEventListener('focusin', closeFromOutside, options);
    menu.addEventListener('keydown', ({ key }) => key === 'Escape' && close(), options);
    menu.addEventListener(
      'click',
      ({ target }) => (target as Element).matches('.choices > button:not([aria-live])') && close(),
      options,
    );
    return () => stop.abort();
  }, [isOpen]);
  return (
    <div ref={box} class="tools">
      <IconButton icon="more" label={label} expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      <div class="choices" hidden={!isOpen}>
        {children}
      </div>
    </div>
  );
}
