import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

type Options<Value> = readonly (readonly [value: Value, label: string, group?: string])[];

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value extends string | number | null>({
  label,
  value,
  options,
  onChange,
}: Props<Value> & { options: Options<Value> }) {
  const id = useId();
  const optionsIn = (group?: string) =>
    options
      .filter((option) => option[2] === group)
      .map(([option, text]) => (
        <option key={option} value={option ?? ''}>
          {text}
        </option>
      ));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        onChange={({ currentTarget }) => onChange((options[currentTarget.selectedIndex] ?? [value])[0])}
      >
        {[...new Set(options.map(([, , group]) => group))].map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ) : (
            optionsIn(group)
          ),
        )}
      </select>
    </div>
  );
}

export function RadioGroup(props: { class: string; label: string; children: ComponentChildren }) {
  const group = useRef<HTMLDivElement>(null);
  // Chromium never frees a named radio button that is removed from a shadow root, nor the view around it.
  useLayoutEffect(() => {
    const buttons = group.current?.getElementsByTagName('input') ?? [];
    return () => {
      for (const button of buttons) button.name = '';
    };
  }, []);
  return (
    <div ref={group} class={props.class} role="radiogroup" aria-label={props.label}>
      {props.children}
    </div>
  );
}

export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: Props<Value> & { options: Options<Value> }) {
  const name = useId();
  return (
    <RadioGroup class="segmented" label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </RadioGroup>
  );
}

export function Check({ label, value, onChange }: Props<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface SliderProps extends Props<number> {
  min: number;
  max: number;
  step?: number;
  /** The value as it is shown and spoken. */
  text?: string;
}

export function Slider({ label, value, min, max, step = 1, text = String(value), onChange }: SliderProps) {
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}

/** Opens a panel that stands elsewhere, below its row. */
export function Expander({
  label,
  isOpen,
  onChange,
}: {
  label: string;
  isOpen: boolean;
  onChange(isOpen: boolean): void;
}) {
  return (
    <button type="button" class="expander" aria-expanded={isOpen} onClick={() => onChange(!isOpen)}>
      {label}
    </button>
  );
}

/** Its contents are built only while it is open. */
export function Disclosure({
  summary,
  children,
  class: name = '',
  open = false,
}: {
  summary: ComponentChildren;
  children: ComponentChildren;
  class?: string;
  open?: boolean;
}) {
  const [isOpen, setOpen] = useState(open);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open && details.current) details.current.open = true;
  }, [open]);
  return (
    <details ref={details} class={`disclosure ${name}`} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="disclosed">{children}</div>}
    </details>
  );
}

/** For a button that goes away when it is pressed: the keyboard stays with the result, and not at the page's start. */
export function leaveFocusOnResult(button: Element) {
  const result = button.closest<HTMLElement>('.result');
  if (result) Object.assign(result, { tabIndex: -1 }).focus({ preventScroll: true });
}
