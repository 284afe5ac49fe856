import type { CrossValidationOptions, FitNote, FitRequest, Rows, Statistic, Values } from './fit-types.js';
import type { Model } from './model-types.js';

export interface SeriesRequest {
  /** Two or more, with the same predictors and the same kind of weights. */
  series: readonly Omit<FitRequest, 'model'>[];
  model: Model;
}

/** The extra-sum-of-squares F test. A small p says that a curve for each series fits better than one for all. */
export interface SeriesComparison {
  fStatistic: Statistic;
  pValue: Statistic;
  numeratorFreedom: number;
  denominatorFreedom: number;
  /** On ln y for the `log` method. */
  separateSse: number;
  commonSse: number;
  notes: FitNote[];
}

/** One entry for each distinct x of the training rows, in rising order. */
export interface Replicates {
  x: Float64Array;
  means: Float64Array;
  /** Over n − 1, and so NaN for a single reading. */
  standardDeviations: Float64Array;
  counts: Uint32Array;
}

export interface SelectionRequest extends Rows, CrossValidationOptions {
  /** Each is one column, or an array of columns that enter together, as a text column's indicators do. */
  terms: readonly FitRequest['x'][];
  intercept?: boolean;
}

export interface SelectionStep {
  /** The place among `terms` of the one that was added. */
  term: number;
  /** How many coefficients the fit now has. A column that earlier ones make up has none. */
  k: number;
  r2: Statistic;
  adjustedR2: Statistic;
  q2: Statistic;
  /** Null without test rows. */
  testR2: Statistic;
}

export interface Selection {
  /** Every step uses the same rows: those that have a value for every term. */
  n: number;
  steps: SelectionStep[];
  /** Terms that could add nothing. */
  skipped: { term: number; reason: 'constant' | 'collinear' | 'too_few_rows' }[];
  /** How many steps give the highest Q², and the highest adjusted R². The fewest win a tie. */
  bestCount: number | null;
  bestAdjustedCount: number | null;
  notes: FitNote[];
}

export interface ComparisonCalls {
  /** It is refused if some series, or all of them together, cannot be fitted. */
  compareSeries(request: SeriesRequest): SeriesComparison;
  replicates(request: { x: Values } & Omit<Rows, 'weights'>): Replicates;
  /** Multiple regression on more and more terms, each time adding the one that raises R² most. */
  selectForward(request: SelectionRequest): Selection;
}
