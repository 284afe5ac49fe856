import type { Analysis } from '../../analysis/types';
import { pick, type Settings, settingKeys } from '../../settings';
import { pinChoices } from '../../state/pin';
import type { Result } from '../../state/store';

const overrides = {
  ambiguous_decimal: 'decimal',
  ambiguous_date: 'dateOrder',
  ambiguous_header: 'headerLine',
  ambiguous_separator: 'separator',
} as const;

/** What was read and what came of it, less the doubts that an override settles. */
const outcome = ({ table, scores, degrees }: Analysis) =>
  JSON.stringify([
    table?.columns,
    table?.preview,
    table?.notes.filter((note) => !('taken' in note)),
    scores,
    degrees?.sweep,
  ]);

/** A result's settings with every guess spelled out, so that a later release, which may guess otherwise, agrees. */
export async function pinAll(result: Result, analyse: (settings: Settings) => Promise<Analysis>): Promise<Settings> {
  const chosen = { ...pick(result.settings, settingKeys), ...pinChoices(result) };
  const readings = (result.table?.notes ?? []).flatMap((note) =>
    'taken' in note ? [[overrides[note.code], note.taken]] : [],
  );
  if (readings.length === 0) return chosen;
  // An override holds for the whole table, and would spoil a column that is written the other way. So it is tried first.
  const settled = { ...chosen, ...Object.fromEntries(readings) };
  return outcome(await analyse(settled)) === outcome(result) ? settled : chosen;
}
