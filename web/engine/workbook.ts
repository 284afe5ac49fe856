import XLSX from '@e965/xlsx/dist/xlsx.mini.min.js';
import { unzipSync, zipSync } from 'fflate';
import { invalid } from './arguments.js';
import { R2Error } from './error.js';
import { sheetText } from './sheet.js';
import { tableLimits, tooLarge } from './table-input.js';
import type { FileText } from './table-types.js';

/** A sheet is chosen by this many of its rows. */
const rowsToJudge = 500;

/**
 * The XML parts alone, stored without compression. Their sizes are declared ahead, and fflate never unpacks a part past
 * its declared size, so a small file cannot fill the memory.
 */
function withinLimit(bytes: Uint8Array): Uint8Array {
  const isXml = (name: string) => /\.(xml|rels)$/.test(name);
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isXml(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > tableLimits.bytes) throw tooLarge('bytes');
  const parts = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
  // The library also opens .ods files, but does not tell which of their sheets are hidden.
  if (!parts['[Content_Types].xml']) throw new R2Error({ code: 'unreadable_file' });
  return zipSync(parts, { level: 0 });
}

function orUnreadable<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof R2Error ? error : new R2Error({ code: 'unreadable_file' });
  }
}

const everyDetail = { dense: true, cellNF: true, cellStyles: true, sheetStubs: true, cellText: false, cellHTML: false };

/** One sheet as tab-separated text. By default it is the first visible one with two rows of numbers. */
export function readWorkbook(bytes: Uint8Array, name?: string): FileText {
  const archive = orUnreadable(() => withinLimit(bytes));
  const open = (options: XLSX.ParsingOptions) => orUnreadable(() => XLSX.read(archive, { ...everyDetail, ...options }));
  const glance = open({ sheetRows: rowsToJudge });
  const rowsOf = (book: XLSX.WorkBook, sheet: string): XLSX.CellObject[][] => book.Sheets[sheet]?.['!data'] ?? [];
  const grids = glance.SheetNames.filter((sheet) => glance.Sheets[sheet]?.['!type'] !== 'chart');
  const isHidden = (sheet: string) => glance.Workbook?.Sheets?.some((about) => about.name === sheet && about.Hidden);
  const sheets = grids.filter((sheet) => !isHidden(sheet));
  const rowsWith = (sheet: string, types: string) =>
    rowsOf(glance, sheet).filter((row) => row.some(({ t, f }) => types.includes(f ? 'n' : t))).length;

  if (name !== undefined && !grids.includes(name)) throw invalid('sheet', `one of ${sheets.join(', ')}`);
  const sheet =
    name ??
    sheets.find((each) => rowsWith(each, 'n') > 1) ??
    sheets.find((each) => rowsWith(each, 'ns') > 1) ??
    sheets[0];
  if (sheet === undefined) throw new R2Error({ code: 'no_data' });

  // East Asian date formats have a number and no code, and the library looks them up only when it writes cells as text.
  const cellText = rowsOf(glance, sheet).some((row) => row.some(({ t, z }) => t === 'n' && z === undefined));
  const book = open({ sheets: sheet, cellText });
  if (!book.Sheets[sheet]) throw new R2Error({ code: 'unreadable_file' });
  const { text, notes } = sheetText(book, book.Sheets[sheet]);
  return { text, encoding: null, sheets, sheet, ...(notes.length > 0 && { notes }) };
}
