import type { Replicates, SeriesComparison } from '../engine/comparison-types';
import type { Problem } from '../engine/error';
import type {
  Bands,
  CrossValidation,
  Definitions,
  Fit,
  Inference,
  Inversion,
  Pattern,
  R2Interval,
  Regression,
  Score,
  Sweep,
} from '../engine/fit-types';
import type { FormulaReading, Model } from '../engine/model-types';
import type { Column } from '../engine/table-types';
import type { TimeUnit } from '../format/dates';
import type { Printable } from '../format/equation';
import type { Scale } from '../format/values';
import type { columnKeys, Settings } from '../settings';
import type { ModelChoice, ModelName } from '../settings/models';
import type { Answer } from './answers';
import type { Calibration } from './calibration';
import type { Computed } from './computed';
import type { Concealed } from './conceal';
import type { ExtendedTable } from './extend';
import type { Limits } from './limits';
import type { Models } from './models';
import type { Rivals } from './rivals';
import type { Steps } from './steps';
import type { Unknowns } from './unknowns';

/** What the worker is told on each change; the text goes only when it is new. */
export type Options = Omit<Settings, 'data'>;

export type ColumnSetting = Exclude<(typeof columnKeys)[number], 'shownY'> | 'errors';

/** A setting names a column that the table lacks, or one that cannot serve. */
export interface ColumnProblem {
  code: 'unknown_column' | 'text_column' | 'too_many_labels' | 'too_many_levels';
  setting: ColumnSetting;
  ref: string;
}

/** A problem that names a row also has its line, and the keys that leave out every row like it. */
export type PageProblem = (
  | Problem
  | ColumnProblem
  | { code: 'other_y'; column: number }
  | {
      code:
        | 'no_numbers'
        | 'no_table_pasted'
        | 'computed_column'
        | 'no_weight_column'
        | 'no_error_bars'
        | 'no_limit'
        | 'engine_failed';
    }
) & {
  line?: number;
  rowKeys?: string[];
};

/** The first 200 of `count`. */
export interface Lines {
  count: number;
  lines: number[];
}

export interface ColumnSummary {
  name: string;
  kind: Column['kind'];
  isEmpty: boolean;
  /** Whether its values have uncertainties. */
  hasErrors?: boolean;
  computed?: Pick<Computed, 'formula' | 'problem' | 'sources'> & { undefinedLines: Lines };
  /** How a setting names this column. */
  ref: string;
  /** Its different values, where they are few enough to be labels. */
  levels: string[] | null;
  scale: Scale;
  /** How the first release named it, where a comment's mark had moved the names along. */
  formerRef?: string;
}

export interface TableSummary extends Pick<ExtendedTable, 'rowCount' | 'notes' | 'layout' | 'bars'> {
  columns: ColumnSummary[];
  preview: { line: number; cells: (number | string)[] }[];
}

/** The index that stands for the row number, which serves as x where no column does. */
export const rowNumber = -1;

/** A text column among the predictors. */
export interface Category {
  column: number;
  levels: string[];
  baseline: string | null;
}

/** What one coefficient multiplies: a column, or the indicator of one of its levels. */
export interface Term {
  column: number;
  level?: string;
}

/** The settings' choices, with all that they left open decided. Columns are indices. */
export interface Selection {
  model: ModelName;
  /** Whether the model has one x, and so a curve to draw over it. */
  hasOneX: boolean;
  x: number[];
  /** Those of x that are text. */
  categories: Category[];
  /** The y column on show or, where they are pooled, the first. */
  y: number;
  /** Every y column, as they were chosen. */
  ys: number[];
  /** Whether there are several, and they are replicates of one series. */
  isPooled: boolean;
  /** Columns whose names suggest that they and y are replicates. */
  replicates: number[];
  weighting: Settings['weights'];
  /** The column that the weighting reads. Null where it reads none, or y's own uncertainties. */
  weights: number | null;
  groups: { column: number; level: string; levels: string[] } | null;
  split: { kind: 'none' | 'random' } | { kind: 'column'; column: number; testLabel: string };
  /** Two columns whose names suggest that one predicts the other. */
  predictions: { observed: number; predicted: number } | null;
  /** With this, the rest is only what would be chosen in that column's place. */
  problem: ColumnProblem | null;
}

export interface Range {
  min: number;
  max: number;
}

/** One reading of y. */
export interface Point {
  /** Its place among the rows of its own fit. */
  index: number;
  /** Its cell in the table. */
  row: number;
  column: number;
  line: number;
  /** Names it in the `exclude` setting. */
  key: string;
  role: number;
  /** The first predictor. */
  x: number;
  y: number;
  /** Their uncertainties; NaN where they have none. */
  xError: number;
  yError: number;
  /** NaN without a fit. */
  fitted: number;
  residual: number;
}

/** The rows as they are drawn: all of them, or a sample with the extremes. */
export interface Scatter {
  points: Point[];
  /** Where the training points are to be drawn as mean ± SD. */
  means: Replicates | null;
  counts: { training: number; test: number; excluded: number; incomplete: number };
  /** Rows that are in no group, having no label. */
  unlabelled: Lines;
  /** Rows that a fit with error bars cannot use, having none. */
  withoutBars: Lines;
  /** One for each predictor that is fitted, and the levels that the training rows have. */
  terms: Term[];
  categories: Category[];
  xRange: Range;
  isOverDates: boolean;
  /** Whether x is dates or clock times. */
  isOverTime: boolean;
  logX: boolean;
  /** Whether every x is 0 or more, and some are above. */
  canLogX: boolean;
  /** The smallest x that a log axis can place. */
  positiveMin: number;
  /** Where the reader has set the ends of the x axis, to which the curve then runs. */
  xLimits: Limits | null;
}

export interface Curve {
  x: Float64Array;
  y: Float64Array;
}

/** The right-hand side of y = …, in each notation. `#0#`, `#1#`… stand for the predictors. */
export interface Written {
  predictors: number;
  /** The day that x counts from, where it is dates. */
  start: number;
  /** With the parameters' names in place of their values. */
  form: string;
  text: string;
  latex: string;
  spreadsheet: string;
}

/** How a formula counts dates or times: its x is (value − origin)/unit. */
export interface Counting {
  origin: number;
  unit: number;
  /** `leading` is whatever stands before the colon of an a:bb. */
  name: TimeUnit | 'leading';
}

/** A fit with its curve as it is printed. */
export interface Printed {
  model: Model;
  summary: Fit;
  equation: Printable;
  written: Written;
  /** Whether x appears only as (x − origin), so that it may simply be counted from the origin. */
  isShifted: boolean;
}

export interface Fitted extends Printed {
  validation: CrossValidation;
  r2Interval: R2Interval;
  /** Null in the views that do not speak of it. */
  pattern: Pattern | null;
  /** The same test with weights of 1/x², where the points of a short table seem to bend. */
  weightedPattern: Pattern | null;
  /** Null for several predictors. */
  curve: (Curve & { bands: Bands }) | null;
  /** For each of the scatter's points, the x that the curve gives for its y. */
  readBack: ReturnType<Regression['backCalculate']> | null;
  /** An exponential or power curve by the other method, where that works. */
  otherMethod: Fit | null;
}

/** Scores of the training rows and of the test rows. */
export interface Scores {
  training: Score | null;
  test: Score | null;
}

export interface Panel extends Printed {
  /** Null for several predictors. */
  curve: Curve | null;
}

/** What sets one series apart from the others. */
export interface SeriesKey {
  /** Its group's label; empty without groups. */
  level: string;
  /** Its y column or, where they are pooled, the first. */
  column: number;
}

/** One of several series. It has a panel, or else the problem that kept it from being fitted. */
export interface SeriesFit extends SeriesKey, Pick<Scatter, 'terms' | 'categories'> {
  isOnShow: boolean;
  panel: Panel | null;
  problem: PageProblem | null;
  /** Null where there are too many series to draw this one. */
  scatter: Scatter | null;
}

/** The curve's y at the predictors' values that the reader asks about, or else in the middle of the data. */
export interface Prediction {
  atX: number[];
  bands: Bands;
}

export interface Report {
  inference: Inference;
  /** For the coefficients of the printed equation. */
  uncertainty: Inference & Pick<Fit, 'standardErrors' | 'scatterStandardErrors'>;
  definitions: Definitions;
  /** One for each of the scatter's points. */
  rows: { leverage: number; cooksDistance: number }[];
  quantiles: { row: number; column: number; line: number; theoretical: number; sample: number }[];
  /** The y for which x is sought. */
  atY: number;
  inversion: Inversion | null;
}

/** Each part is there when the view needs it and the steps before it succeeded. */
export interface Analysis {
  problem?: PageProblem;
  table?: TableSummary;
  selection?: Selection;
  scatter?: Scatter;
  fit?: Fitted;
  prediction?: Prediction;
  scores?: Scores;
  /** Every series, where there are several and the view shows them. */
  series?: SeriesFit[];
  /** Of those that could be fitted. Null where they are fewer than two, or no one curve can be fitted to them all. */
  comparison?: SeriesComparison | null;
  /** What was understood of a typed formula. */
  formula?: FormulaReading & { latex: string; counting: Counting | null };
  /** Models that do fit, beside the refusal of one that does not. */
  offers?: { choice: ModelChoice; r2: number }[];
  yourLine?: Score;
  degrees?: { sweep: Sweep; panels: (Panel & { degree: number; place: number })[]; truth: Curve | null };
  models?: Models;
  /** Takes the place of `models` for given predictions. */
  rivals?: Rivals;
  steps?: Steps;
  /** The scores after the reader has shifted and stretched the predictions about `pivot`. */
  adjusted?: Scores & { pivot: number; offset: number };
  /** Whether y is computed from one column, and not just in other units. */
  isTransformed?: boolean;
  /** y scored against x itself, which gives both columns' means and deviations, and their correlation. */
  xAgainstY?: Score;
  /** The drawn training points again, with x and y as z-scores. */
  standardized?: Point[];
  report?: Report;
  /** Absent where there are none. */
  unknowns?: Unknowns;
  calibration?: Calibration;
  /** One for each of the author's questions. */
  answers?: Answer[];
  /** While something is hidden, this stands in for the fit and its scores. */
  concealed?: Concealed;
}
