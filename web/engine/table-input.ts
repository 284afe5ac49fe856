import { choice, invalid, object } from './arguments.js';
import { R2Error } from './error.js';
import type { Encoding, Format, ReadOverrides, TableEdit } from './table-types.js';

/** The last two are enforced by the C++ reader for text, and here for workbooks. */
export const tableLimits = { bytes: 100_000_000, cells: 20_000_000, columns: 1000 } as const;

export function tooLarge(limit: keyof typeof tableLimits): R2Error {
  return new R2Error({ code: 'too_large', limit, maximum: tableLimits[limit] });
}

/** The limit is on UTF-8, in which a character takes one to three bytes. Only text near the limit is measured. */
export function checkSize(text: string): void {
  const { bytes } = tableLimits;
  if (3 * text.length <= bytes) return;
  if (text.length > bytes || new TextEncoder().encode(text).length > bytes) throw tooLarge('bytes');
}

const encodings: Encoding[] = ['utf-8', 'shift_jis', 'utf-16', 'windows-1252'];

const choices = {
  encoding: encodings,
  likelyEncoding: encodings,
  separator: ['comma', 'tab', 'semicolon', 'pipe', 'space'],
  decimal: ['point', 'comma'],
  orientation: ['columns', 'rows'],
  dateOrder: ['dmy', 'mdy', 'ymd'],
  keepTotals: [true, false],
  keepCodes: [true, false],
  strayMark: ['decimal', 'thousands'],
  shortTimes: ['hours', 'minutes'],
  runOn: [true, false],
  leapYear: [true, false],
  joinBlocks: [true, false],
  grid: [true, false],
} satisfies { [Key in keyof ReadOverrides]: ReadOverrides[Key][] };

const isCount = (value: unknown) => Number.isInteger(value) && (value as number) >= 0 && (value as number) < 2 ** 31;

export function checkOverrides(overrides: ReadOverrides | undefined): void {
  if (overrides === undefined) return;
  object(overrides, 'overrides');
  for (const [key, allowed] of Object.entries<unknown[]>(choices)) {
    const value = overrides[key as keyof typeof choices];
    if (value !== undefined) choice(value, key, allowed);
  }
  const { headerLine = 0, sheet = '' } = overrides;
  if (!isCount(headerLine)) throw invalid('headerLine', 'a line number, or 0 for none');
  if (typeof sheet !== 'string') throw invalid('sheet', 'the name of a sheet');
}

export function checkFormat(format: Format): void {
  object(format, 'format');
  choice(format.kind, 'kind', ['number', 'date']);
  choice(format.decimal, 'decimal', choices.decimal);
  choice(format.dateOrder, 'dateOrder', choices.dateOrder);
  if (typeof format.unit !== 'string' || !isCount(format.turn)) throw invalid('format', 'one of a table’s formats');
}

export function checkEdit(edit: TableEdit): void {
  object(edit, 'edit');
  const { row, column, cells = [], typed = '', name = '', removeRows, addRows, removeColumns, addColumns } = edit;
  const isCell = (cell: (typeof cells)[number]) =>
    isCount(cell?.column) &&
    (typeof cell.value === 'string' || (typeof cell.value === 'number' && Math.abs(cell.value) !== Infinity));
  if (!Array.isArray(cells) || !Array.from(cells).every(isCell) || (cells.length > 0 && row === undefined))
    throw invalid('edit', 'a row and its cells, each with a column and a value');
  if (![row, column, removeRows, addRows, removeColumns, addColumns].every((count = 0) => isCount(count)))
    throw invalid('edit', 'whole numbers from 0 for its rows and columns');
  if (typeof typed !== 'string' || typeof name !== 'string') throw invalid('edit', 'strings for `typed` and `name`');
}

/** For the calls that take no bytes. */
export function checkText(text: string, overrides: ReadOverrides | undefined): void {
  if (typeof text !== 'string') throw invalid('text', 'a string');
  checkOverrides(overrides);
  checkSize(text);
}

/** Also takes Node's Buffer, and arrays from another frame, which `instanceof` would refuse. */
export function bytesOf(input: unknown, argument: string, expected: string): Uint8Array {
  const type = Object.prototype.toString.call(input);
  if (type !== '[object Uint8Array]' && type !== '[object ArrayBuffer]') throw invalid(argument, expected);
  const bytes = type === '[object ArrayBuffer]' ? new Uint8Array(input as ArrayBuffer) : (input as Uint8Array);
  if (bytes.length > tableLimits.bytes) throw tooLarge('bytes');
  return bytes;
}
