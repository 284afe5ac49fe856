import type { TableNote, TextOverrides } from '../engine/table-types';
import type { Settings } from '.';

/** The readings that only a note beside the result switches. */
export const switchKeys = ['keepCodes', 'strayMark', 'shortTimes', 'runOn', 'leapYear', 'joinBlocks'] as const;

export const readingKeys = [
  'separator',
  'decimal',
  'headerLine',
  'orientation',
  'dateOrder',
  'keepTotals',
  'grid',
  ...switchKeys,
] as const;

/** The setting that decides each doubt. */
const deciders: Partial<Record<TableNote['code'], (typeof readingKeys)[number]>> = {
  ambiguous_decimal: 'decimal',
  ambiguous_date: 'dateOrder',
  ambiguous_header: 'headerLine',
  ambiguous_separator: 'separator',
  ambiguous_stray_mark: 'strayMark',
  ambiguous_block: 'joinBlocks',
  missing_codes: 'keepCodes',
  possible_codes: 'keepCodes',
  short_times: 'shortTimes',
  times_start_again: 'runOn',
  dates_without_year: 'leapYear',
};

/** The change that settles a note for one of its two readings. Empty for a note that has only one. */
export function settle(note: TableNote, reading: 'taken' | 'other'): Partial<Settings> {
  const key = deciders[note.code];
  return key && 'taken' in note ? { [key]: note[reading] } : {};
}

/** The settings that override how the text is read, as the engine takes them. */
export function readingOverrides(settings: Pick<Settings, (typeof readingKeys)[number]>): TextOverrides {
  return Object.fromEntries(readingKeys.filter((key) => settings[key] !== null).map((key) => [key, settings[key]]));
}

/** Equal for settings that read a text in the same way. */
export const readingKey = (settings: Parameters<typeof readingOverrides>[0]) =>
  JSON.stringify(readingOverrides(settings));

/** Equal for settings that also add the same columns and uncertainties to it. */
export const tableKey = (settings: Omit<Settings, 'data'>) =>
  JSON.stringify([readingKey(settings), settings.computed, settings.errors, settings.weights === 'errors']);
