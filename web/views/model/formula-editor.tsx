import { useEffect, useId, useRef } from 'preact/hooks';
import { usePage } from '../page';
import { Formula } from '../parts/formula';
import { Marked } from '../parts/marked';
import { FormulaNotes } from './formula-notes';
import { Parameters } from './parameters';

/** The box for a formula, what was understood of it, and its parameters. Without the model control it only shows. */
export function FormulaEditor() {
  const { store, settings, result, t, shows } = usePage();
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const mistake = result?.problem?.code === 'bad_formula' ? result.problem : null;
  const isEmpty = settings.formula.trim() === '';
  const isMistaken = mistake !== null && !isEmpty;
  // Straight after "Your formula…" is chosen from the menu, the box is ready for typing.
  useEffect(() => {
    if (isEmpty && box.current?.closest('.model')?.matches(':focus-within')) box.current.focus();
  }, []);
  return (
    <div class="formula-editor">
      {shows('model') && (
        <div class="field">
          <label for={id}>{t.formula.formula}</label>
          <input
            ref={box}
            id={id}
            type="text"
            value={settings.formula}
            placeholder="A*exp(-x/tau) + C"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            aria-invalid={isMistaken}
            aria-describedby={`${id}-read`}
            onInput={({ currentTarget }) => store.set({ formula: currentTarget.value })}
          />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide formula scrolls, which a keyboard must reach. */}
      <div id={`${id}-read`} class="understood" tabIndex={0}>
        {result?.formula && <Formula parts={`y = ${result.formula.latex}`} />}
        {isEmpty && <p class="hint">{t.formula.hint}</p>}
        {isMistaken && result && (
          <p class="mistake">
            <Marked text={result.settings.formula} {...mistake} /> {t.formula.mistakes[mistake.reason]}
          </p>
        )}
      </div>
      {result && <FormulaNotes result={result} />}
      {/* The Fit view has them beside its chart. */}
      {result && settings.view !== 'fit' && <Parameters result={result} />}
    </div>
  );
}
