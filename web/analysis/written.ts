import type { Engine } from '../engine';
import type { Model, Notation } from '../engine/model-types';
import { numeralsOf, type Printable } from '../format/equation';
import type { Written } from './types';

const subscript = (index: number) => String(index).replace(/./g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)] ?? '');

/** The fitted curve in each notation. `several` is the number of predictors, or 0 where the one is simply x. */
export function writeCurve(engine: Engine, model: Model, equation: Printable, start: number, several: number): Written {
  const named = (name: (place: number) => string) =>
    several ? Array.from({ length: several }, (_, index) => name(index + 1)) : ['x'];
  const symbols = named((place) => `x${subscript(place)}`);
  const print = (notation: Notation, variables: string[], coefficients?: (string | number)[]) =>
    engine.printCurve(model, { notation, variables, coefficients, origin: equation.origin - start });
  return {
    symbols,
    start,
    form: print('text', symbols),
    text: print('text', symbols, numeralsOf(equation)),
    latex: print(
      'latex',
      named((place) => `x_{${place}}`),
      numeralsOf(equation),
    ),
    spreadsheet: print(
      'spreadsheet',
      symbols.map((_, index) => `{${index}}`),
      equation.coefficients.map(({ value }) => value),
    ),
  };
}
