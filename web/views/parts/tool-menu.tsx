import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { IconButton } from './icon';
import { Popup } from './popup';

/** One button that opens a popup. A `PopupItem` closes it; a button that answers in place, as Copy does, leaves it. */
export function ToolMenu({ label, children }: { label: string; children: ComponentChildren }) {
  const [beside, setBeside] = useState<DOMRect>();
  const box = useRef<HTMLDivElement>(null);
  const open = () => setBeside(box.current?.getBoundingClientRect());
  return (
    <div ref={box} class="tools">
      <IconButton icon="more" label={label} expanded={beside !== undefined} onClick={open} />
      {beside && (
        <Popup label={label} beside={beside} onClose={() => setBeside(undefined)}>
          {children}
        </Popup>
      )}
    </div>
  );
}
