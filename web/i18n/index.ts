import { type Language, languages } from '../settings';
import { en } from './en';
import { ja } from './ja';

/** English sets the type, so a gap in another language fails the type check. */
export type Messages = typeof en;

export const catalogues: Record<Language, Messages> = { en, ja };

/** Each language's name for itself. */
export const languageNames: Record<Language, string> = { en: 'EN', ja: '日本語' };

/** The first of the reader's languages that there is a catalogue for. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => languages.find((code) => code === tag.split('-')[0])).find((code) => code) ?? 'en';
}
