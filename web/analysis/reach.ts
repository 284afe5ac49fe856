// The part of a table that a figure can show without the table itself.

import type { Engine } from '../engine';
import { amountOf } from '../settings/errors';
import { formulaNames, mentionsIn } from './computed';
import { type Choices, mapChoices } from './pin';
import { find } from './references';
import { labelOf, type Read } from './source';
import type { Options, Selection } from './types';

/** The simulator writes x, y and the labels of its test points. */
const simulatedColumns = [0, 1, 2];

const isColumn = (column: number | null | undefined): column is number => typeof column === 'number' && column >= 0;

/** The columns that the settings give a part in the fit. `options` has no choice left to a guess. */
function namedColumns({ summary }: Read, options: Options & Choices): number[] {
  const refs: string[] = [];
  mapChoices({ ...options, errors: [], baselines: [] }, (ref) => String(refs.push(ref)));
  return refs.map((ref) => (ref ? find(summary.columns, ref) : undefined)).filter(isColumn);
}

/**
 * In order: the columns of the fit, and those that they are computed from or take their error bars from. A menu that
 * is left on then offers only these, so that it cannot bring back a column that the author meant to hide.
 */
export function columnsInReach(engine: Engine, read: Read, options: Options & Choices): number[] {
  const { table, summary } = read;
  const names = formulaNames(table.columns);
  const mayOfferBars = options.errors.length === 0 && options.controls.includes('options') && !options.compact;
  const bars = mayOfferBars ? table.bars.offered : table.bars.inForce;
  const kept = new Set([...namedColumns(read, options), ...(options.trueCurve ? simulatedColumns : [])]);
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
  return [...table.columns.keys()].filter((column) => kept.has(column));
}

/** What a figure shows of each row: a point, an unknown whose x the Report reads from the curve, or nothing. */
export function rowsInReach(read: Read, selection: Selection, options: Options & Choices) {
  const { table, summary } = read;
  const { x, y, groups, split, weights } = selection;
  const offers = (view: Options['view']) => options.view === view || (!options.compact && options.views.includes(view));
  const others = [...x, groups?.column, split.kind === 'column' ? split.column : null, weights];
  const ys = [y, ...namedColumns(read, options).filter((column) => !others.includes(column))];
  const showsEveryGroup = offers('fit') || (options.controls.includes('options') && !options.compact);
  return Array.from({ length: table.rowCount }, (_, row) => {
    const cell = (column: number) => table.columns[column]?.values[row];
    const has = (column: number | null) => !isColumn(column) || (cell(column) !== '' && !Number.isNaN(cell(column)));
    const label = groups && labelOf(cell(groups.column), summary.columns[groups.column]?.scale);
    const isInGroup = !groups || (showsEveryGroup ? label !== '' : label === groups.level);
    if (!isInGroup || !ys.some(has)) return null;
    if (x.every(has)) return has(weights) ? 'point' : null;
    return selection.hasOneX && offers('report') ? 'unknown' : null;
  });
}
