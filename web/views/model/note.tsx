/** A remark on the formula, with the one thing that can be done about it. */
export function Note({ text, action, onClick }: { text: string; action?: string; onClick?(): void }) {
  return (
    <p class="hint">
      {text}{' '}
      {action && (
        <button type="button" class="link" onClick={onClick}>
          {action}
        </button>
      )}
    </p>
  );
}
