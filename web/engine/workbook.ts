import { type CellObject, CFB, type ParsingOptions, parse_zip, type WorkBook } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { invalid } from './arguments.js';
import { R2Error } from './error.js';
import { sheetText } from './sheet.js';
import { tableLimits, tooLarge } from './table-input.js';
import type { FileText } from './table-types.js';

/** A sheet is chosen by this many of its rows. */
const rowsToJudge = 500;

/** A sheet of more bytes than this is unpacked only if it may be the one to read. */
const largeSheet = 1_000_000;

interface Part {
  name: string;
  isLargeSheet: boolean;
  unpack(): Uint8Array;
}

/**
 * The XML parts of the file. Their sizes are declared ahead, and fflate never unpacks a part past its declared size, so a
 * small file cannot fill the memory.
 */
function partsOf(bytes: Uint8Array): Part[] {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      sizes.set(name, originalSize);
      total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > tableLimits.bytes) throw tooLarge('bytes');
  // An .ods file is a zip too, but lacks this part.
  if (!sizes.has('[Content_Types].xml')) throw new R2Error({ code: 'unreadable_file' });
  const isLargeSheet = (name: string) => name.includes('worksheets/') && (sizes.get(name) as number) > largeSheet;
  const unpacked: Record<string, Uint8Array> = unzipSync(bytes, {
    filter: ({ name }) => sizes.has(name) && !isLargeSheet(name),
  });
  return Array.from(sizes.keys(), (name) => ({
    name,
    isLargeSheet: isLargeSheet(name),
    unpack() {
      unpacked[name] ??= unzipSync(bytes, { filter: (part) => part.name === name })[name] as Uint8Array;
      return unpacked[name];
    },
  }));
}

/** The parts as the library takes them. Each is unpacked when the library first reads it. */
function archiveOf(parts: Part[]) {
  const archive = CFB.utils.cfb_new();
  for (const { name, unpack } of parts)
    Object.defineProperty(CFB.utils.cfb_add(archive, name, null, { unsafe: true }), 'content', { get: unpack });
  return archive;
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
  const parts = orUnreadable(() => partsOf(bytes));
  const open = (options: ParsingOptions, among = parts): WorkBook =>
    orUnreadable(() => parse_zip(archiveOf(among), { ...everyDetail, ...options }));
  const glance = open(
    { sheetRows: rowsToJudge },
    parts.filter((part) => !part.isLargeSheet),
  );
  function firstRows(sheet: string): CellObject[][] {
    glance.Sheets[sheet] ??= open({ sheets: sheet, sheetRows: rowsToJudge }).Sheets[sheet] ?? {};
    return glance.Sheets[sheet]['!data'] ?? [];
  }
  const grids = glance.SheetNames.filter((sheet) => glance.Sheets[sheet]?.['!type'] !== 'chart');
  const isHidden = (sheet: string) => glance.Workbook?.Sheets?.some((about) => about.name === sheet && about.Hidden);
  const sheets = grids.filter((sheet) => !isHidden(sheet));
  const rowsWith = (sheet: string, types: string) =>
    firstRows(sheet).filter((row) => row.some(({ t, f }) => types.includes(f ? 'n' : t))).length;

  if (name !== undefined && !grids.includes(name)) throw invalid('sheet', `one of ${sheets.join(', ')}`);
  const sheet =
    name ??
    sheets.find((each) => rowsWith(each, 'n') > 1) ??
    sheets.find((each) => rowsWith(each, 'ns') > 1) ??
    sheets[0];
  if (sheet === undefined) throw new R2Error({ code: 'no_data' });

  // East Asian date formats have a number and no code, and the library looks them up only when it writes cells as text.
  const cellText = firstRows(sheet).some((row) => row.some(({ t, z }) => t === 'n' && z === undefined));
  const book = open({ sheets: sheet, cellText });
  if (!book.Sheets[sheet]) throw new R2Error({ code: 'unreadable_file' });
  const { text, notes } = sheetText(book, book.Sheets[sheet]);
  return { text, encoding: null, sheets, sheet, ...(notes.length > 0 && { notes }) };
}
