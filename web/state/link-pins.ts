import type { TableNote } from '../engine/table-types';
import { pinChoices } from './pin';
import { pick, type Settings, settingKeys } from './settings';
import type { Result } from './store';

const overrides = {
  ambiguous_decimal: 'decimal',
  ambiguous_date: 'dateOrder',
  ambiguous_header: 'headerLine',
  ambiguous_separator: 'separator',
} as const;

/** An override holds for the whole table, so one that the columns disagree on stays open. */
function pinReadings(notes: TableNote[]): Partial<Settings> {
  const taken = notes.flatMap((note) => ('taken' in note ? [[overrides[note.code], note.taken] as const] : []));
  return Object.fromEntries(taken.filter(([key, value]) => taken.every(([k, v]) => k !== key || v === value)));
}

/** A result's settings with every guess spelled out, so that a later release, which may guess otherwise, agrees. */
export function pinAll(result: Result): Settings {
  return { ...pick(result.settings, settingKeys), ...pinReadings(result.table?.notes ?? []), ...pinChoices(result) };
}
