import type { Equation, Model } from '../engine/fit-types';
import { digitsFor, numeral, superscript, typeset } from './numbers';

/** How one language writes the parts of a formula. */
export interface Notation {
  /** From a JavaScript numeral without its sign. */
  number(numeral: string): string;
  minus: string;
  /** Between terms. */
  space: string;
  times(coefficient: string, factor: string): string;
  fraction(top: string, bottom: string): string;
  power(base: string, exponent: string): string;
  exp(argument: string): string;
  ln(argument: string): string;
}

/** Writes x for 1·x. A spreadsheet keeps the 1, because it would read -A2^2 as (-A2)^2. */
const withoutOne =
  (times: Notation['times']): Notation['times'] =>
  (coefficient, factor) =>
    /^[-−]?1$/.test(coefficient) ? coefficient.slice(0, -1) + factor : times(coefficient, factor);

export const textNotation: Notation = {
  number: typeset,
  minus: '−',
  space: ' ',
  times: withoutOne(
    (coefficient, factor) => `${coefficient}${/^[x(]/.test(factor) && !coefficient.includes('×') ? '' : '·'}${factor}`,
  ),
  fraction: (top, bottom) => `${top}/${/^[\d.]+$/.test(bottom) ? bottom : `(${bottom})`}`,
  power: (base, exponent) =>
    /^\d+$/.test(exponent)
      ? base + superscript(Number(exponent))
      : `${base}^${/^[\d.]+$/.test(exponent) ? exponent : `(${exponent})`}`,
  exp: (argument) => `exp(${argument})`,
  ln: (argument) => `ln(${argument})`,
};

export const latexNotation: Notation = {
  number: (numeral) => numeral.replace(/e([+-]\d+)$/, (_, power) => `\\times 10^{${Number(power)}}`),
  minus: '-',
  space: ' ',
  times: withoutOne((coefficient, factor) => `${coefficient}\\,${factor}`),
  fraction: (top, bottom) => `\\frac{${top}}{${bottom}}`,
  power: (base, exponent) => `${base.replace(/^\((\\frac.*)\)$/, '\\left($1\\right)')}^{${exponent}}`,
  exp: (argument) => `e^{${argument}}`,
  ln: (argument) => `\\ln(${argument})`,
};

export const spreadsheetNotation: Notation = {
  number: (numeral) => numeral.toUpperCase(),
  minus: '-',
  space: '',
  times: (coefficient, factor) => `${coefficient}*${factor}`,
  fraction: (top, bottom) => `${top}/(${bottom})`,
  power: (base, exponent) => `${base}^${/^\d+$/.test(exponent) ? exponent : `(${exponent})`}`,
  exp: (argument) => `EXP(${argument})`,
  ln: (argument) => `LN(${argument})`,
};

/** The curve's coefficients, each with the digits that it is printed to. */
export interface Printable {
  coefficients: { value: number; digits: number }[];
  origin: number;
}

/** The size of what the curve is fitted to: a quarter of y's range, and the typical residual. */
interface Spread {
  size: number;
  rmse: number;
}

/** The coefficients, with 0 for each whose whole effect is below the rounding of the others'. */
function cleanCoefficients({ coefficients, sensitivities }: Equation, { size }: Spread): number[] {
  const effects = coefficients.map((value, index) => Math.abs(value * (sensitivities[index] ?? 1)));
  const dust = Math.min(1e-14 * Math.max(...effects), size > 0 ? 1e-10 * size : Number.POSITIVE_INFINITY);
  return coefficients.map((value, index) => ((effects[index] ?? 1) < dust ? 0 : value));
}

/** Enough digits that the printed curve stays within a small part of the residuals' size from the true one. */
function toPrintable(equation: Equation, spread: Spread): Printable {
  const { size, rmse } = spread;
  const tolerance = Math.max(Math.min(1e-3 * size, 0.02 * rmse), 1e-6 * size) / equation.coefficients.length;
  const coefficients = cleanCoefficients(equation, spread).map((value, index) => ({
    value,
    digits: size > 0 ? digitsFor(value, (2 * tolerance) / (equation.sensitivities[index] ?? 1)) : 15,
  }));
  return { coefficients, origin: equation.origin };
}

/** The plain form, unless the centred one spares it many digits or is called for, as it is by dates. */
export function chooseForm(
  plain: Equation,
  centered: Equation | null,
  spread: Spread,
  preferCentered: boolean,
): Printable {
  const longest = ({ coefficients }: Printable) => Math.max(...coefficients.map(({ digits }) => digits));
  const first = toPrintable(plain, spread);
  if (!centered) return first;
  const second = toPrintable(centered, spread);
  const isUnwieldy = longest(first) > 7 && longest(first) > longest(second) + 1;
  const isExtreme =
    plain.origin !== 0 || plain.coefficients.some((value) => Math.abs(Math.log10(Math.abs(value) || 1)) > 30);
  return preferCentered || isUnwieldy || (isExtreme && longest(second) <= longest(first) + 2) ? second : first;
}

export const atFullPrecision = ({ coefficients, origin }: Printable): Printable => ({
  coefficients: coefficients.map(({ value }) => ({ value, digits: 17 })),
  origin,
});

/** The right-hand side of y = …, with these names for the predictors. */
export function writeCurve(
  model: Model,
  { coefficients, origin }: Printable,
  names: string[],
  notation: Notation,
): string {
  const { minus, space, times, fraction, power, exp, ln } = notation;
  type Coefficient = Printable['coefficients'][number];
  const zero: Coefficient = { value: 0, digits: 1 };
  const negated = ({ value, digits }: Coefficient): Coefficient => ({ value: -value, digits });
  const size = ({ value, digits }: Coefficient) =>
    notation.number(digits < 17 ? numeral(Math.abs(value), digits) : String(Math.abs(value)));
  const signed = (number: Coefficient) => (number.value < 0 ? minus : '') + size(number);
  const plus = (number: Coefficient, factor = '') => {
    if (number.value === 0) return '';
    const term = factor ? times(size(number), factor) : size(number);
    return `${space}${number.value < 0 ? minus : '+'}${space}${term}`;
  };
  const sum = (terms: [Coefficient, string][]) => {
    const [[first, factor] = [zero, ''], ...rest] = terms.filter(([{ value }]) => value !== 0);
    return (factor ? times(signed(first), factor) : signed(first)) + rest.map((term) => plus(...term)).join('');
  };

  const [x = 'x'] = names;
  const shifted = (by: Coefficient) => (by.value === 0 ? x : `(${x}${plus(negated(by))})`);
  const u = shifted({ value: origin, digits: 17 });
  const [a = zero, b = zero, c = zero, d = zero] = coefficients;
  switch (model.kind) {
    case 'polynomial': {
      const raised = (exponent: number) => (exponent > 1 ? power(u, String(exponent)) : exponent === 1 ? u : '');
      const factor = (index: number) => {
        if (model.intercept !== false) return raised(index);
        return origin === 0 ? raised(index + 1) : index === 0 ? x : times(x, raised(index));
      };
      return sum(coefficients.map((number, index): [Coefficient, string] => [number, factor(index)]).reverse());
    }
    case 'multiple': {
      const factors = model.intercept === false ? names : ['', ...names];
      return sum(coefficients.map((number, index) => [number, factors[index] ?? '']));
    }
    case 'logarithmic':
      return sum([
        [a, ''],
        [b, ln(x)],
      ]);
    case 'exponential':
      return times(signed(a), exp(times(signed(b), u)));
    case 'power':
      return times(
        signed(a),
        power(origin === 0 ? x : `(${fraction(x, signed({ value: origin, digits: 17 }))})`, signed(b)),
      );
    case 'saturation':
      return fraction(times(signed(a), x), x + plus(b));
    case 'logistic':
      return fraction(signed(a), `1${space}+${space}${exp(times(signed(negated(b)), shifted(c)))}`);
    case 'dose-response': {
      const curve = fraction(
        `(${signed(a)}${plus(negated(d))})`,
        `1${space}+${space}${power(`(${fraction(x, signed(c))})`, signed(b))}`,
      );
      return `${signed(d)}${space}+${space}${curve}`;
    }
  }
}
