import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChartSpec, Label } from '../../charts/spec';
import { usePage } from '../page';

const settingOf = { title: 'chartTitle', x: 'xLabel', y: 'yLabel' } as const;

interface Props {
  label: Label;
  spec: ChartSpec;
  /** Pixels from the top of the figure to the middle of the label. */
  top: number;
  onClose(isByKey: boolean): void;
}

/** A text box over a chart's title or an axis's label. Enter or leaving it keeps the text, and Escape does not. */
export function LabelEditor({ label, spec, top, onClose }: Props) {
  const { store, t } = usePage();
  const input = useRef<HTMLInputElement>(null);
  const isClosed = useRef(false);
  const shown = (label === 'title' ? spec.title : spec[label].title) ?? '';
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function close(keeps: boolean, isByKey: boolean) {
    if (isClosed.current) return;
    isClosed.current = true;
    const text = input.current?.value.trim() ?? shown;
    if (keeps && text !== shown) store.edit({ [settingOf[label]]: text });
    onClose(isByKey);
  }
  return (
    <input
      ref={input}
      type="text"
      class={`label-editor of-${label}`}
      style={{ top: `${top}px` }}
      aria-label={t.graph.labels[label]}
      placeholder={label === 'title' ? t.graph.labels.title : t.graph.emptyIsName}
      autocomplete="off"
      enterkeyhint="done"
      maxLength={200}
      defaultValue={shown}
      onBlur={() => close(true, false)}
      onKeyDown={(event) => {
        // Safari ends a Japanese conversion before it reports the Enter, and gives that key the code 229.
        if (event.isComposing || event.keyCode === 229 || !['Enter', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        close(event.key === 'Enter', true);
      }}
    />
  );
}
