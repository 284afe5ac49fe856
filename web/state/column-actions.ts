import { forgetAxes } from '../analysis/limits';
import { pinChoices, refOf } from '../analysis/pin';
import { rowNumber } from '../analysis/types';
import type { Result, Store } from './store';

export function chooseColumns(store: Store, result: Result, x: number[], y: number) {
  const { table, selection } = result;
  if (!table) return;
  const columns = { x: x.map((column) => refOf(table, column)), y: refOf(table, y) };
  const axes = forgetAxes({ x: String(x) !== String(selection?.x), y: y !== selection?.y });
  store.edit(
    { ...columns, ...axes, curveColumns: null, yourLine: [], atX: [], atY: null },
    undefined,
    pinChoices(result),
  );
}

/** Choosing the other axis's column swaps the two, here and in `chooseY`. */
export function chooseX(store: Store, result: Result, column: number) {
  const { x: [x = rowNumber] = [], y = column } = result.selection ?? {};
  chooseColumns(store, result, [column], column === y && x !== rowNumber ? x : y);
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
