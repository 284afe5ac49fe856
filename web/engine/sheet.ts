import type * as XLSX from '@e965/xlsx';
import { SSF } from '@e965/xlsx';
import { tableLimits, tooLarge } from './table-input.js';
import type { FileNote } from './table-types.js';

type Cell = XLSX.CellObject;
/** Both the rows and the cells of a row may have holes. */
type Grid = (Cell | undefined)[][];

const day = 86_400_000;

/** A for 0, and AA for 26. */
const columnLetters = (index: number): string =>
  index < 0 ? '' : columnLetters(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));

/** A value under 60 has no date, since Excel's calendar is wrong before March 1900. `[h]:mm` is a duration. */
function timeText(days: number, format: string, is1904: boolean): string {
  const isDuration = days < 60 || /\[(h+|m+|s+)\]/i.test(format);
  const time = Math.round(Math.abs(days) * day);
  const date = new Date(time + (is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)));
  if (Number.isNaN(date.getTime())) return '#NUM!';
  const iso = date.toISOString().replace(/(\.000)?Z$/, '');
  if (isDuration) return `${days < 0 ? '-' : ''}${Math.floor((24 * time) / day)}${iso.slice(iso.indexOf(':'))}`;
  return iso.replace(/T00:00:00$/, '').replace('T', ' ');
}

function cellWriter(is1904: boolean) {
  const areTimes = new Map<string, boolean>();
  return (cell: Cell | undefined): string => {
    if (!cell || cell.t === 'z') return '';
    if (cell.t === 'e') return '#N/A';
    if (cell.t === 'n') {
      const format = String(cell.z ?? (/\d[/:]\d/.test(cell.w ?? '') ? 'd' : ''));
      if (!areTimes.has(format)) areTimes.set(format, SSF.is_date(format));
      if (areTimes.get(format)) return timeText(cell.v as number, format, is1904);
      // One more digit shows that the point in 1.234 does not stand between thousands.
      return String(cell.v).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
    }
    // A row stays on one line, so that line numbers are row numbers.
    const text = String(cell.v ?? '')
      .replace(/[\t\r\n]+/g, ' ')
      .trim();
    return /^["“]|[,;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
}

/** A value that is merged over several rows holds for each that has numbers of its own, as an x does for its replicates. */
function fillMerged(grid: Grid, merges: XLSX.Range[], width: number) {
  const isMeasured = grid.map((row) => row.some((cell) => cell?.t === 'n'));
  let filled = 0;
  for (const { s: first, e: last } of merges) {
    const cell = grid[first.r]?.[first.c];
    const isAcross = first.r === last.r && cell?.t === 'n';
    const lastColumn = isAcross ? Math.min(last.c, width - 1) : first.c;
    for (let row = first.r; row <= Math.min(last.r, grid.length - 1); row++) {
      filled += lastColumn - first.c + 1;
      if (filled > tableLimits.cells) throw tooLarge('cells');
      if (!isMeasured[row] || !isMeasured[first.r]) continue;
      for (let column = first.c; column <= lastColumn; column++) {
        // Variables may run along rows. A year merged over its columns is no value of theirs, and has names below it.
        if (!isAcross || grid[row + 1]?.[column]?.t === 'n') (grid[row] as Grid[number])[column] = cell;
      }
    }
  }
}

/** Empties the formulas that were never worked out, and gives their rows. Some programs store 0 for every one. */
function dropUncomputed(grid: Grid, book: XLSX.WorkBook): number[] {
  const isFormula = (cell: Cell | undefined): cell is Cell => cell?.f !== undefined || cell?.F !== undefined;
  const recalculates = (book.Workbook as { CalcPr?: { fullCalcOnLoad?: string } } | undefined)?.CalcPr?.fullCalcOnLoad;
  const areAllZero =
    /^(1|true)$/.test(`${recalculates}`) && grid.every((row) => row.every((cell) => !isFormula(cell) || !cell.v));
  return grid.flatMap((row, index) => {
    const lacking = row.filter(isFormula).filter((cell) => areAllZero || cell.t === 'z');
    for (const cell of lacking) cell.t = 'z';
    return lacking.length > 0 ? [index + 1] : [];
  });
}

/** A sheet as tab-separated text that reads back as its stored values, and what that text cannot show. */
export function sheetText(book: XLSX.WorkBook, sheet: XLSX.WorkSheet): { text: string; notes: FileNote[] } {
  const grid: Grid = sheet['!data'] ?? [];
  const uncomputed = dropUncomputed(grid, book);
  // Rows and cells that are only formatted are not filled out.
  const lengths = grid.map((row) => row.reduce((length, cell, column) => (cell?.t === 'z' ? length : column + 1), 0));
  const width = lengths.reduce((most, length) => Math.max(most, length), 0);
  grid.length = lengths.reduce((height, length, row) => (length > 0 ? row + 1 : height), 0);
  if (grid.length * width > tableLimits.cells) throw tooLarge('cells');
  fillMerged(grid, sheet['!merges'] ?? [], width);

  const write = cellWriter(Boolean(book.Workbook?.WBProps?.date1904));
  const lines = Array.from(grid, (row = []) =>
    Array.from({ length: width }, (_, column) => write(row[column])).join('\t'),
  );
  const hiddenRows = (sheet['!rows'] ?? []).flatMap((row, index) => (row?.hidden && lengths[index] ? [index + 1] : []));
  const letters = (sheet['!cols'] ?? [])
    .slice(0, width)
    .flatMap((column, index) =>
      column?.hidden && grid.some((row) => write(row[index])) ? [columnLetters(index)] : [],
    );
  const onLines = (code: 'hidden_rows' | 'formulas_without_value', all: number[]): FileNote[] =>
    all.length > 0 ? [{ code, lines: all, count: all.length }] : [];
  return {
    text: lines.map((line) => `${line}\n`).join(''),
    notes: [
      ...onLines('hidden_rows', hiddenRows),
      ...(letters.length > 0 ? [{ code: 'hidden_columns', letters } as const] : []),
      ...onLines('formulas_without_value', uncomputed),
    ],
  };
}
