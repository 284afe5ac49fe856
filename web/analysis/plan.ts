// Resolves the settings into the fits that they ask for.
import type { Engine } from '../engine';
import type { FormulaModel, Model } from '../engine/model-types';
import type { Table } from '../engine/table-types';
import { secondsInUnit, timeUnits } from '../format/dates';
import { plainScale, secondsIn } from '../format/values';
import type { Assignment } from '../settings/fields';
import { traitsOf } from '../settings/models';
import { attempt } from './attempt';
import { numbersIn } from './rows';
import { rangeOf } from './scatter';
import type { Counting, Options, Selection, SeriesKey } from './types';

export interface PlannedFit extends SeriesKey {
  selection: Selection;
  /** Whether the statistics are its own. */
  isOnShow: boolean;
}

/** One fit for each group and each y column, where pooled columns count as one. */
export function plannedFits(selection: Selection): PlannedFit[] {
  const { groups, y, ys, isPooled } = selection;
  return (groups?.levels ?? ['']).flatMap((level) =>
    (isPooled ? [y] : ys).map((column) => ({
      level,
      column,
      selection: { ...selection, y: column, groups: groups && { ...groups, level } },
      isOnShow: column === y && level === (groups?.level ?? ''),
    })),
  );
}

/** A formula over dates or times counts from the earliest, by default in the largest unit that they span three times over. */
export function countingOf(
  table: Table,
  { model, x: [column = -1] }: Selection,
  { timeUnit }: Options,
): Counting | null {
  const format = table.formats[column] ?? plainScale;
  const seconds = secondsIn(format);
  if (!traitsOf(model).hasFormula || seconds === 0) return null;
  const { min, max } = rangeOf(numbersIn(table, column));
  if (!Number.isFinite(min)) return null;
  // An a:bb may as well be minutes and seconds.
  if (format.unit === ':') return { origin: min, unit: 1, name: 'leading' };
  const name =
    timeUnit ?? timeUnits.filter((unit) => 3 * secondsInUnit[unit] <= (max - min) * seconds).at(-1) ?? 'second';
  return { origin: min, unit: secondsInUnit[name] / seconds, name };
}

/** A lock or a start outlasts an edit that takes its parameter away, and counts again when that comes back. */
function formulaModel(engine: Engine, table: Table, selection: Selection, options: Options): FormulaModel {
  const { formula } = options;
  const variables = selection.x.map((column) => table.columns[column]?.name ?? '');
  const names = attempt(() => engine.readFormula(formula, variables))?.names ?? [];
  const present = (values: readonly Assignment[]) =>
    Object.fromEntries(values.filter(([name]) => names.includes(name)));
  const { origin, unit } = countingOf(table, selection, options) ?? {};
  return {
    kind: 'formula',
    formula,
    variables,
    fixed: present(options.fixed),
    start: present(options.start),
    origin,
    unit,
  };
}

/** Null where nothing is fitted. */
export function modelOf(engine: Engine, table: Table, selection: Selection, options: Options): Model | null {
  const { kind, hasDegree, hasInterceptOption, hasLogMethod, hasFormula } = traitsOf(selection.model);
  if (!kind) return null;
  if (hasFormula) return formulaModel(engine, table, selection, options);
  const { degree, intercept, method } = options;
  return {
    kind,
    ...(hasDegree && { degree }),
    ...(hasInterceptOption && { intercept }),
    ...(hasLogMethod && { method }),
  } as Model;
}
