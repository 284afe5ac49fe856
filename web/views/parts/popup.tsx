import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  /** It opens below this part of the window, or above where there is no room. */
  beside: Pick<DOMRect, 'left' | 'top' | 'bottom'>;
  onClose(): void;
  children: ComponentChildren;
}

const margin = 8;

/** The arrows go through the items, as in any menu. */
function followArrow(event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('input, .popup-item')];
  if (!step || event.isComposing || (event.target as Element).closest('form')) return;
  event.preventDefault();
  items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
}

/** A small panel over the page. Escape, a click outside it or one on a `PopupItem` closes it. */
export function Popup({ label, beside, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    const place = () => {
      const { offsetWidth: width, offsetHeight: height } = element;
      const top = beside.bottom + height + margin < innerHeight ? beside.bottom + 2 : beside.top - height - 2;
      element.style.top = `${Math.max(top, margin)}px`;
      element.style.left = `${Math.max(Math.min(beside.left, innerWidth - width - margin), margin)}px`;
    };
    place();
    const observer = new ResizeObserver(place);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="popup"
      aria-label={label}
      onClose={onClose}
      onKeyDown={followArrow}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
    >
      <div>{children}</div>
    </dialog>
  );
}

interface ItemProps {
  onClick(): void;
  /** For a choice that is on or off. */
  isOn?: boolean;
  autofocus?: boolean;
  /** Its name, where it shows only a sign. */
  label?: string;
  children: ComponentChildren;
}

export function PopupItem({ onClick, isOn, autofocus, label, children }: ItemProps) {
  return (
    <button
      type="button"
      class="popup-item"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      autofocus={autofocus}
      onClick={({ currentTarget }) => {
        currentTarget.closest('dialog')?.close();
        onClick();
      }}
    >
      {children}
    </button>
  );
}
