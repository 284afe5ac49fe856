import { rowNumber, type TableSummary } from '../analysis/types';
import { rowNumberRef, type Settings } from '../settings';
import type { Result, State } from './store';

export const refOf = (table: TableSummary, column: number) =>
  column === rowNumber ? rowNumberRef : (table.columns[column]?.ref ?? '');

/** Spells out the choices that the page made for the reader, so that an edit or a later release cannot alter them. */
export function pinChoices({ table, selection, formula }: Result): Partial<Settings> {
  if (!table || !selection || selection.problem) return {};
  const { model, x, y, weights, groups, split } = selection;
  return {
    model,
    x: x.map((column) => refOf(table, column)),
    y: refOf(table, y),
    split: split.kind,
    ...(formula?.counting && formula.counting.name !== 'leading' && { timeUnit: formula.counting.name }),
    ...(split.kind === 'column' && { splitColumn: refOf(table, split.column), testLabel: split.testLabel }),
    ...(weights !== null && { weightColumn: refOf(table, weights) }),
    ...(groups && { group: groups.level }),
  };
}

/** The chosen columns by their place, which a keystroke in the header cannot change as it changes their names. */
export function columnsByPlace({ settings, result }: Pick<State, 'settings' | 'result'>): Partial<Settings> {
  const places = new Map(result?.table?.columns.map(({ ref }, index) => [ref, `@${index + 1}`]));
  const place = (ref: string) => places.get(ref) ?? ref;
  const { x, y, groups, splitColumn, weightColumn } = settings;
  return {
    x: x.map(place),
    y: place(y),
    groups: place(groups),
    splitColumn: place(splitColumn),
    weightColumn: place(weightColumn),
  };
}

/** Fewer rows than this are a table that is still being typed, of which little can be guessed. */
const settledRows = 3;

/** The choices on show, guessed or chosen, in a form that an edit of the text leaves as they are. */
export function choicesThroughEdit({ settings, result }: State): Partial<Settings> {
  const isSettled =
    result?.settings === settings &&
    (result.table?.rowCount ?? 0) >= settledRows &&
    (result.table?.columns.length ?? 0) > 1;
  const pinned = isSettled ? pinChoices(result) : {};
  return { ...pinned, ...columnsByPlace({ settings: { ...settings, ...pinned }, result }) };
}
