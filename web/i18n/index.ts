import type { Encoding, FileOverrides } from '../engine/table-types';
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

/** A Japanese reader's file is more likely in Shift_JIS than in Windows-1252. */
export const decodingFor = (language: Language | null): FileOverrides =>
  (language ?? preferredLanguage(navigator.languages)) === 'ja' ? { likelyEncoding: 'shift_jis' } : {};

export const encodingNames: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  shift_jis: 'Shift_JIS',
  'utf-16': 'UTF-16',
  'windows-1252': 'Windows-1252',
};
