import type { Table } from '../engine/table-types';

/** How a spreadsheet wants a row written. */
export interface Dialect {
  separator: ',' | ';' | '\t';
  decimal: Table['layout']['decimal'];
}

/** As the user's table was written. Where decimals have commas, spreadsheets part cells with semicolons. */
export const csvDialect = ({ decimal, separator }: Table['layout']): Dialect => ({
  separator: decimal === 'comma' || separator === 'semicolon' ? ';' : ',',
  decimal,
});

/** `{ time }` is a date or a time that the page wrote, which a spreadsheet should read as one. */
export type SheetCell = number | string | { time: string } | null;

/** Text that would be taken for a formula gets the apostrophe that keeps it text. */
function spreadsheetCell(cell: SheetCell, { separator, decimal }: Dialect): string {
  if (cell === null || (typeof cell === 'number' && !Number.isFinite(cell))) return '';
  if (typeof cell !== 'string') {
    const written = typeof cell === 'number' ? String(cell) : cell.time;
    return decimal === 'comma' ? written.replace('.', ',') : written;
  }
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  const needsQuotes = /["\r\n;\t]/.test(text) || (separator !== '\t' && text.includes(','));
  return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
}

export const spreadsheetRow = (cells: readonly SheetCell[], dialect: Dialect): string =>
  cells.map((cell) => spreadsheetCell(cell, dialect)).join(dialect.separator);
