// Compares the several columns of predictions that a table may hold.
import type { Engine } from '../engine';
import { attempt } from './attempt';
import type { ExtendedTable } from './extend';
import { isNamedAsPrediction } from './names';
import { sortRows } from './rows';
import { pointsOf, survey } from './scatter';
import { Scorer } from './scores';
import type { Options, Point, Scores, Selection } from './types';

export interface Rivals {
  columns: (Scores & { column: number; points: Point[] })[];
  /** Columns of numbers that do not look like predictions. `compareAll` takes them in. */
  unlikely: number[];
  /** Those that found no room. */
  passedOver: number[];
}

const mostRivals = 12;
/** The mean itself may score this far above 0. */
const roundingError = 1e-9;

/** Scores each column on the rows that have a value in all of them. */
function scoreColumns(engine: Engine, table: ExtendedTable, selection: Selection, options: Options) {
  const shared = sortRows(engine, table, selection, options)(selection);
  return selection.x.flatMap((column, index) => {
    const rows = { ...shared, x: shared.predictors[index] as Float64Array };
    const scatter = survey(engine, rows, selection, options);
    const scores = attempt(() => new Scorer(engine, rows, scatter.counts, null).both(rows.x));
    return scores ? { column, ...scores, points: pointsOf(rows, scatter) } : [];
  });
}

/** A column of one number measures nothing, but may be a baseline's prediction. */
const constantsIn = ({ columns, measurements }: ExtendedTable) =>
  columns.flatMap(({ kind, values }, column) => {
    if (kind !== 'number' || measurements.includes(column)) return [];
    const numbers = (values as Float64Array).filter(Number.isFinite);
    return numbers.length > 1 && numbers.every((value) => value === numbers[0]) ? column : [];
  });

export function describeRivals(engine: Engine, table: ExtendedTable, selection: Selection, options: Options): Rivals {
  const { y, groups, split } = selection;
  const taken = [...selection.x, y, groups?.column, split.kind === 'column' && split.column];
  const others = [...table.measurements, ...constantsIn(table)].filter((column) => !taken.includes(column));
  const scored = (x: number[]) => scoreColumns(engine, table, { ...selection, x }, options);
  const isNamed = (column: number) => isNamedAsPrediction(table.columns[column]?.name ?? '');
  const beatsMean = (column: number) =>
    scored([column]).some(({ training, test }) => ((training ?? test)?.r2 ?? 0) > roundingError);
  // Where names tell which columns are predictions, any other is more likely an input, unless it predicts y.
  const hasNames = [...selection.x, ...others].some(isNamed);
  const unlikely = others.filter((column) => hasNames && !isNamed(column) && !beatsMean(column));
  const likely = others.filter((column) => !unlikely.includes(column));
  const wanted = [...selection.x, ...likely, ...(options.compareAll ? unlikely : [])];
  const compared = wanted.slice(0, mostRivals).sort((a, b) => a - b);
  return { columns: scored(compared), unlikely, passedOver: wanted.slice(mostRivals) };
}
