import { useId, useRef, useState } from 'preact/hooks';
import { inYearsOf, plainScale, printValue, type Scale, secondsIn } from '../../format/values';
import { usePage } from '../page';

interface Props {
  label: string;
  value: number | null;
  /** That of the column which the value belongs to. */
  scale?: Scale;
  disabled?: boolean;
  /** Stands in the empty box, and then the label is only spoken. */
  placeholder?: string;
  accepts?(value: number): boolean;
  onChange(value: number): void;
  /** With this, the box may be left empty. */
  onClear?(): void;
}

export const isWhole =
  (min: number, max = 2 ** 31 - 1) =>
  (value: number) =>
    Number.isInteger(value) && value >= min && value <= max;

/**
 * Reports each value as it is typed, read as the table's cells are. Text that is no value stays in the box, with a word
 * on what is wanted.
 */
export function NumberBox({
  label,
  value,
  scale: own,
  disabled,
  placeholder,
  accepts = Number.isFinite,
  onChange,
  onClear,
}: Props) {
  const id = useId();
  const { store, result, t } = usePage();
  const scale = own ?? { ...plainScale, decimal: result?.table?.layout.decimal ?? 'point' };
  const [typed, setTyped] = useState<string | null>(null);
  const [isInvalid, setInvalid] = useState(false);
  const reading = useRef<Promise<boolean> | null>(null);

  async function read(text: string) {
    const parsed = await store.client.ask((engine) => engine.call('readValue', text, scale, scale.middle));
    const isValue = parsed !== null && Number.isFinite(parsed) && accepts(parsed);
    const isCleared = onClear !== undefined && text.trim() === '';
    setInvalid(!isValue && !isCleared);
    if (isCleared) onClear();
    if (isValue) onChange(inYearsOf(scale, parsed));
    return isValue || text === '';
  }

  async function leave() {
    const last = reading.current;
    if (!(await last) || last !== reading.current) return;
    setTyped(null);
    setInvalid(false);
  }

  const wanted =
    scale.kind === 'date' ? t.page.wantsDate : secondsIn(scale) > 0 ? t.page.wantsTime : t.page.wantsNumber;
  return (
    <div class="field number-box">
      <label for={id} class={placeholder ? 'unseen' : undefined}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        class={scale.kind === 'date' ? 'number date' : 'number'}
        autocomplete="off"
        disabled={disabled}
        placeholder={placeholder}
        value={typed ?? (value === null ? '' : printValue(scale, value, scale.decimal))}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? `${id}-wanted` : undefined}
        onBlur={leave}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          reading.current = read(currentTarget.value);
        }}
      />
      {isInvalid && (
        <span id={`${id}-wanted`} class="wanted">
          {wanted}
        </span>
      )}
    </div>
  );
}
