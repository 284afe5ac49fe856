import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { invalid } from './arguments.js';
import { R2Error } from './error.js';
import { tableLimits, tooLarge } from './table-input.js';
import type { FileText } from './table-types.js';

const day = 86_400_000;
/** Day 0 of Excel's calendar. A cell that holds only a time or a duration counts from it. */
const excelEpoch = Date.UTC(1899, 11, 30);

/** The start tag of a row or a cell, with the letters and the number of its address. */
const addresses = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=["']([A-Z]*)([^"'<>]*)[^<>]*/g;

/** The XML parts. Their sizes are declared ahead, and fflate never unpacks a part past its declared size. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const isXml = (name: string) => /\.(xml|rels)$/.test(name);
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isXml(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > tableLimits.bytes) throw tooLarge('bytes');
  return unzipSync(bytes, { filter: ({ name }) => isXml(name) });
}

/** The library fills every sheet out to a rectangle, which one far-off cell would make enormous. */
function checkExtents(parts: Record<string, Uint8Array>): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let lastRow = 0;
    let rows = 0;
    let columns = 0;
    for (const [tag, letters = '', digits] of strFromU8(part).matchAll(addresses)) {
      lastRow = Math.max(lastRow, Number(digits) || 0);
      // Rows and cells that are only formatted are not filled out.
      if (!letters || tag.endsWith('/')) continue;
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      rows = lastRow;
      columns = Math.max(columns, column);
    }
    cells += Math.max(rows * columns, lastRow);
  }
  if (cells > tableLimits.cells) throw tooLarge('cells');
}

function dateText(date: Date): string {
  // The library rounds a stored fraction of a day down, so that 10:00 can arrive as 09:59:59.999.
  const time = date.getTime() + (date.getUTCMilliseconds() % 10 === 9 ? 1 : 0);
  if (Number.isNaN(time)) return '#NUM!';
  const iso = new Date(time).toISOString().replace(/(\.000)?Z$/, '');
  const elapsed = time - excelEpoch;
  if (elapsed >= 0 && elapsed < 60 * day) return Math.floor((24 * elapsed) / day) + iso.slice(13);
  return iso.replace('T00:00:00', time % day === 0 ? '' : '$&').replace('T', ' ');
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  // One more digit shows that the point in 1.234 does not stand between thousands.
  if (typeof cell === 'number') return String(cell).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
  // A row stays on one line, so that line numbers are row numbers.
  const text = String(cell ?? '').replace(/[\t\r\n]+/g, ' ');
  return /^["“]|[,;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

async function sheetsOf(bytes: Uint8Array) {
  try {
    const parts = unpack(bytes);
    checkExtents(parts);
    // Packed again without compression: the library would inflate in workers, which a page's policy may forbid.
    return await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  } catch (error) {
    throw error instanceof R2Error ? error : new R2Error({ code: 'unreadable_file' });
  }
}

/** One sheet as tab-separated text. By default it is the first with two numbers, which a cover sheet seldom has. */
export async function readWorkbook(bytes: Uint8Array, name?: string): Promise<FileText> {
  const all = await sheetsOf(bytes);
  const sheets = all.map(({ sheet }) => sheet);
  const hasNumbers = (rows: unknown[][]) =>
    rows.filter((row) => row.some((cell) => typeof cell === 'number')).length > 1;
  const chosen =
    name === undefined
      ? (all.find(({ data }) => hasNumbers(data)) ?? all.find(({ data }) => data.length > 1) ?? all[0])
      : all.find(({ sheet }) => sheet === name);
  if (!chosen)
    throw name === undefined ? new R2Error({ code: 'no_data' }) : invalid('sheet', `one of ${sheets.join(', ')}`);
  const text = chosen.data.map((row) => `${row.map(cellText).join('\t')}\n`).join('');
  return { text, encoding: null, sheets, sheet: chosen.sheet };
}
