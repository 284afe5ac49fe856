import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { isoDate, parseIsoDate } from '../../format/dates';
import { usePage } from '../page';

type Options<Value> = readonly (readonly [value: Value, label: string])[];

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
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        onChange={({ currentTarget }) => onChange((options[currentTarget.selectedIndex] ?? [value])[0])}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option ?? ''}>
            {text}
          </option>
        ))}
      </select>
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
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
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

interface NumberProps extends Omit<Props<number>, 'value'> {
  value: number | null;
  isDate?: boolean;
  disabled?: boolean;
  accepts?(value: number): boolean;
}

/** Reports each value as it is typed. Text that is no value stays in the box, with a word on what is wanted. */
export function NumberBox({ label, value, isDate, disabled, accepts = Number.isFinite, onChange }: NumberProps) {
  const id = useId();
  const { t } = usePage();
  const [typed, setTyped] = useState<string | null>(null);
  const parse = (text: string) => {
    const plain = text.normalize('NFKC').replace('−', '-');
    const parsed = isDate ? parseIsoDate(plain) : plain.trim() === '' ? Number.NaN : Number(plain);
    return Number.isFinite(parsed) && accepts(parsed) ? parsed : null;
  };
  const isInvalid = typed !== null && parse(typed) === null;
  return (
    <div class="field number-box">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        class={isDate ? 'number date' : 'number'}
        autocomplete="off"
        disabled={disabled}
        value={typed ?? (value === null ? '' : isDate ? isoDate(value) : String(value))}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? `${id}-wanted` : undefined}
        onBlur={() => (isInvalid && typed !== '') || setTyped(null)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          const parsed = parse(currentTarget.value);
          if (parsed !== null) onChange(parsed);
        }}
      />
      {isInvalid && (
        <span id={`${id}-wanted`} class="wanted">
          {isDate ? t.page.wantsDate : t.page.wantsNumber}
        </span>
      )}
    </div>
  );
}

export const isWhole =
  (min: number, max = 2 ** 31 - 1) =>
  (value: number) =>
    Number.isInteger(value) && value >= min && value <= max;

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
