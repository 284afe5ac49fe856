import { analyse } from 'chardet';
import { R2Error } from './error.js';
import type { Encoding, FileOverrides, FileText } from './table-types.js';
import { readWorkbook } from './workbook.js';

const sampleSize = 4096;

/** The detector names a Western encoding only where it sees common words, which a table of numbers may lack. */
const commonWords = new TextEncoder().encode(' the and of the and of ');

/** Numbers say nothing of an encoding, so the sample starts near the first byte that is not ASCII. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && (bytes[first] as number) < 0x80) first++;
  // An even start keeps the pairs of UTF-16 together.
  const start = first < bytes.length ? Math.max(first - (first % 2) - 256, 0) : 0;
  return Uint8Array.from([...bytes.subarray(start, start + sampleSize), ...commonWords]);
}

/** The encodings of our menu that the detector allows, the likeliest first. */
function detect(confidence: (name: string) => number): Encoding[] {
  if (Math.max(confidence('UTF-16LE'), confidence('UTF-16BE')) >= 80) return ['utf-16'];
  if (confidence('UTF-8') > 0) return ['utf-8'];
  if (confidence('Shift_JIS') === 0) return ['windows-1252'];
  if (confidence('Shift_JIS') > 10) return ['shift_jis'];
  // A score of 10 is "possible", and all that a few words get. But the detector says ISO-8859-1 in place of
  // Windows-1252 when there are none of the bytes that most kanji and kana start with.
  return confidence('ISO-8859-1') > 0 ? ['windows-1252', 'shift_jis'] : ['shift_jis', 'windows-1252'];
}

/** Refuses what is not text, such as a picture: it has more control characters than lines. */
export function readable(text: string): string {
  const start = text.slice(0, 4096);
  // Instruments pad a field with NULs, and terminals write colour codes.
  const strays =
    start
      .replaceAll('\0\0', '')
      .replaceAll('\x1B[', '')
      .match(/[^\P{Cc}\t\r\n\f\x80-\x9F]\P{Cc}/gu)?.length ?? 0;
  if (strays >= Math.max(start.split(/\r\n?|\n/).length - 1, 2)) throw new R2Error({ code: 'unreadable_file' });
  return text;
}

/** The text of a file, or of one sheet of a workbook. */
export function fileText(bytes: Uint8Array, overrides: FileOverrides = {}): FileText {
  const isZip = [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
  if (isZip) return readWorkbook(bytes, overrides.sheet);
  if (bytes.length === 0) throw new R2Error({ code: 'no_data' });

  const matches = analyse(sampleOf(bytes));
  const confidence = (name: string) => matches.find((match) => match.name === name)?.confidence ?? 0;
  const possible = overrides.encoding ? [overrides.encoding] : detect(confidence);
  const encoding = possible.find((name) => name === overrides.likelyEncoding) ?? (possible[0] as Encoding);
  const other = possible.find((name) => name !== encoding);
  const decoder = new TextDecoder(
    encoding === 'utf-16' && confidence('UTF-16BE') > confidence('UTF-16LE') ? 'utf-16be' : encoding,
  );
  return {
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which has no €.
    text: readable(decoder.decode(bytes, { stream: encoding === 'windows-1252' })),
    encoding,
    sheets: [],
    sheet: null,
    ...(other && { notes: [{ code: 'ambiguous_encoding', taken: encoding, other }] }),
  };
}
