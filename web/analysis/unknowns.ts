// Unknowns: rows that have a y, and in place of an x either nothing or a sample's name.
import type { TableNote } from '../engine/table-types';
import { cellAt, isUnreadable } from './cells';
import { firstFrom } from './row-keys';
import { numbersIn, type Rows } from './rows';
import type { Read } from './source';
import type { Options, Selection } from './types';

export interface Unknowns {
  /** In order, of every group, and left out or not. */
  rows: Uint32Array;
  /** The table's own columns that stand for x. */
  columns: number[];
  /** Those that the fit on show reads. */
  count: number;
}

/** The readings of one sample. A reading with no name is a sample by itself. */
export interface Unknown {
  name: string;
  /** Indices into the fit's `Rows`. */
  readings: number[];
}

/** Whether a cell stands in place of an unknown's x. */
export const namesUnknown = (unknowns: Unknowns | undefined, row: number, column: number) =>
  unknowns?.columns.includes(column) === true && unknowns.rows[firstFrom(unknowns.rows, row)] === row;

/** It starts with a letter, and is neither infinity nor a slip such as O.5. */
const wordLike = /^(?![OoIl][\d.,]+$|inf(inity)?$)\p{L}/iu;
const sampleWord = /^(unk|sample|specimen)|試料|検体|未知|サンプル/i;
const nameHeading = /^(sample|specimen|solution|unknown|試料|検体|サンプル|溶液)?[ _]?(name|id|label|名|名前|名称)?$/i;
/** Rows that share one of these are not for that reason one sample. */
const otherHeading = /type|kind|role|note|comment|remark|種|区分|備考|メモ/i;

export const sourcesOfX = ({ table }: Read, { x: [column = -1] }: Selection) =>
  table.computed[column]?.sources ?? [column];

/** Each unknown's row, and the name in its x cell, if any. */
export function findUnknowns(selection: Selection, read: Read): Map<number, string> {
  const { table } = read;
  const found = new Map<number, string>();
  if (!selection.hasOneX) return found;
  const x = numbersIn(table, selection.x[0] ?? -1);
  const ys = selection.ys.map((column) => numbersIn(table, column));
  const sources = sourcesOfX(read, selection);
  const lastStandard = x.findLastIndex((value) => !Number.isNaN(value));
  /** Null for a cell that marks a gap, as NA does, or holds a mistake. A word among the standards is likely one. */
  function nameAt(row: number, column: number) {
    const text = cellAt(read.texts(), row, column);
    if (/^[?？]?$/.test(text)) return '';
    const isName = wordLike.test(text) && (row > lastStandard || sampleWord.test(text));
    return isName && isUnreadable(read.texts(), row, column) ? text : null;
  }
  for (let row = 0; row < x.length; row++) {
    if (!Number.isNaN(x[row]) || ys.every((y) => Number.isNaN(y[row]))) continue;
    const gaps = sources.filter((column) => Number.isNaN(table.columns[column]?.values[row]));
    const names = gaps.map((column) => nameAt(row, column));
    if (names.length > 0 && !names.includes(null)) found.set(row, names.find(Boolean) ?? '');
  }
  return found;
}

/** The fit's readings of unknowns, but for those that the reader has left out. */
function inUse(found: Map<number, string>, rows: Rows, { exclude }: Options) {
  const leftOut = new Set(exclude);
  return rows.unknowns.filter((index) => found.has(rows.cellOf(index).row) && !leftOut.has(rows.keyOf(index)));
}

/** The column headed as the samples' names, or else one of text that gives no standard an unknown's name. */
export function nameColumn({ table }: Read, selection: Selection, unknowns: number[]) {
  const x = numbersIn(table, selection.x[0] ?? -1);
  const { groups, split } = selection;
  const taken = [...selection.ys, ...selection.x, groups?.column, split.kind === 'column' ? split.column : undefined];
  const free = table.columns.filter(
    ({ name }, column) => !taken.includes(column) && !table.computed[column] && !otherHeading.test(name),
  );
  const chosen =
    free.find(({ name }) => name !== '' && nameHeading.test(name)) ??
    free.find((column) => {
      if (column.kind !== 'text') return false;
      const names = new Set(unknowns.map((row) => column.values[row]).filter(Boolean));
      return names.size > 0 && !column.values.some((name, row) => names.has(name) && !Number.isNaN(x[row]));
    });
  return chosen ? table.columns.indexOf(chosen) : -1;
}

/** The group's unknowns, in order of first appearance, with the readings that share a name together. */
export function samplesOf(rows: Rows, selection: Selection, options: Options, read: Read): Unknown[] {
  if (rows.unknowns.length === 0) return [];
  const found = findUnknowns(selection, read);
  const unknowns = inUse(found, rows, options);
  const column = unknowns.length > 0 ? nameColumn(read, selection, [...found.keys()]) : -1;
  const samples = new Map<string | number, Unknown>();
  for (const index of unknowns) {
    const { row } = rows.cellOf(index);
    // "Unknown" may stand in every x cell, beside a column that tells them apart.
    const name = (column >= 0 && cellAt(read.texts(), row, column)) || (found.get(row) ?? '');
    const sample = samples.get(name || row) ?? { name, readings: [] };
    sample.readings.push(index);
    samples.set(name || row, sample);
  }
  return [...samples.values()];
}

/** A note on cells that have no value, without the unknowns' cells. */
function withoutUnknowns(note: TableNote, unknowns: Map<number, string>, read: Read): TableNote[] {
  if (note.code !== 'missing_cells' && note.code !== 'unreadable_cells') return [note];
  const { table, texts } = read;
  const { column } = note;
  const coded = new Set(table.notes.flatMap((other) => (other.code === 'missing_codes' ? other.lines : [])));
  const isWritten = (row: number) => !table.computed[column] && isUnreadable(texts(), row, column);
  const others: number[] = [];
  let { count } = note;
  table.columns[column]?.values.forEach((value, row) => {
    if (!Number.isNaN(value) || isWritten(row) !== (note.code === 'unreadable_cells')) return;
    if (unknowns.has(row)) count--;
    else if (others.length < 200 && !coded.has(table.sourceLines[row] ?? 0)) others.push(row);
  });
  if (count === note.count) return [note];
  const lines = others.map((row) => table.sourceLines[row] ?? 0);
  const example = 'example' in note && { example: cellAt(texts(), others[0] ?? -1, column) };
  return count > 0 ? [{ ...note, count, lines, ...example }] : [];
}

/** The unknowns, and the table's summary, whose notes no longer take them for gaps or mistakes. */
export function describeUnknowns(rows: Rows, selection: Selection, options: Options, read: Read) {
  const found = findUnknowns(selection, read);
  if (found.size === 0) return {};
  const unknowns: Unknowns = {
    rows: Uint32Array.from(found.keys()),
    columns: sourcesOfX(read, selection),
    count: inUse(found, rows, options).length,
  };
  const lacking = [...unknowns.columns, ...selection.x, selection.weights];
  const notes = read.summary.notes.flatMap((note) =>
    'column' in note && lacking.includes(note.column) ? withoutUnknowns(note, found, read) : note,
  );
  return { unknowns, table: { ...read.summary, notes } };
}
