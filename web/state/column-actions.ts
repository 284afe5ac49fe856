import { forgetAxes, swapAxes } from '../analysis/limits';
import { pinChoices, refOf } from '../analysis/pin';
import { find, placeRef } from '../analysis/references';
import { rowNumber } from '../analysis/types';
import type { Settings } from '../settings';
import { type ErrorBars, noErrorBars, usesErrors } from '../settings/errors';
import type { Result, Store } from './store';

/** A column of standard deviations belongs to the y that it was chosen for, and becomes that column's error bars. */
export function barsStayingWithY(result: Result): Partial<Settings> {
  const { table, selection } = result;
  if (!table || selection?.weights == null || !usesErrors(selection.weighting)) return {};
  return {
    weightColumn: '',
    errors: barsWith(result, [selection.ys[0] ?? selection.y], placeRef(table.columns, selection.weights)),
  };
}

/** The bars in force, with those of some columns replaced or, for null, taken away. */
function barsWith({ table }: Result, changed: number[], size: string | null): ErrorBars[] {
  const columns = table?.columns ?? [];
  const others = (table?.bars.inForce ?? []).filter(
    ([ref]) => ref && !changed.includes(find(columns, ref) ?? rowNumber),
  );
  const all =
    size === null || !table ? others : [...others, ...changed.map((column) => [refOf(table, column), size] as const)];
  return all.length > 0 ? all : [noErrorBars];
}

export function setErrorBars(store: Store, result: Result, column: number, size: string | null) {
  const { y, ys = [], isPooled, weighting = 'none' } = result.selection ?? {};
  // Replicates are readings of one quantity, and share its uncertainty.
  const changed = isPooled && ys.includes(column) ? ys : [column];
  const isFitted = changed.some((other) => other === y) && usesErrors(weighting);
  const ofFit: Partial<Settings> = isFitted ? { weightColumn: '', ...(size === null && { weights: 'none' }) } : {};
  store.edit({ errors: barsWith(result, changed, size), ...ofFit }, undefined, pinChoices(result));
}

export function chooseColumns(store: Store, result: Result, x: number[], y: number) {
  const { table, selection } = result;
  if (!table) return;
  // The other y columns stay beside the one on show, unless they are now x.
  const kept = y === result.selection?.y ? result.selection.ys.filter((column) => !x.includes(column)) : [];
  const [first = refOf(table, y), ...moreY] = kept.map((column) => refOf(table, column));
  const columns = { x: x.map((column) => refOf(table, column)), y: first, moreY };
  store.edit(
    {
      ...columns,
      ...forgetAxes({ x: String(x) !== String(selection?.x), y: y !== selection?.y }),
      ...(x[0] === selection?.y && y === selection?.x[0] && swapAxes(store.state.settings)),
      ...(y !== selection?.y && barsStayingWithY(result)),
      curveColumns: null,
      yourLine: [],
      atX: [],
      atY: null,
    },
    undefined,
    pinChoices(result),
  );
}

/** Choosing the other axis's column swaps the two, here and in `chooseY`. */
export function chooseX(store: Store, result: Result, column: number) {
  const { x: [x = rowNumber] = [], y = column, ys = [] } = result.selection ?? {};
  chooseColumns(store, result, [column], column === y && ys.length < 2 && x !== rowNumber ? x : y);
}

export function chooseY(store: Store, result: Result, column: number) {
  const { x = [], y = column } = result.selection ?? {};
  chooseColumns(
    store,
    result,
    x.map((other) => (other === column ? y : other)),
    column,
  );
}

/** Adds a predictor or takes it away. The last one stays. */
export function togglePredictor(store: Store, result: Result, column: number) {
  const { x = [], y = column } = result.selection ?? {};
  const others = x.filter((other) => other !== column && other !== rowNumber);
  const chosen = x.includes(column) ? others : [...others, column].sort((a, b) => a - b);
  if (chosen.length > 0 && column !== y) chooseColumns(store, result, chosen, y);
}

export function chooseBaseline(store: Store, result: Result, column: number, level: string) {
  const { baselines = [], ...pinned } = pinChoices(result);
  const own = result.table && refOf(result.table, column);
  store.edit({ baselines: baselines.map(([ref, old]) => [ref, ref === own ? level : old]) }, undefined, pinned);
}
