import type { Client } from '../analysis/client';
import { decodingFor } from '../i18n';
import { type Language, maxBytes } from '../settings';
import type { OpenFile } from '../state/store';
import type { Obstacle } from './stopped';

/**
 * The table in an element's text. As in `<pre>`, a line break just after the tag does not count, so the next line is
 * line 1. The indentation that all lines share goes; blank lines and other tabs stay.
 */
export function tableInText(text: string): string {
  const lines = text.split('\n');
  if (lines[0]?.trim() === '') lines.shift();
  if (lines.at(-1)?.trim() === '') lines.pop();
  const filled = lines.filter((line) => line.trim() !== '');
  let indent = filled[0]?.match(/^[ \t]*/)?.[0] ?? '';
  for (const line of filled) while (!line.startsWith(indent)) indent = indent.slice(0, -1);
  return filled.length === 0 ? '' : lines.map((line) => line.slice(indent.length)).join('\n');
}

export interface Fetched {
  text: string;
  file: OpenFile;
}

/** The body, or null as soon as it is known to be over the limit. */
async function bodyWithinLimit(response: Response): Promise<Blob | null> {
  const reader = response.body?.getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  while (Math.max(size, Number(response.headers.get('content-length'))) <= maxBytes) {
    const part = (await reader?.read())?.value;
    if (!part) return new Blob(parts);
    parts.push(part);
    size += part.length;
  }
  void reader?.cancel();
  return null;
}

/** The file or workbook at an address, and its text. */
export async function fetchTable(address: string, client: Client, language: Language): Promise<Fetched | Obstacle> {
  let file: Blob | null;
  try {
    const response = await fetch(address);
    if (!response.ok) return { code: 'source_refused', address, status: response.status };
    file = await bodyWithinLimit(response);
  } catch {
    return { code: 'source_unreachable', address };
  }
  if (!file) return { code: 'source_unreadable', problem: { code: 'too_large', limit: 'bytes', maximum: maxBytes } };
  const decoded = await client.ask((engine) => engine.call('decode', file, decodingFor(language)));
  if (!decoded || 'code' in decoded)
    return { code: 'source_unreadable', problem: decoded ?? { code: 'engine_failed' } };
  const { text, ...details } = decoded;
  return { text, file: { name: address.replace(/[?#].*/, '').replace(/.*\//, ''), contents: file, ...details } };
}
