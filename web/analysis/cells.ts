import type { CellTexts, Column } from '../engine/table-types';
import { firstFrom } from './row-keys';

/** A table's cells as they are written, in a form that a million rows can cross from the worker in at once. */
export interface Cells extends CellTexts {
  /** Where each row starts in `text`, and then where one more would. */
  starts: Uint32Array;
  sourceLines: Uint32Array;
  /** They stand after those that have `names`. */
  computed: Column[];
}

/** Those of the table itself. */
export type OwnCells = Omit<Cells, 'computed'>;

export function cellsOf(texts: CellTexts, sourceLines: Uint32Array): OwnCells {
  const starts = new Uint32Array(sourceLines.length + 1);
  for (let row = 1; row < sourceLines.length; row++) starts[row] = texts.text.indexOf('\n', starts[row - 1]) + 1;
  starts[sourceLines.length] = texts.text.length + 1;
  return { ...texts, starts, sourceLines };
}

/** Empty for a row that the table does not have. */
export const rowOf = ({ text, starts }: OwnCells, row: number) =>
  row >= 0 && row + 1 < starts.length ? text.slice(starts[row], (starts[row + 1] as number) - 1).split('\t') : [];

export const cellAt = (cells: OwnCells | null, row: number, column: number) =>
  (cells && rowOf(cells, row)[column]) ?? '';

export function isUnreadable({ unreadable, names }: OwnCells, row: number, column: number) {
  const place = row * names.length + column;
  return unreadable[firstFrom(unreadable, place)] === place;
}
