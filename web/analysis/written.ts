import type { Engine } from '../engine';
import type { Model, Notation } from '../engine/model-types';
import { numeralsOf, type Printable } from '../format/equation';
import type { Written } from './types';

/** The fitted curve in each notation, with a gap for each predictor. */
export function writeCurve(
  engine: Engine,
  model: Model,
  equation: Printable,
  start: number,
  predictors: number,
): Written {
  const variables = Array.from({ length: predictors }, (_, index) => `#${index}#`);
  const print = (notation: Notation, coefficients?: (string | number)[]) =>
    engine.printCurve(model, { notation, variables, coefficients, origin: equation.origin - start });
  return {
    predictors,
    start,
    form: print('text'),
    text: print('text', numeralsOf(equation)),
    latex: print('latex', numeralsOf(equation)),
    spreadsheet: print(
      'spreadsheet',
      equation.coefficients.map(({ value }) => value),
    ),
  };
}
