import japanese from 'encoding-japanese';
import { R2Error } from './error.js';
import type { Encoding, FileOverrides, FileText } from './table-types.js';
import { readWorkbook } from './workbook.js';

const encodings: Record<string, Encoding> = { UTF8: 'utf-8', SJIS: 'shift_jis', UTF16: 'utf-16' };

function decode(bytes: Uint8Array, encoding: Encoding): string {
  const isBigEndian = encoding === 'utf-16' && japanese.detect(bytes, 'UTF16BE');
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which has no €.
  return new TextDecoder(isBigEndian ? 'utf-16be' : encoding).decode(bytes, { stream: encoding === 'windows-1252' });
}

/** UTF-16 that was taken for another encoding has NULs among its first characters. Padding at the end does no harm. */
export function readable(text: string): string {
  if (/\0[^\0]/.test(text.slice(0, 1024))) throw new R2Error({ code: 'unreadable_file' });
  return text;
}

/** The text of a file, or of one sheet of a workbook. */
export async function fileText(bytes: Uint8Array, overrides: FileOverrides = {}): Promise<FileText> {
  const isZip = [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
  if (isZip) return readWorkbook(bytes, overrides.sheet);
  if (bytes.length === 0) throw new R2Error({ code: 'no_data' });
  const encoding = overrides.encoding ?? encodings[japanese.detect(bytes, ['UTF8', 'SJIS', 'UTF16']) || ''];
  if (!encoding) throw new R2Error({ code: 'unreadable_file' });
  return { text: readable(decode(bytes, encoding)), encoding, sheets: [], sheet: null };
}
