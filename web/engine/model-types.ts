import type { RowsAtFault } from './fit-types.js';

export type Model =
  /** b₀ + b₁x + …; without an intercept the coefficients start at b₁. */
  | { kind: 'polynomial'; degree: number; intercept?: boolean }
  /** b₀ + b₁x₁ + … */
  | { kind: 'multiple'; intercept?: boolean }
  /** a + b ln x */
  | { kind: 'logarithmic' }
  /** a·e^(b(x − origin)) and a·x^b. `log` fits a straight line to ln y, as spreadsheets do. */
  | { kind: 'exponential' | 'power'; method?: 'direct' | 'log' }
  /** a·x/(b + x) */
  | { kind: 'saturation' }
  /** a/(1 + e^(−b(x − c))) */
  | { kind: 'logistic' }
  /** d + (a − d)/(1 + (x/c)^b), with b > 0 */
  | { kind: 'dose-response' }
  | FormulaModel;

export interface FormulaModel {
  kind: 'formula';
  /** Such as `A*exp(-x/tau) + C`. */
  formula: string;
  /** The predictors' names, which the formula may use in place of `x`, or of `x1`, `x2`… */
  variables?: readonly string[];
  /** These parameters keep their values, and are not counted as fitted. */
  fixed?: Record<string, number>;
  /** Where to start from. With a start for each parameter that needs one, the fit is the nearest minimum. */
  start?: Record<string, number>;
  /** The formula's first variable is (x − origin)/unit. They are 0 and 1 by default. */
  origin?: number;
  unit?: number;
}

/** What a model can be asked, and what kind of curve it is. */
export interface ModelTraits {
  kind: Model['kind'];
  hasDegree: boolean;
  hasInterceptOption: boolean;
  hasLogMethod: boolean;
  hasFormula: boolean;
  /** It takes several predictors, and has one slope for each. */
  hasSlopePerPredictor: boolean;
  /** It is linear in its parameters whatever its options. */
  isLinear: boolean;
  /** Its equation can measure x from any origin. */
  canShift: boolean;
  /** It rises or falls to a plateau. */
  levelsOff: boolean;
  /** It is best seen on a logarithmic x axis. */
  suitsLogX: boolean;
}

/** A stretch of a formula's text. */
export interface Span {
  position: number;
  length: number;
}

export type FormulaMistake =
  | 'empty'
  | 'unexpected'
  | 'unknown_character'
  | 'missing_value'
  | 'unclosed_bracket'
  | 'unopened_bracket'
  | 'needs_brackets'
  | 'unclear_power'
  | 'unknown_function'
  | 'unknown_column'
  | 'bad_number'
  | 'left_side'
  | 'no_variable'
  | 'too_long'
  | 'too_many_parameters'
  | 'too_deep';

export type FormulaProblem =
  | ({ code: 'bad_formula'; reason: FormulaMistake } & Span)
  /** The data cannot tell these apart, or the one has no effect. */
  | { code: 'redundant_parameters'; names: string[] }
  /** `fixed` or `start` names something that the formula lacks. */
  | { code: 'unknown_parameter'; names: string[] }
  /** The formula has no value in `count` rows, whatever its parameters. `value` is the first one's x. */
  | ({ code: 'undefined_formula'; value: number } & RowsAtFault);

export interface FormulaReading {
  /** The parameters, in order of first appearance. */
  names: string[];
  /** What the formula calls each predictor; empty for one that it leaves out. */
  variables: string[];
  /** Each `log`, which is read as base 10. */
  logs: Span[];
  /** The place among `columns` of the one that the left side names, and of each parameter's namesake; −1 for none. */
  leftColumn: number;
  namesakes: number[];
}

export type Notation = 'text' | 'latex' | 'spreadsheet';

export interface PrintOptions {
  /** `text` by default. */
  notation?: Notation;
  /** What to write for each predictor, as it is. By default there is one, or those that a formula model names. */
  variables?: readonly string[];
  /** Numbers, or numerals such as `'-1.50e-7'`. Without them, the parameters are written by name. */
  coefficients?: readonly (number | string)[];
  /** The `origin` that came with the coefficients. */
  origin?: number;
}

export interface ModelCalls {
  models(): ModelTraits[];
  /** In the order of the coefficients. There is one predictor by default. */
  parameterNames(model: Model, predictors?: number): string[];
  /** Reads a formula without fitting it, over predictors with these names; one by default. `columns` are a table's. */
  readFormula(formula: string, variables?: readonly string[], columns?: readonly string[]): FormulaReading;
  /** The right-hand side of y = … */
  printCurve(model: Model, options?: PrintOptions): string;
}
