// How the settings that name columns keep naming the same ones through an edit.
import type { Engine } from '../engine';
import { pick, type Settings } from '../settings';
import { forgetAxes } from './limits';
import { type Choices, mapChoices, pinChoices } from './pin';
import { countingOf } from './plan';
import { placeRef, References } from './references';
import { select } from './selection';
import type { Read } from './source';
import { type Options, rowNumber } from './types';

/** The choices on show, with none left to a guess, and the columns by their places, which hold through a change of name. */
export function pinByPlace(engine: Engine, { table, summary }: Read, options: Options & Choices) {
  const selection = select(engine, table, summary, options) ?? undefined;
  const formula = selection && { counting: countingOf(table, selection, options) };
  const choices = { ...options, ...pinChoices({ table: summary, selection, formula }) };
  const references = new References(summary.columns, options);
  const place = (ref: string) => {
    const column = references.column('x', ref);
    return column === undefined || column === rowNumber ? ref : placeRef(summary.columns, column);
  };
  // -999 stays a missing value, whatever the values around it become.
  const has = (code: string) => table.notes.some((note) => note.code === code);
  return {
    ...pick(choices as Settings, ['model', 'split', 'testLabel', 'group', 'timeUnit']),
    ...(has('missing_codes') && !has('possible_codes') && { keepCodes: false }),
    ...mapChoices(choices, place),
  };
}

/** `moves` has the new place of each old one, or '' where the column is gone. */
export function followPlaces(pinned: Choices, moves: Map<string, string>, lostName: string) {
  const followed = mapChoices(pinned, (ref) => moves.get(ref) ?? ref);
  // Where the first of several y columns goes, the rest stay.
  const [y = '', ...moreY] = [followed.y, ...followed.moreY].filter((ref, index) => ref || (index === 0 && !pinned.y));
  const choices = { ...followed, y, moreY };
  const isLost = (key: 'y' | 'weightColumn' | 'splitColumn') => pinned[key] !== '' && choices[key] === '';
  return {
    ...choices,
    ...forgetAxes({ x: choices.x.length < pinned.x.length, y: isLost('y') }),
    // No other column takes over such a part unasked. For x or y, the page asks for one.
    ...(pinned.x.length > 0 && choices.x.length === 0 && { x: [lostName] }),
    ...(isLost('y') && { y: lostName }),
    ...(isLost('weightColumn') && { weights: 'none' as const }),
    ...(isLost('splitColumn') && { split: 'none' as const }),
  };
}
