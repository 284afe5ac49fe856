const superscripts = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Stands where a number is undefined. */
export const noValue = '—';

export const superscript = (power: number) =>
  String(power).replace(/./g, (digit) => (digit === '-' ? '⁻' : (superscripts[Number(digit)] ?? '')));

/** A JavaScript numeral as it is typeset: `-1.5e-7` becomes −1.5×10⁻⁷. */
export const typeset = (numeral: string) =>
  numeral.replace(/e([+-]\d+)$/, (_, power) => `×10${superscript(Number(power))}`).replace('-', '−');

/** The JavaScript numeral that `typeset` was given. */
export const untypeset = (printed: string) =>
  printed
    .replace('×10', 'e')
    .replace(/[−⁻]/g, '-')
    .replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(superscripts.indexOf(digit)));

/** A numeral with these significant digits and no trailing zeros, in exponent form where that reads better. */
export function numeral(value: number, digits: number): string {
  const size = Math.abs(value);
  const exponentForm = (count: number) => value.toExponential(count - 1).replace(/\.?0*e/, 'e');
  if (size === 0) return '0';
  if (size < 1e-4 || size >= 10 ** Math.min(Math.max(digits + 4, 7), 16)) return exponentForm(digits);
  const wholeDigits = Math.floor(Math.log10(size)) + 1;
  return String(Number(value.toPrecision(Math.max(digits, wholeDigits))));
}

export function quantity(value: number | null, digits = 4): string {
  if (value === null || Number.isNaN(value)) return noValue;
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '−∞';
  return typeset(numeral(value, digits));
}

/** The digits that tell a value from its neighbours at this resolution. */
export function digitsFor(value: number, resolution: number, least = 4): number {
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(resolution)) + 1;
  return Number.isFinite(digits) ? Math.min(Math.max(digits, least), 17) : least;
}

/** The error to two digits, and the value to the same place: 8.05 ± 0.10, or (6.02 ± 0.13)×10²³. */
export function withError(value: number, error: number): string {
  const powerOf = (number: number) => Number(number.toExponential(1).split('e')[1]);
  const size = powerOf(Math.max(Math.abs(value), error));
  const shared = size < -3 || size > 6 ? size : 0;
  const place = Math.max(powerOf(error) - 1, size - 14) - shared;
  const print = (number: number) => {
    const scaled = number / 10 ** shared;
    return typeset(
      (place > 0 ? Math.round(scaled / 10 ** place) * 10 ** place : scaled)
        .toFixed(Math.max(-place, 0))
        .replace(/^-(?=[0.]+$)/, ''),
    );
  };
  const pair = `${print(value)} ± ${print(error)}`;
  return shared === 0 ? pair : `(${pair})×10${superscript(shared)}`;
}

/** Prints a number to the place of the whole's fifth digit. */
export const partOf = (whole: number) => (value: number) => quantity(value, digitsFor(value, Math.abs(whole) / 1e4, 2));

/** With these decimals, and never as −0. */
export const fixed = (value: number, decimals: number) => typeset(value.toFixed(decimals).replace(/^-(?=[0.]+$)/, ''));

/** Four decimals, and more where four would make 0.99999 look like 1. */
export function score(value: number | null): string {
  if (value === null || !Number.isFinite(value)) return noValue;
  if (Math.abs(value) >= 1e5) return quantity(value);
  const gap = Math.abs(1 - value);
  let decimals = 4;
  while (gap > 1e-15 && Number(value.toFixed(decimals)) === 1) decimals++;
  return fixed(value, decimals);
}

/** Whether a score is negative as it is printed, so that no sentence calls 0.0000 negative. */
export const isNegative = (value: number | null) => score(value).startsWith('−');

/** A score for a narrow column: one far below 0 gives up its decimals. */
export function briefScore(value: number | null): string {
  if (value === null || value > -10) return score(value);
  return value > -1e5 ? quantity(value, 3) : typeset(value.toExponential(1));
}

/** A share as a percentage that reads 0% or 100% only when it is. */
export function percent(share: number | null, decimals = 1): string {
  if (share === null || !Number.isFinite(share)) return noValue;
  if (Math.abs(share) >= 1e3) return `${quantity(100 * share, 3)}%`;
  let places = decimals;
  const looksWhole = (end: number) =>
    Math.abs(share - end) > 1e-13 && Number((100 * share).toFixed(places)) === 100 * end;
  while (looksWhole(0) || looksWhole(1)) places++;
  return `${quantity(Number((100 * share).toFixed(places)), 15)}%`;
}

export const signedPercent = (share: number) =>
  `${share >= 0.0005 ? '+' : ''}${percent(Math.abs(share) < 0.0005 ? 0 : share, Math.abs(share) >= 1 ? 0 : 1)}`;

export function probability(p: number | null): string {
  return p !== null && p < 1e-300 ? `< ${quantity(1e-300)}` : quantity(p, 3);
}

export const count = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ',');
