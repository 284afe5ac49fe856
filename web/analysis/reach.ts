// The part of a table that a figure can show without the table itself.
import type { Engine } from '../engine';
import type { View } from '../settings';
import { amountOf } from '../settings/errors';
import { formulaNames, mentionsIn } from './computed';
import { find } from './references';
import { describeRivals } from './rivals';
import { showsSeries } from './scatter';
import { labelOf, type Read } from './source';
import type { Options, Selection } from './types';
import { findUnknowns, nameColumn, sourcesOfX } from './unknowns';

export interface Reach {
  /** In order, with the computed ones. */
  columns: number[];
  /** What each row shows as: a point, an unknown whose x the Report reads from the curve, or nothing. */
  rows: ('point' | 'unknown' | null)[];
  /** The columns in which an unknown's name may stand in place of its x. */
  xColumns: number[];
  /** The column of which only the unknowns' names show, or -1. */
  sampleNames: number;
}

/** The simulator writes x, y and the labels of its test points. */
const simulatedColumns = [0, 1, 2];

const isColumn = (column: number | null | undefined): column is number => typeof column === 'number' && column >= 0;

const offers = (options: Options, view: View) =>
  options.view === view || (!options.compact && options.views.includes(view));

const hasOptions = ({ controls, compact }: Options) => controls.includes('options') && !compact;

/** These columns, and those that they are computed from or take their error bars from. */
function withSources(engine: Engine, { table, summary }: Read, columns: number[], options: Options): Set<number> {
  const names = formulaNames(table.columns);
  const bars = options.errors.length === 0 && hasOptions(options) ? table.bars.offered : table.bars.inForce;
  const kept = new Set(columns);
  // A set also visits what is added on the way.
  for (const column of kept) {
    const formula = table.computed[column]?.formula;
    const mentions = formula ? mentionsIn(engine, formula, names, column) : [];
    for (const mention of Array.isArray(mentions) ? mentions : []) kept.add(mention.column);
    for (const [owner, size] of bars) {
      const source = owner && !amountOf(size) && find(summary.columns, owner) === column && find(summary.columns, size);
      if (typeof source === 'number') kept.add(source);
    }
  }
  return kept;
}

function rowsInReach(read: Read, selection: Selection, options: Options): Reach['rows'] {
  const { table, summary } = read;
  const { x, ys, groups, weights } = selection;
  const showsEveryGroup = showsEverySeries(options) || hasOptions(options);
  const unknowns = offers(options, 'report') ? findUnknowns(selection, read) : null;
  return Array.from({ length: table.rowCount }, (_, row) => {
    const cell = (column: number) => table.columns[column]?.values[row];
    const has = (column: number | null) => !isColumn(column) || (cell(column) !== '' && !Number.isNaN(cell(column)));
    const label = groups && labelOf(cell(groups.column), summary.columns[groups.column]?.scale);
    if (groups && (showsEveryGroup ? label === '' : label !== groups.level)) return null;
    if (unknowns?.has(row)) return 'unknown';
    return ys.some(has) && x.every(has) && has(weights) ? 'point' : null;
  });
}

const showsEverySeries = (options: Options) =>
  [options.view, ...options.views].some((view) => offers(options, view) && showsSeries({ ...options, view }));

/**
 * What the figure's views show as they are shared. A menu that is left on then offers only these columns, so that it
 * cannot bring back one that the author meant to hide.
 */
export function reachOf(engine: Engine, read: Read, selection: Selection, options: Options): Reach {
  const { x, ys, groups, split, weights } = selection;
  const hasRivals = selection.model === 'predictions' && offers(options, 'models');
  const rivals = hasRivals ? describeRivals(engine, read.table, selection, options).columns : [];
  const used = [
    ...rivals.map(({ column }) => column),
    ...[...x, ...ys, weights, groups?.column, split.kind === 'column' ? split.column : null],
    ...(options.trueCurve ? simulatedColumns : []),
  ];
  const kept = withSources(engine, read, used.filter(isColumn), options);
  const rows = rowsInReach(read, selection, options);
  const names = rows.includes('unknown') ? nameColumn(read, selection, [...findUnknowns(selection, read).keys()]) : -1;
  return {
    columns: [...read.table.columns.keys()].filter((column) => kept.has(column) || column === names),
    rows,
    xColumns: sourcesOfX(read, selection),
    sampleNames: kept.has(names) ? -1 : names,
  };
}
