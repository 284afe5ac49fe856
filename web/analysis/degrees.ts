import type { Engine } from '../engine';
import { panelOf, validationOptions } from './fitted';
import type { Rows } from './rows';
import type { Analysis, Curve, Options, Scatter } from './types';

function trueCurveOf(engine: Engine, { trueCurve }: Options): Curve | null {
  if (!trueCurve) return null;
  const { x, truth } = engine.simulate({ curve: trueCurve, n: 400, noise: 0, seed: 1 });
  const order = Array.from(x.keys()).sort((a, b) => (x[a] ?? 0) - (x[b] ?? 0));
  const sorted = (values: Float64Array) => Float64Array.from(order, (index) => values[index] ?? 0);
  return { x: sorted(x), y: sorted(truth) };
}

export function describeDegrees(engine: Engine, rows: Rows, scatter: Scatter, options: Options): Analysis['degrees'] {
  const { x, y, weights, roles } = rows;
  const { maxDegree, intercept } = options;
  const sweep = engine.sweep({ x, y, weights, roles, maxDegree, intercept, ...validationOptions(options) });
  const highest = sweep.degrees.at(-1)?.degree ?? 1;
  const panels = options.panels.slice(0, 6).flatMap((wanted) => {
    const degree = Math.min(wanted, highest);
    const panel = panelOf(engine, rows, { kind: 'polynomial', degree, intercept }, scatter);
    return panel ? [{ ...panel, degree }] : [];
  });
  return { sweep, panels, truth: trueCurveOf(engine, options) };
}
