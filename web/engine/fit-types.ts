import type { FormulaProblem, Model } from './model-types.js';

/** NaN (or null) is a missing value. */
export type Values = ArrayLike<number | null>;

/** An undefined statistic is null, and a note says why. */
export type Statistic = number | null;

export type WeightRule = '1/x' | '1/x2' | '1/y' | '1/y2';

/**
 * The fit minimises Σw·e². Standard deviations give w = 1/σ². They only say how the rows compare, unless
 * `absolute` takes them at face value, as error bars.
 */
export type Weights = Values | WeightRule | { standardDeviations: Values; absolute?: boolean };

/** The numbers in a request's `roles`. Only training rows are fitted. */
export const Role = { training: 0, test: 1, excluded: 2 } as const;

export interface Rows {
  y: Values;
  weights?: Weights;
  /** One `Role` for each row; every row is a training row by default. */
  roles?: ArrayLike<number>;
}

export interface FitRequest extends Rows {
  /** One column, or for `multiple` and `formula` an array of columns. */
  x: Values | readonly Values[];
  model: Model;
}

export interface CrossValidationOptions {
  /** Seeded k-fold instead of leave-one-out. */
  folds?: number;
  seed?: number;
}

export interface IntervalOptions {
  /** 0.95 by default. */
  confidence?: number;
  /** The new point's weight. A weight rule supplies its own; a column of weights cannot. */
  weight?: number;
}

export interface InversionOptions extends IntervalOptions {
  /** The readings' own σ: one for them all, or one for each. It replaces `weight`, unless one is missing or all are 0. */
  standardDeviations?: number | Values;
}

export type UndefinedReason =
  | 'constant_y'
  | 'constant_x'
  | 'constant_predictions'
  | 'no_residual_freedom'
  | 'leverage_one'
  | 'perfect_fit'
  | 'refit_failed'
  | 'needs_weight'
  | 'zero_median'
  | 'too_few_rows'
  | 'not_ordinary'
  | 'only_rounding'
  | 'fixed'
  | 'out_of_range';

/** Rows count from 0, in the order given. */
export type FitNote =
  /** The fields that are null, and why. */
  | { code: UndefinedReason; fields: string[] }
  | { code: 'rows_left_out'; reason: 'missing' | 'zero_weight'; count: number; firstRow: number }
  | { code: 'sweep_stopped'; degree: number }
  | { code: 'extrapolation' }
  /** Some point asked for is missing, or lies where the curve has no finite value. */
  | { code: 'no_value' };

/** The rows that a refusal is about: the first, their number, and the first 200. */
export interface RowsAtFault {
  row: number;
  count: number;
  rows: number[];
}

export type FitProblem =
  | { code: 'too_few_rows'; n: number; needed: number }
  /** `maxDegree` is the highest that would fit, for a polynomial; it may be 0. */
  | { code: 'too_few_distinct_x'; distinct: number; needed: number; maxDegree?: number }
  /** This predictor, from 0, is constant or a combination of those before it. */
  | { code: 'collinear_predictors'; column: number; constant: boolean }
  | ({ code: 'non_positive_x' | 'non_positive_y'; value: number } & RowsAtFault)
  /** y is flat, the least error is at a corner, the curve becomes a step between rows, or a parameter has no bound. */
  | { code: 'no_convergence'; reason: 'flat' | 'corner' | 'step' | 'unbounded' }
  | FormulaProblem
  /** The answer does not fit in a double. */
  | { code: 'out_of_range' };

/** Sums and means are weighted where there are weights. */
export interface Variation {
  n: number;
  meanY: number;
  sst: number;
  ssr: number;
  sse: number;
  /** SST − SSR − SSE = 2Σe(ŷ − ȳ); exactly 0 for linear least squares with an intercept. */
  remainder: number;
  r2: Statistic;
  squaredCorrelation: Statistic;
  rmse: number;
  /** Equal to R² only where the sums add up. */
  ssrOverSst: Statistic;
  /** The errors are only rounding, so SSE, RMSE, MAE and the remainder stand for 0. */
  isExact: boolean;
  /** The predictions differ from y's mean only by rounding, so SSR stands for 0. */
  isFlat: boolean;
  /** SST = SSR + SSE, to within rounding. */
  addsUp: boolean;
  notes: FitNote[];
}

export interface Fit extends Variation {
  /** Linear least squares on y with an intercept, for which SST = SSR + SSE and R² = r². */
  isOrdinary: boolean;
  /** How many parameters were fitted. Fixed ones do not count. */
  k: number;
  /** Of the coefficients. */
  names: string[];
  coefficients: number[];
  origin: number;
  standardErrors: Statistic[];
  /** The signed correlation of x and y. Null for several predictors. */
  pearsonR: Statistic;
  adjustedR2: Statistic;
  uncenteredR2: Statistic;
  logScaleR2: Statistic;
  residualStandardError: Statistic;
  /** R's AIC, corrected for few rows. It is on y's own scale, so it compares any fits of the same rows and weights. */
  aicc: Statistic;
  /**
   * These four are null unless σ is `absolute`. `standardErrors` then come from σ alone, and these are rescaled by the
   * scatter.
   */
  scatterStandardErrors: Statistic[] | null;
  chiSquared: Statistic;
  reducedChiSquared: Statistic;
  /** The chance of a χ² at least this large. */
  chiSquaredPValue: Statistic;
}

/** One value for each row of the request; NaN where a row has none. */
export interface Predictions {
  /** Also for test and excluded rows. */
  fitted: Float64Array;
  residuals: Float64Array;
}

/** One value for each row of the request; NaN unless the row was fitted. */
export interface Influence {
  leverage: Float64Array;
  cooksDistance: Float64Array;
}

export interface CrossValidation {
  q2: Statistic;
  press: Statistic;
  /** Null for leave-one-out. Curves change to 10 folds where leave-one-out would be slow. */
  folds: number | null;
  notes: FitNote[];
}

export interface AnovaRow {
  sumOfSquares: number;
  degreesOfFreedom: number;
  meanSquare: Statistic;
}

export interface Inference {
  tValues: Statistic[];
  pValues: Statistic[];
  lowerBounds: Statistic[];
  upperBounds: Statistic[];
  /** On ln y for the `log` method; null for curves that are not linear in their parameters. */
  anova: { regression: AnovaRow; residual: AnovaRow; total: AnovaRow; uncentered: boolean } | null;
  fStatistic: Statistic;
  fPValue: Statistic;
  aic: Statistic;
  bic: Statistic;
  /** One for each predictor of `multiple`; otherwise null. */
  standardizedCoefficients: Statistic[] | null;
  vif: Statistic[] | null;
  /** R² of unrelated data, Beta((k − 1)/2, (n − k)/2), for linear least squares on y with an intercept. */
  chance: { mean: number; percentile95: number; r2: number[]; density: number[] } | null;
  notes: FitNote[];
}

export interface Definitions {
  /** The nine definitions of Kvålseth (1985). */
  kvalseth: Statistic[];
  notes: FitNote[];
}

/** For the R² of the true curve at these x. It holds only for a fit that `isOrdinary`. */
export interface R2Interval {
  r2Lower: Statistic;
  r2Upper: Statistic;
  notes: FitNote[];
}

/** Whether the points bend away from the curve. */
export interface Pattern {
  patternPValue: Statistic;
  /** The share of SSE that the bend accounts for. Below about 0.05 it is lost in the scatter, whatever p is. */
  bendShare: Statistic;
  /** The curve was tested against the mean at each x, and not against a smooth. */
  isLackOfFit: boolean;
  notes: FitNote[];
}

/** All are null unless the model is a polynomial of degree 1, or `multiple` with one predictor. */
export interface DetectionLimits {
  /** 3.3 s/|b| and 10 s/|b|, in x's units. */
  detectionLimit: Statistic;
  quantitationLimit: Statistic;
  /** s: the standard deviation of one reading of the standard nearest x = 0. */
  standardDeviation: Statistic;
  /** b. */
  slope: Statistic;
  notes: FitNote[];
}

export interface Diagnosis
  extends Fit,
    Predictions,
    Influence,
    CrossValidation,
    Inference,
    R2Interval,
    Pattern,
    Definitions {
  mae: number;
}

/** One value for each point asked for; NaN where the curve or its band is undefined. */
export interface Bands {
  fitted: Float64Array;
  confidenceLower: Float64Array;
  confidenceUpper: Float64Array;
  predictionLower: Float64Array;
  predictionUpper: Float64Array;
  /** 1 where a predictor lies outside the range of the training rows. */
  extrapolated: Uint8Array;
  notes: FitNote[];
}

export interface Inversion {
  /** The mean of the readings, and how many were not missing. */
  y: number;
  readings: number;
  /** Each x in the data's range that gives this y, or else the nearest outside it; empty when there is none. */
  solutions: {
    x: number;
    /** Where the prediction band crosses y: ±Infinity on an unbounded side, null without a band. */
    lower: Statistic;
    upper: Statistic;
    extrapolated: boolean;
  }[];
  notes: FitNote[];
}

export interface ScoreRequest {
  observed: Values;
  predicted: Values;
  weights?: Values;
}

export interface Score extends Variation {
  correlation: Statistic;
  biasLoss: Statistic;
  scaleLoss: Statistic;
  mae: number;
  meanPredicted: number;
  /** Standard deviations over n. */
  sdY: number;
  sdPredicted: number;
  /** The same over n − 1, as a spreadsheet's STDEV gives them. Null for one row. */
  sampleSdY: number | null;
  sampleSdPredicted: number | null;
}

/** One value for each row of the request; NaN where a row has none. */
export interface RowScores {
  residuals: Float64Array;
  /** In standard deviations from the mean, both of the training rows. */
  zObserved: Float64Array;
  zPredicted: Float64Array;
}

export interface SweepRequest extends Rows, CrossValidationOptions {
  x: Values;
  maxDegree: number;
  intercept?: boolean;
}

export interface Sweep {
  /** `testR2` is null without test rows. */
  degrees: { degree: number; r2: Statistic; adjustedR2: Statistic; q2: Statistic; testR2: Statistic }[];
  /** The highest Q²; the lowest degree wins a tie within rounding. */
  bestDegree: number | null;
  bestAdjustedDegree: number | null;
  notes: FitNote[];
}

export interface SimulationRequest {
  /** Over x from 0 to 10, each with a standard deviation near 10. */
  curve: 'line' | 'quadratic' | 'cubic' | 'sine';
  n: number;
  /** Standard deviation of the normal noise. */
  noise: number;
  seed: number;
}

export interface Simulation {
  x: Float64Array;
  y: Float64Array;
  /** y without its noise. */
  truth: Float64Array;
}

/** The curve as it is printed. */
export interface Equation {
  /** Of powers of (x − origin) for a polynomial, times x without an intercept. */
  coefficients: number[];
  origin: number;
  /** The most that a unit change in each coefficient moves the curve, over the range of the data. */
  sensitivities: number[];
}

/** One fitted model, to be asked many questions. It lives only inside `withRegression`. */
export interface Regression {
  summary(): Fit;
  predictions(): Predictions;
  /** The weight of each row, test rows included; null without weights. */
  weights(): Float64Array | null;
  influence(): Influence;
  /** Mean absolute error of the training rows. */
  mae(): number;
  crossValidate(options?: CrossValidationOptions): CrossValidation;
  inference(confidence?: number): Inference;
  r2Interval(confidence?: number): R2Interval;
  pattern(): Pattern;
  detectionLimits(): DetectionLimits;
  kvalseth(): Definitions;
  predict(at: FitRequest['x'], options?: IntervalOptions): Bands;
  /** x from one reading, or from the mean of several readings of one sample. */
  invert(y: number | Values, options?: InversionOptions): Inversion;
  /** For these rows, the x that the curve gives for their y (the nearest to their own) and its error relative to x. */
  backCalculate(rows: ArrayLike<number>): { x: Float64Array; relativeError: Float64Array };
  /** Standardized residuals against normal quantiles, in order, thinned to `limit` with the tails kept. */
  normalQuantiles(limit: number): { rows: Uint32Array; theoretical: Float64Array; sample: Float64Array };
  /** `origin` re-centres a polynomial or an exponential; other models ignore it. */
  equation(origin?: number): Equation;
}

export interface DiagnoseOptions extends CrossValidationOptions {
  /** Of the intervals of the coefficients and of R²; 0.95 by default. */
  confidence?: number;
}

export interface SplitRequest {
  roles: ArrayLike<number>;
  /** From 0 to 1. It is rounded to whole rows, and any share above 0 gives at least one. */
  testShare: number;
  seed: number;
}

/** All are synchronous, return plain data, and throw an `R2Error` where there is no result. */
export interface FitCalls {
  /** The summary; nothing per row. */
  fit(request: FitRequest): Fit;
  /** The summary, and everything that needs work on each row. */
  diagnose(request: FitRequest & DiagnoseOptions): Diagnosis;
  predict(request: FitRequest & IntervalOptions & { at: FitRequest['x'] }): Bands;
  /** Polynomials of degree 1 to `maxDegree`, or as far as the data allows. */
  sweep(request: SweepRequest): Sweep;
  /** Compares given predictions with observations; nothing is fitted. */
  score(request: ScoreRequest): Score;
  /** The same comparison, row by row. */
  scoreRows(request: ScoreRequest & Pick<Rows, 'roles'>): RowScores;
  /** Fits once for many questions. The regression is freed when `use` returns. Calls may nest. */
  withRegression<T>(request: FitRequest, use: (regression: Regression) => T): T;
  simulate(request: SimulationRequest): Simulation;
  /** Standard normal numbers. A longer column starts with the shorter one. */
  normalNoise(request: { n: number; seed: number }): Float64Array;
  /** The roles, with a share of the training rows made test rows. */
  splitRows(request: SplitRequest): Uint8Array;
  /** The size of the WASM memory, which grows to the largest job so far. */
  memoryBytes(): number;
}
