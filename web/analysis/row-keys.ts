// A row's key is its line, then its place where rows share a line: `7`, or `2.3`.
// One reading among a row's several also has its column's place: `7@3`.
import type { Table } from '../engine/table-types';

type Lines = Pick<Table, 'sourceLines'>;

/** The first place in a sorted list whose item is `value` or more. */
export function firstFrom(sorted: Uint32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function rowKey({ sourceLines }: Lines, row: number): string {
  const line = sourceLines[row] ?? 0;
  const place = row - firstFrom(sourceLines, line) + 1;
  return place === 1 ? `${line}` : `${line}.${place}`;
}

export const lineOfKey = (key: string) => Number.parseInt(key, 10);

export function rowAt({ sourceLines }: Lines, key: string): number | undefined {
  const [line = 0, place = 1] = key.split('.').map(Number);
  const row = firstFrom(sourceLines, line) + place - 1;
  return sourceLines[row] === line ? row : undefined;
}

/** The column is '' in the key of a whole row. */
export function partsOf(key: string): [row: string, column: string] {
  const [row = '', column = ''] = key.split(/(?=@)/);
  return [row, column];
}
