// What an author hides is taken out of the analysis, so that no view, export or event can give it away.
import type { Statistic } from '../engine/fit-types';
import type { Hideable } from '../settings';
import type { Analysis, Curve, Printed, Scatter } from './types';

export type ShownStatistic = Exclude<Hideable, 'curve' | 'equation'>;

/** All that is left of the fit until Reveal. */
export interface Concealed {
  /** Those that the fit has. A hidden one has no `value`. */
  statistics: { name: ShownStatistic; value?: Statistic }[];
  /** Of the fit on show, and of each of the analysis's `series`. */
  curve: Curve | null;
  curves: (Curve | null)[];
  /** Enough to write the equation. */
  printed: Printed | null;
  meanY: number;
  /** Of the reader's own line. */
  yourSse?: number;
}

const twins: ShownStatistic[] = ['sse', 'chi-squared'];

const unfitted = (scatter: Scatter): Scatter => ({
  ...scatter,
  points: scatter.points.map((point) => ({ ...point, fitted: Number.NaN, residual: Number.NaN })),
});

function printedOnly({ model, summary: { names, coefficients }, equation, written, isShifted }: Printed): Printed {
  return { model, summary: { names, coefficients } as Printed['summary'], equation, written, isShifted };
}

/** It lists what stays, so that whatever is added to an analysis later is hidden too. */
export function conceal(analysis: Analysis, hide: readonly Hideable[]): Analysis {
  const { problem, table, selection, scatter, formula, answers, fit, series, scores, yourLine, unknowns } = analysis;
  const main = scores?.training ?? scores?.test;
  const values: Record<ShownStatistic, Statistic | undefined> = {
    r2: main?.r2,
    r: selection?.hasOneX ? fit?.summary.pearsonR : undefined,
    'adjusted-r2': fit?.summary.adjustedR2,
    q2: fit?.validation.q2,
    'test-r2': scores?.training ? scores.test?.r2 : undefined,
    rmse: main?.isExact ? 0 : main?.rmse,
    sse: main?.isExact ? 0 : main?.sse,
    sst: main?.sst,
    'chi-squared': fit?.summary.chiSquared ?? undefined,
  };
  // With error bars, SSE is χ².
  const isVeiled = (name: ShownStatistic) =>
    hide.includes(name) ||
    (values['chi-squared'] !== undefined && twins.includes(name) && twins.some((twin) => hide.includes(twin)));
  const hasCurve = !hide.includes('curve');
  const lineOf = (curve?: Curve | null) => (hasCurve && curve ? { x: curve.x, y: curve.y } : null);
  const concealed = main && {
    statistics: (Object.keys(values) as ShownStatistic[])
      .filter((name) => values[name] !== undefined)
      .map((name) => (isVeiled(name) ? { name } : { name, value: values[name] })),
    curve: lineOf(fit?.curve),
    curves: (series ?? []).map(({ panel }) => lineOf(panel?.curve)),
    printed: fit && hasCurve && !hide.includes('equation') ? printedOnly(fit) : null,
    meanY: main.meanY,
    yourSse: yourLine?.sse,
  };
  return {
    problem,
    table,
    selection,
    formula,
    answers,
    unknowns,
    scatter: scatter && unfitted(scatter),
    series: series?.map((one) => ({ ...one, scatter: one.scatter && unfitted(one.scatter), panel: null })),
    concealed: concealed ?? undefined,
  };
}
