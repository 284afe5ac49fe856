import type { Equation } from '../engine/fit-types';
import { digitsFor, numeral } from './numbers';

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
  const dust = Math.min(
    1e-14 * Math.max(...effects.filter(Number.isFinite)),
    size > 0 ? 1e-10 * size : Number.POSITIVE_INFINITY,
  );
  return coefficients.map((value, index) => ((effects[index] ?? 1) < dust ? 0 : value));
}

/** Enough digits that the printed curve stays within a small part of the residuals' size from the true one. */
function toPrintable(equation: Equation, spread: Spread): Printable {
  const { size, rmse } = spread;
  const tolerance = Math.max(Math.min(1e-3 * size, 0.02 * rmse), 1e-6 * size) / equation.coefficients.length;
  const coefficients = cleanCoefficients(equation, spread).map((value, index) => ({
    value,
    // A fixed parameter has no sensitivity, and is printed as it was given.
    digits:
      size > 0 && !Number.isNaN(equation.sensitivities[index])
        ? digitsFor(value, (2 * tolerance) / (equation.sensitivities[index] ?? 1))
        : 15,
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

export const numeralsOf = ({ coefficients }: Printable) =>
  coefficients.map(({ value, digits }) => (digits < 17 ? numeral(value, digits) : String(value)));
