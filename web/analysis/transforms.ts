// The computed columns that a column's menu offers, and how definitions follow the columns that they name.
import type { Engine } from '../engine';
import type { Definition } from '../settings/computed';
import { mentionsIn, withMentions } from './computed';
import { withoutUnit } from './names';

/** In each, # stands for the column, or for its unit. */
export const transforms = {
  square: { name: '#²', formula: '#^2', unit: '#²' },
  root: { name: '√#', formula: 'sqrt(#)', unit: '√#' },
  inverse: { name: '1/#', formula: '1/#', unit: '1/#' },
  ln: { name: 'ln #', formula: 'ln(#)', unit: '' },
  log: { name: 'log₁₀ #', formula: 'log10(#)', unit: '' },
};

export type Transform = keyof typeof transforms;

const isWord = (text: string) => /^[\p{L}\p{Nd}_°]+$/u.test(text);
const fill = (pattern: string, text: string) => pattern.replace('#', () => text);

/** The shortest way for a formula to name a column that no other answers to. */
export function mentionOf(names: string[], column: number): string {
  const name = names[column] ?? '';
  const stem = withoutUnit(name);
  const isOnly = (test: (other: string) => boolean) => names.filter(test).length === 1;
  if (isWord(stem) && isOnly((other) => other.split(/\s*[([/（]/)[0] === stem)) return `[${stem}]`;
  return /^[^[\]@][^[\]]*$/.test(name) && isOnly((other) => other === name) ? `[${name}]` : `[@${column + 1}]`;
}

/** `T² (s²)` for `T (s)`. A unit such as m/s is not plain enough to be carried over. */
export function transformed(
  transform: Transform,
  names: string[],
  column: number,
  label = names[column] ?? '',
): Definition {
  const { name, formula, unit } = transforms[transform];
  const stem = withoutUnit(label) || label;
  const own = label.slice(stem.length).trim().slice(1, -1);
  const subject = isWord(stem.replace(/^\[(.*)\]$/, '$1')) || name.includes(' ') ? stem : `(${stem})`;
  return {
    name: fill(name, subject) + (unit && isWord(own) ? ` (${fill(unit, own)})` : ''),
    formula: fill(formula, mentionOf(names, column)),
  };
}

/**
 * The definitions after their table's columns have changed from `before` to `after`, both with the computed ones last.
 * `placeOf` gives each old column's new place, or null where it is gone.
 */
export function followNames(
  engine: Engine,
  definitions: Definition[],
  before: string[],
  after: string[],
  placeOf: (column: number) => number | null,
): Definition[] {
  const names = [...after];
  return definitions.flatMap(({ name, formula }, index) => {
    const own = before.length - definitions.length + index;
    const place = placeOf(own);
    if (place === null) return [];
    const mentions = mentionsIn(engine, formula, before, own);
    if (!Array.isArray(mentions)) return { name: names[place] ?? name, formula };

    // A name that the menu made is made again.
    const source = mentions[0]?.column ?? 0;
    const made = (Object.keys(transforms) as Transform[]).find(
      (kind) => transformed(kind, before, source).name === name,
    );
    const moved = placeOf(source);
    if (made && moved !== null && names[moved] && names[place] === name)
      names[place] = transformed(made, names, moved).name;

    const follow = (column: number, old: string) => {
      const now = placeOf(column);
      if (now === null) return `[${(before[column] ?? '').replace(/[[\]]/g, '')}?]`;
      const asBefore = mentionsIn(engine, old, names, place);
      return Array.isArray(asBefore) && asBefore.length === 1 && asBefore[0]?.column === now
        ? old
        : mentionOf(names, now);
    };
    return { name: names[place] ?? name, formula: withMentions(formula, mentions, follow) };
  });
}
