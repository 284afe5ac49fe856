import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type DefinitionProblem, formulaNames } from '../../analysis/computed';
import { mentionOf } from '../../analysis/transforms';
import type { Definition } from '../../settings/computed';
import { defineColumn } from '../../state/table-actions';
import { definitionMistake } from '../lab-doubts';
import { columnName, usePage, type With } from '../page';
import { Marked } from '../parts/marked';

interface Props {
  result: With<'table'>;
  /** The computed column to change, or the place after the last for a new one. */
  column: number;
  start: Definition;
  onDone(column: number): void;
}

/** A computed column's name and formula. A mistake is marked, and changes nothing. */
export function DefinitionForm({ result, column, start, onDone }: Props) {
  const { store, t } = usePage();
  const [name, setName] = useState(start.name);
  const [refused, setRefused] = useState<{ formula: string; problem: DefinitionProblem } | null>(null);
  const box = useRef<HTMLInputElement>(null);
  const { columns } = result.table;
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(start.formula.length, start.formula.length);
  }, []);

  async function submit(event: Event) {
    event.preventDefault();
    // People write a formula with its name in front, as on paper.
    const [, left = '', formula = ''] = /^(?:([^=＝]*)[=＝])?(.*)$/.exec(box.current?.value ?? '') ?? [];
    const definition = {
      name: name.trim() || left.trim() || formula.replace(/[[\]]/g, '').trim(),
      formula: formula.trim(),
    };
    const problem = await defineColumn(store, column, definition);
    if (problem) setRefused({ formula: definition.formula, problem });
    else onDone(column);
  }

  function insert(other: number) {
    const field = box.current;
    field?.setRangeText(
      mentionOf(formulaNames(columns), other),
      field.selectionStart ?? 0,
      field.selectionEnd ?? 0,
      'end',
    );
    field?.focus();
  }

  return (
    <form class="popup-form" onSubmit={submit}>
      <label class="popup-field">
        {t.computed.formula}
        <input
          ref={box}
          type="text"
          defaultValue={start.formula}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={refused !== null}
          onInput={() => setRefused(null)}
        />
      </label>
      {refused && (
        <p class="mistake" role="alert">
          {'position' in refused.problem && <Marked text={refused.formula} {...refused.problem} />}{' '}
          {definitionMistake(refused.problem, t)}
        </p>
      )}
      <p class="hint">{t.computed.insert}</p>
      <div class="buttons column-chips">
        {columns.map(
          ({ kind }, other) =>
            kind !== 'text' &&
            other !== column && (
              <button key={other} type="button" class="small" onClick={() => insert(other)}>
                {columnName(result, other, t)}
              </button>
            ),
        )}
      </div>
      <label class="popup-field">
        {t.grid.name}
        <input
          type="text"
          value={name}
          autocomplete="off"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        {column < columns.length ? t.computed.apply : t.computed.add}
      </button>
    </form>
  );
}
