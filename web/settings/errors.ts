import type { Field } from './fields';

/** A column, and its uncertainty: a value such as `0.05`, a share such as `2%`, or another column. */
export type ErrorBars = readonly [column: string, size: string];

/** Says that the reader wants no bars but those of ± cells, so that none are offered. */
export const noErrorBars: ErrorBars = ['', 'none'];

/** Undefined where the size names a column. */
export function amountOf(size: string): { value: number; isShare: boolean } | undefined {
  const [, numeral, percent] = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(size) ?? [];
  return numeral === undefined ? undefined : { value: Number(numeral) / (percent ? 100 : 1), isShare: percent === '%' };
}

/** `T=0.02`, `T=2%`, `T=σ (s)`, or `none`. */
export const errorBars: Field<ErrorBars> = {
  fallback: noErrorBars,
  parse(written) {
    const [, column, size] = /^(.+?)\s*=\s*(.+)$/.exec(written) ?? [];
    return column && size ? [column, size] : written === 'none' ? noErrorBars : undefined;
  },
  print: ([column, size]) => (column ? `${column}=${size}` : 'none'),
};

/** The same bars, with what `change` makes of the columns' names. It gives '' for a column that is gone. */
export const mapErrorBars = (all: readonly ErrorBars[], change: (ref: string) => string): ErrorBars[] =>
  all.flatMap(([column, size]) => {
    if (!column) return [noErrorBars];
    const bars = [change(column), amountOf(size) ? size : change(size)] as const;
    return bars.includes('') ? [noErrorBars] : [bars];
  });

/** Whether a weighting reads y's uncertainties: as relative weights, or at face value. */
export const usesErrors = (weighting: string): weighting is 'sd' | 'errors' =>
  weighting === 'sd' || weighting === 'errors';
