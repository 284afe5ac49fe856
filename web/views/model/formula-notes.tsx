// What a reader may not expect of the way that their formula was read.
import { timeUnits } from '../../format/dates';
import { quantity } from '../../format/numbers';
import { readyMadeWith } from '../../settings/models';
import { chooseColumns } from '../../state/column-actions';
import type { Result } from '../../state/store';
import { columnName, has, usePage, type With } from '../page';
import { Select } from '../parts/controls';
import { countedAs } from '../parts/equation-text';
import { Note } from './note';

type Read = With<'selection' | 'formula' | 'scatter'>;

/** What each variable stands for, where its name does not say. */
function Variables({ result }: { result: Read }) {
  const { store, t, shows } = usePage();
  const { selection, formula } = result;
  const { counting } = formula;
  if (selection.hasOneX && !counting) return null;
  const meanings = selection.x.map((column, index) => {
    const meaning = index === 0 && counting ? countedAs(result, counting, t) : columnName(result, column, t);
    return `${formula.variables[index] || `x${index + 1}`} = ${meaning}`;
  });
  return (
    <div class="control-row">
      {counting && counting.name !== 'leading' && shows('model') && (
        <Select
          label={t.formula.timeUnit}
          value={counting.name}
          options={timeUnits.map((unit) => [unit, t.formula.units[unit]])}
          onChange={(timeUnit) => store.set({ timeUnit })}
        />
      )}
      <Note text={t.list(meanings)} />
    </div>
  );
}

function Advice({ result }: { result: Read }) {
  const { store, t } = usePage();
  const { formula, settings, selection, scatter, problem } = result;
  const natural = formula.logs.reduceRight(
    (text, { position, length }) => `${text.slice(0, position)}ln${text.slice(position + length)}`,
    settings.formula,
  );
  const isOverDegrees = selection.x.some((column) => /[([（](°|deg\w*|度)[)\]）]/i.test(columnName(result, column, t)));
  const takesXAsAngle =
    /\\(sin|cos|tan)\(/.test(formula.latex) && !formula.latex.includes('180') && !readyMadeWith(settings.formula);
  const { min, max } = scatter.xRange;
  const isFar =
    problem?.code === 'no_convergence' &&
    !formula.counting &&
    min > 10 * (max - min) &&
    !settings.formula.includes(String(min));
  const namesakes = readyMadeWith(settings.formula) ? [] : formula.namesakes;
  return (
    <>
      {formula.logs.length > 0 && (
        <Note text={t.formula.logIsTen} action={t.formula.useLn} onClick={() => store.set({ formula: natural })} />
      )}
      {isOverDegrees && takesXAsAngle && <Note text={t.formula.inRadians} />}
      {isFar && <Note text={t.formula.farFromZero(quantity(min, 15))} />}
      {namesakes.map(
        (column, index) =>
          column >= 0 &&
          !selection.x.includes(column) && (
            <Note
              key={column}
              text={t.formula.namesake(formula.names[index] ?? '')}
              action={t.formula.useColumn}
              onClick={() => chooseColumns(store, result, [...selection.x, column], selection.y)}
            />
          ),
      )}
    </>
  );
}

export function FormulaNotes({ result }: { result: Result }) {
  const { shows } = usePage();
  if (!has(result, 'selection', 'formula', 'scatter')) return null;
  return (
    <>
      <Variables result={result} />
      {shows('model') && <Advice result={result} />}
    </>
  );
}
