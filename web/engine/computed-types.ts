import type { Values } from './fit-types.js';
import type { Span } from './model-types.js';

export type SourceColumn =
  /** `uncertainties` are standard deviations. Give 0 for an exact value, since NaN makes the result's σ NaN too. */
  | { name: string; values: Values; uncertainties?: Values }
  /** Itself computed, from the columns before it. Given so, a measurement that both formulas use counts once. */
  | { name: string; formula: string };

/** NaN where a row has none. */
export interface ComputedColumn {
  values: Float64Array;
  /** Propagated to first order from independent errors. Absent unless some column that it uses has them. */
  uncertainties?: Float64Array;
}

export interface ColumnFormulaReading {
  /** Each place where a column is named, square brackets included, in the order of the text. */
  mentions: ({ column: number } & Span)[];
  /** Each `log`, which is read as base 10. */
  logs: Span[];
}

/** A name that is no column's is refused as `bad_formula`, for the reason `unknown_column`. */
export interface ComputedCalls {
  /** The formula has no left side. */
  computeColumn(request: { formula: string; columns: readonly SourceColumn[] }): ComputedColumn;
  /** Needs no data. */
  readColumnFormula(formula: string, names: readonly string[]): ColumnFormulaReading;
}
