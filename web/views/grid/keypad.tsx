import { usePage } from '../page';
import type { Cursor } from './use-cursor';

interface Props {
  state: Cursor;
  wantsLetters: boolean;
  onLetters(wantsLetters: boolean): void;
  onNext(): void;
}

/** The keys that a phone's decimal keypad lacks. */
export function Keypad({ state, wantsLetters, onLetters, onNext }: Props) {
  const { t } = usePage();
  function changeSign() {
    const field = state.input.current;
    if (!field) return;
    field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
    state.setMode('typing');
    field.setSelectionRange(field.value.length, field.value.length);
  }
  // The field keeps the focus, and the phone its keyboard.
  const key = { type: 'button', tabIndex: -1, onMouseDown: (event: Event) => event.preventDefault() } as const;
  return (
    <div class="keypad">
      <button {...key} aria-label={t.grid.minus} onClick={changeSign}>
        +/−
      </button>
      <button {...key} aria-label={t.grid.letters} aria-pressed={wantsLetters} onClick={() => onLetters(!wantsLetters)}>
        {wantsLetters ? '123' : 'abc'}
      </button>
      <button {...key} onClick={onNext}>
        {t.grid.next}
      </button>
    </div>
  );
}
