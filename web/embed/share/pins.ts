import { pinChoices } from '../../analysis/pin';
import type { Analysis } from '../../analysis/types';
import { pick, type Settings, settingKeys } from '../../settings';
import { settle } from '../../settings/reading';
import type { Result } from '../../state/store';

/** What was read and what came of it, less the doubts that an override settles. */
const outcome = ({ table, scores, degrees }: Analysis) =>
  JSON.stringify([
    table?.columns,
    table?.preview,
    table?.notes.filter((note) => !('taken' in note) && note.code !== 'dates_without_year'),
    scores,
    degrees?.sweep,
  ]);

/** A result's settings with every guess spelled out, so that a later release, which may guess otherwise, agrees. */
export async function pinAll(result: Result, analyse: (settings: Settings) => Promise<Analysis>): Promise<Settings> {
  let pinned = { ...pick(result.settings, settingKeys), ...pinChoices(result) };
  const readings = new Set((result.table?.notes ?? []).map((note) => JSON.stringify(settle(note, 'taken'))));
  readings.delete('{}');
  // An override holds for the whole table, and would spoil a column that is written the other way. So it is tried first.
  for (const reading of readings) {
    const settled = { ...pinned, ...JSON.parse(reading) };
    if (outcome(await analyse(settled)) === outcome(result)) pinned = settled;
  }
  return pinned;
}
