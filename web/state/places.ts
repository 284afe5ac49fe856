import { mapChoices, pinChoices } from '../analysis/pin';
import { placeRef } from '../analysis/references';
import type { State, Work } from './store';

/** The chosen columns by their place, which a keystroke in the header cannot change as it changes their names. */
export function columnsByPlace({ settings, result }: Pick<State, 'settings' | 'result'>): Partial<Work> {
  const columns = result?.table?.columns ?? [];
  const places = new Map(columns.map(({ ref }, index) => [ref, placeRef(columns, index)]));
  return mapChoices(settings, (ref) => places.get(ref) ?? ref);
}

/** Fewer rows than this are a table that is still being typed, of which little can be guessed. */
const settledRows = 3;

/** The choices on show, guessed or chosen, spelled out so that an edit of the text leaves them as they are. */
export function choicesThroughEdit({ settings, result }: State): Partial<Work> {
  const isSettled =
    result?.settings === settings &&
    (result.table?.rowCount ?? 0) >= settledRows &&
    (result.table?.columns.length ?? 0) > 1;
  return isSettled ? pinChoices(result) : {};
}
