import { rowNumber } from '../analysis/types';
import { pinChoices, refOf } from './pin';
import type { Result, Store } from './store';

export function chooseColumns(store: Store, result: Result, x: number[], y: number) {
  const { table } = result;
  if (!table) return;
  const columns = { x: x.map((column) => refOf(table, column)), y: refOf(table, y) };
  store.edit({ ...pinChoices(result), ...columns, curveColumns: null, yourLine: [], atX: [], atY: null });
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
