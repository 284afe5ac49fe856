// What cpp/wasm binds. It trusts its arguments, so check them first. Its results are plain data.
import type { Replicates, Selection, SeriesComparison } from './comparison-types.js';
import type { ColumnFormulaReading, ComputedColumn } from './computed-types.js';
import { type Problem, R2Error } from './error.js';
import type * as Types from './fit-types.js';
import type { FormulaReading, ModelTraits, Notation } from './model-types.js';
import type { CellTexts, Format, Grid, Table, TableEdit, TextOverrides } from './table-types.js';

export type Reply<Result> = Result | { problem: Problem };

/** The result, or else its problem thrown. */
export function answer<Result>(reply: Reply<Result>): Result {
  if (typeof reply === 'object' && reply !== null && 'problem' in reply) throw new R2Error(reply.problem);
  return reply;
}

/** A typed array, in which NaN is a missing value. */
export type Numbers = ArrayLike<number>;

/** Columns of one length. */
export interface BoundRows {
  x: Numbers[];
  y: Numbers;
  weighting: 'none' | 'column' | 'standardDeviations' | 'errorBars' | Types.WeightRule;
  weights?: Numbers;
  roles?: Numbers;
}

export interface ModelOptions {
  degree?: number;
  intercept?: boolean;
  logMethod?: boolean;
  formula?: string;
  variables?: readonly string[];
  fixed?: Record<string, number>;
  start?: Record<string, number>;
  origin?: number;
  unit?: number;
}

export interface BoundModel extends ModelOptions {
  kind: string;
}

/** A C++ object, which must be deleted. It answers as `Regression` does, once `fit` has succeeded. */
export interface BoundRegression extends Omit<Types.Regression, 'equation' | 'invert'> {
  fit(model: BoundModel): Reply<object>;
  equation(origin: number | undefined): Reply<Types.Equation>;
  invert(readings: Numbers, deviations: Numbers | undefined, options: Types.IntervalOptions): Types.Inversion;
  delete(): void;
}

/** A text column comes as each row's place in a list of labels. */
export type BoundColumn = { name: string; format: Format } & (
  | { kind: 'number' | 'date'; values: Float64Array; uncertainties?: Float64Array }
  | { kind: 'text'; labels: string[]; codes: Uint32Array }
);

export interface BoundTable extends Omit<Table, 'columns' | 'formats'> {
  columns: BoundColumn[];
}

export interface Bridge {
  Regression: new (rows: BoundRows) => BoundRegression;
  memoryBytes(): number;
  models(): ModelTraits[];
  parameterNames(model: BoundModel, predictors: number): string[];
  readFormula(model: ModelOptions, predictors: number, columns: string[]): Reply<FormulaReading>;
  readColumnFormula(formula: string, names: string[]): Reply<ColumnFormulaReading>;
  /** A measured column has an empty formula, and a computed one has no values. */
  computeColumn(
    formula: string,
    table: {
      names: string[];
      formulas: string[];
      values: (Numbers | undefined)[];
      uncertainties: (Numbers | undefined)[];
    },
    rows: number,
  ): Reply<ComputedColumn>;
  printCurve(
    model: BoundModel,
    predictors: number,
    spelling: { notation: Notation; variables: readonly string[]; values: string[]; origin: string },
  ): Reply<string>;
  score(rows: BoundRows): Reply<Types.Score>;
  scoreRows(rows: BoundRows): Reply<Types.RowScores>;
  sweep(rows: BoundRows, highest: ModelOptions, folding: Types.CrossValidationOptions): Reply<Types.Sweep>;
  selectForward(
    rows: BoundRows,
    terms: { sizes: number[]; intercept: boolean },
    folding: Types.CrossValidationOptions,
  ): Reply<Selection>;
  compareSeries(series: BoundRows[], model: BoundModel): Reply<SeriesComparison>;
  replicates(rows: BoundRows): Reply<Replicates>;
  normalNoise(n: number, seed: number): Float64Array;
  simulate(curve: string, n: number, noise: number, seed: number): Types.Simulation;
  splitRows(roles: Numbers, testShare: number, seed: number): Uint8Array;

  readTable(text: string, overrides: TextOverrides): Reply<BoundTable>;
  readCells(text: string, overrides: TextOverrides): Reply<CellTexts>;
  toGrid(text: string, overrides: TextOverrides): Reply<Grid>;
  editTable(
    text: string,
    overrides: TextOverrides,
    edit: Omit<TableEdit, 'cells'> & { cells: { column: number; value: string; isNumber: boolean }[] },
  ): Reply<string>;
  readValue(text: string, format: Format, near: number): number;
}
