import { columnKeys, pick, rowNumberRef, type Settings } from '../settings';
import { mapErrorBars } from '../settings/errors';
import { type Analysis, rowNumber, type TableSummary } from './types';

type ColumnSettings = Pick<Settings, (typeof columnKeys)[number]>;

export const refOf = (table: TableSummary, column: number) =>
  column === rowNumber ? rowNumberRef : (table.columns[column]?.ref ?? '');

/** Spells out the choices that the page made for the reader, so that an edit or a later release cannot alter them. */
export function pinChoices({
  table,
  selection,
  formula,
}: Pick<Analysis, 'table' | 'selection'> & {
  formula?: Pick<NonNullable<Analysis['formula']>, 'counting'>;
}): Partial<Settings> {
  if (!table || !selection || selection.problem) return {};
  const { model, x, y, ys, weights, groups, split } = selection;
  const baselines = selection.categories.flatMap(({ column, baseline }) =>
    baseline === null ? [] : [[refOf(table, column), baseline] as const],
  );
  return {
    model,
    x: x.map((column) => refOf(table, column)),
    y: refOf(table, ys[0] ?? y),
    split: split.kind,
    ...(formula?.counting && formula.counting.name !== 'leading' && { timeUnit: formula.counting.name }),
    ...(split.kind === 'column' && { splitColumn: refOf(table, split.column), testLabel: split.testLabel }),
    ...(weights !== null && { weightColumn: refOf(table, weights) }),
    ...(selection.weighting === 'errors' && { errors: table.bars.inForce }),
    ...(baselines.length > 0 && { baselines }),
    ...(groups && { group: groups.level }),
  };
}

/** Each setting that names columns, with what `change` makes of the names. It gives '' for a column that is gone. */
function mapColumns<Columns extends Partial<ColumnSettings>>(settings: Columns, change: (ref: string) => string) {
  const changed = Object.entries(settings).map(([key, refs]: [string, string | readonly string[]]) => [
    key,
    typeof refs === 'string' ? change(refs) : refs.map(change).filter(Boolean),
  ]);
  return Object.fromEntries(changed) as Columns;
}

export interface Choices extends Pick<Settings, (typeof columnKeys)[number] | 'errors' | 'baselines'> {
  /** The curve's columns, set aside while a model with columns of its own is on show. */
  readonly curveColumns: Pick<Settings, 'x' | 'y'> | null;
}

/** Each with what `change` makes of the columns that it names. It gives '' for a column that is gone. */
export const mapChoices = (choices: Choices, change: (ref: string) => string): Choices => ({
  ...mapColumns(pick(choices as Choices & Settings, columnKeys), change),
  errors: mapErrorBars(choices.errors, change),
  baselines: choices.baselines.map(([ref, level]) => [change(ref), level] as const).filter(([ref]) => ref),
  curveColumns: choices.curveColumns && mapColumns(choices.curveColumns, change),
});
