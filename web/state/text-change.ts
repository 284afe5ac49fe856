import { lineOfKey } from '../analysis/row-keys';
import { columnKeys, defaults, pick, type Settings } from '../settings';
import { usesErrors } from '../settings/errors';
import { graphKeys } from '../settings/graph';
import { readingKeys } from '../settings/reading';
import type { Work } from './store';

/** Settings that describe one table, and mean nothing for the next. */
const tableSettings = [
  ...readingKeys,
  ...columnKeys,
  ...graphKeys,
  'computed',
  'errors',
  'baselines',
  'exclude',
  'group',
  'pool',
  'means',
  'separate',
  'testLabel',
  'logX',
  'yourLine',
  'trueCurve',
  'shift',
  'stretch',
  'atX',
  'atY',
  'atWeight',
] as const;

/** The change that puts another table in place, keeping the choice of curve. */
export function replaceTable(settings: Settings, data: string): Partial<Settings> {
  const { model, split, weights } = settings;
  return {
    ...pick(defaults, tableSettings),
    data,
    // Left open, so that headers such as "observed" and "predicted" can decide.
    model: model === 'polynomial' || model === 'predictions' ? null : model,
    split: split === 'random' ? split : null,
    weights: weights === 'column' || usesErrors(weights) ? 'none' : weights,
  };
}

/** A stray word or a lone number is no table. */
export const holdsNumbers = (text: string) => /\p{Nd}[^\p{Nd}.]\P{Nd}*\p{Nd}/u.test(text);

/** The first line, where it names columns above rows of numbers. */
export function headerOf(text: string): string | null {
  const [first = '', ...rest] = linesOf(text.slice(0, 2000).trim());
  const hasNumber =
    first.split(/[\t,;|]| {2}/).some((cell) => /^[\s"'+−-]*\.?\d/.test(cell)) ||
    (/\s[+−-]?[\d.]+$/.test(first) && !/[\t,;|]/.test(first));
  return /\p{L}/u.test(first) && !hasNumber && rest.some((line) => /\d/.test(line)) ? first.trim() : null;
}

/** The lines that differ, as `removed` old lines and `added` new ones after `same` equal ones. */
function compareLines(before: string[], after: string[]) {
  const shorter = Math.min(before.length, after.length);
  let same = 0;
  while (same < shorter && before[same] === after[same]) same++;
  let tail = 0;
  while (same + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { same, removed: before.length - same - tail, added: after.length - same - tail };
}

export const linesOf = (text: string) => text.split(/\r\n|\r|\n/);

/** The change for an edit of the text: what names a line follows it. Null when most of the text is new. */
export function reviseTable(settings: Work, data: string): Partial<Work> | null {
  const before = linesOf(settings.data);
  const after = linesOf(data);
  const { same, removed, added } = compareLines(before, after);
  if (data.trim() === '' || (removed > 1 && removed > before.length / 2)) return null;

  const follow = (line: number): number | null => {
    if (line <= same) return line;
    if (line > same + removed) return line + added - removed;
    if (removed === added && removed === 1) return line;
    const fresh = after.slice(same, same + added);
    const kept = fresh.indexOf(before[line - 1] ?? '');
    if (kept >= 0) return same + kept + 1;
    // A row typed in front of this one shares its line until Enter parts them.
    const isRecut = line === same + removed && fresh.join('') === before.slice(same, line).join('');
    return isRecut && added > 0 ? same + added : null;
  };
  const followKey = (key: string) => {
    const line = follow(lineOfKey(key));
    return line === null ? [] : [key.replace(/^\d+/, String(line))];
  };
  // A line that is typed over holds the reader's own values again.
  const moved = settings.moved.flatMap((cell) =>
    followKey(cell.key)
      .filter((key) => after[lineOfKey(key) - 1] === before[lineOfKey(cell.key) - 1])
      .map((key) => ({ ...cell, key })),
  );
  const headerLine = (settings.headerLine && follow(settings.headerLine)) ?? (settings.grid ? 0 : null);
  return { data, exclude: settings.exclude.flatMap(followKey), moved, headerLine };
}
