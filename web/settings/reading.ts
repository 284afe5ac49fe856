import type { TextOverrides } from '../engine/table-types';
import type { Settings } from '.';

export const readingKeys = ['separator', 'decimal', 'headerLine', 'orientation', 'dateOrder', 'keepTotals'] as const;

/** The settings that override how the text is read, as the engine takes them. */
export function readingOverrides(settings: Pick<Settings, (typeof readingKeys)[number]>): TextOverrides {
  return Object.fromEntries(readingKeys.filter((key) => settings[key] !== null).map((key) => [key, settings[key]]));
}
