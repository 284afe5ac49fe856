import { mapChoices, pinChoices } from '../analysis/pin';
import { placeRef } from '../analysis/references';
import type { State, Work } from './store';

/** The chosen columns by their place, which a keystroke in the header cannot change as it changes their names. */
export function columnsByPlace({ settings, result }: Pick<State, 'settings' | 'result'>): Partial<Work> {
  const columns = result?.table?.columns ?? [];
  const places = new Map(columns.map(({ ref }, index) => [ref, placeRef(columns, index)]));
  return mapChoices(settings, (ref) => places.get(ref) ?? ref);
}

/** The choices on show, guessed or chosen, spelled out. A result that is out of date may be of another table. */
export const choicesOnShow = ({ settings, result }: State): Partial<Work> =>
  result?.settings === settings ? pinChoices(result) : {};

/** Fewer rows than this are a table that is still being typed, of which little can be guessed. */
const settledRows = 3;

/** The choices that an edit of the text must leave as they are. */
export function choicesThroughEdit(state: State): Partial<Work> {
  const { rowCount = 0, columns = [] } = state.result?.table ?? {};
  return rowCount >= settledRows && columns.length > 1 ? choicesOnShow(state) : {};
}
