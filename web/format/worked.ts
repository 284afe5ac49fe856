// Worked sums that hold as they are printed: whoever keys in the printed numbers gets the printed result.
import { digitsFor, fixed, partOf, quantity, score, untypeset } from './numbers';

/** Arithmetic on numbers, or on their printed forms: `[1, '-', [sse, '/', sst]]`. */
export type Term<Leaf = number> =
  Leaf | [Term<Leaf>, '+' | '-' | '×' | '/', Term<Leaf>] | ['square' | 'root', Term<Leaf>];

/** Prints a number, with this many digits more than usual. */
export type Printer = (value: number, extra: number) => string;

export const asQuantity: Printer = (value, extra) => quantity(value, 5 + extra);

/** The 1 of 1 − R², and a count of rows, stay whole. */
export const asScoreOrCount: Printer = (value, extra) =>
  Number.isInteger(value) ? quantity(value, 12) : asScore(value, extra);

export const asScore: Printer = (value, extra) => (extra === 0 ? score(value) : fixed(value, 4 + extra));

/** The denominator is positive, or 0 after a division by 0. */
type Fraction = [top: bigint, bottom: bigint];

const add = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];
const subtract = (left: Fraction, [c, d]: Fraction) => add(left, [-c, d]);
const divide = (left: Fraction, [c, d]: Fraction) => times(left, c < 0n ? [-d, -c] : [d, c]);
const operations = { '+': add, '-': subtract, '×': times, '/': divide };

/** A printed number's exact value, and the worth of its last digit. */
function read(printed: string) {
  const [, whole, decimals = '', power = '0'] = /^(-?\d+)(?:\.(\d+))?(?:e(.+))?$/.exec(untypeset(printed)) ?? [];
  const place = Number(power) - decimals.length;
  const unit: Fraction = place < 0 ? [1n, 10n ** BigInt(-place)] : [10n ** BigInt(place), 1n];
  return { value: times(whole ? [BigInt(whole + decimals), 1n] : [0n, 0n], unit), unit };
}

/** A root is left untaken, and so may stand only at the top of a term. */
function evaluate(term: Term<string>): Fraction {
  if (typeof term === 'string') return read(term).value;
  if (term.length === 3) return operations[term[1]](evaluate(term[0]), evaluate(term[2]));
  const inner = evaluate(term[1]);
  return term[0] === 'square' ? times(inner, inner) : inner;
}

/** Whether the term rounds to the result. */
function holds(term: Term<string>, result: string): boolean {
  const { value, unit } = read(result);
  const half = times(unit, [1n, 2n]);
  const isRoot = Array.isArray(term) && term[0] === 'root';
  const bound = (end: Fraction): Fraction => (!isRoot ? end : end[0] < 0n ? [0n, 1n] : times(end, end));
  const actual = evaluate(term);
  const margins = [subtract(actual, bound(subtract(value, half))), subtract(bound(add(value, half)), actual)];
  return margins.every(([top, bottom]) => top >= 0n && bottom > 0n);
}

function printed(term: Term, print: (value: number) => string): Term<string> {
  if (typeof term === 'number') return print(term);
  return term.length === 3
    ? [printed(term[0], print), term[1], printed(term[2], print)]
    : [term[0], printed(term[1], print)];
}

/** Past this, the digits of a double are noise. */
const mostExtraDigits = 11;

export interface Worked {
  term: Term<string>;
  /** ≈ where no number of digits gives the result, as when huge terms cancel. */
  sign: '=' | '≈';
  result: string;
  /** Prints a number as the term does. */
  print: (value: number) => string;
}

/** The term with the fewest digits that give the result, which is printed already. */
export function worked(term: Term, result: string, printer = asQuantity): Worked {
  const withDigits = (extra: number, sign: Worked['sign']) => {
    const print = (value: number) => printer(value, extra);
    return { term: printed(term, print), sign, result, print };
  };
  for (let extra = 0; extra <= mostExtraDigits; extra++) {
    const attempt = withDigits(extra, '=');
    if (holds(attempt.term, result)) return attempt;
  }
  return withDigits(0, '≈');
}

/** Parts and their whole. Where a digit or two more makes them add up to the very last digit, the whole gets those too. */
export function workedSum(parts: Term, whole: number): Worked {
  const printer: Printer = (value, extra) => partOf(whole / 10 ** extra)(value);
  for (const extra of [0, 1, 2]) {
    const print = (value: number) => printer(value, extra);
    const [term, result] = [printed(parts, print), print(whole)];
    if (subtract(evaluate(term), read(result).value)[0] === 0n) return { term, sign: '=', result, print };
  }
  return worked(parts, printer(whole, 0), printer);
}

/** Two scores with the decimals that tell them apart; null where only rounding does. */
export function apart(first: number, second: number): [string, string] | null {
  const decimals = Math.max(5, digitsFor(1, Math.abs(first - second), 1));
  return first === second || decimals > 12 ? null : [fixed(first, decimals), fixed(second, decimals)];
}
