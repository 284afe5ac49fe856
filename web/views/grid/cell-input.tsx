import { useLayoutEffect } from 'preact/hooks';
import type { Cursor } from './use-cursor';

interface Props {
  state: Cursor;
  label: string;
  isReadOnly: boolean;
  isUnreadable: boolean;
  wantsDigits: boolean;
  helpId: string;
  onType(): void;
}

/** The cursor's cell always holds a real field, so that an input method has the very first key. */
export function CellInput({ state, label, isReadOnly, isUnreadable, wantsDigits, helpId, onType }: Props) {
  const { input, now, cursor } = state;
  const text = state.shownAt(cursor);
  useLayoutEffect(() => {
    const field = input.current;
    if (!field || now.mode !== 'ready') return;
    if (field.value !== text) field.value = text;
    if (field.matches(':focus')) field.select();
  });
  return (
    <input
      ref={input}
      class={now.mode}
      aria-label={label}
      aria-invalid={isUnreadable && now.mode === 'ready'}
      aria-describedby={helpId}
      readOnly={isReadOnly}
      inputMode={wantsDigits ? 'decimal' : 'text'}
      enterkeyhint="next"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      data-cursor
      onFocus={({ currentTarget }) => now.mode === 'ready' && currentTarget.select()}
      onInput={() => {
        if (now.mode === 'ready') state.setMode('typing');
        onType();
      }}
      onBlur={state.commit}
    />
  );
}
