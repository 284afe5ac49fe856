import type { Settings } from '../../settings';
import { fresh, type Work } from '../../state/store';

/** How a reader's work differs from the author's figure, in a form that a browser can store. */
export interface Snapshot {
  /** The fields that differ, as JSON in which a long text is `{ $text: n }`. */
  changes: string;
  /** The long texts, numbered from 1 and each held once. Number 0 is the author's table. */
  texts: string[];
}

const longText = 1000;

export function snapshotOf(work: Work, authored: Settings): Snapshot {
  const texts = [authored.data];
  const toJson = (whole: unknown) =>
    JSON.stringify(whole, (_, value) => {
      // An opened file stays behind. Its text is the table.
      if (value?.contents instanceof Blob) return null;
      if (typeof value !== 'string' || value.length < longText) return value;
      if (!texts.includes(value)) texts.push(value);
      return { $text: texts.indexOf(value) };
    });
  const start = fresh(authored);
  const changed = Object.entries(work).filter(([key, value]) => toJson(value) !== toJson(start[key as keyof Work]));
  return { changes: toJson(Object.fromEntries(changed)), texts: texts.slice(1) };
}

export function workIn({ changes, texts }: Snapshot, authored: Settings): Partial<Work> {
  return JSON.parse(changes, (_, value) => [authored.data, ...texts][value?.$text] ?? value);
}

/** In characters. */
export const sizeOf = ({ changes, texts }: Snapshot) => texts.reduce((sum, text) => sum + text.length, changes.length);

/** Another tab, language or theme is no work. */
export const holdsWork = ({ changes }: Snapshot) =>
  Object.keys(JSON.parse(changes)).some((key) => !['view', 'lang', 'theme'].includes(key));
