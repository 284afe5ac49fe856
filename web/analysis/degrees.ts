import type { Engine } from '../engine';
import { attempt } from './attempt';
import { panelOf, validationOptions } from './fitted';
import type { Rows } from './rows';
import type { Analysis, Curve, Options, Scatter } from './types';

const maxPanels = 6;

function trueCurveOf(engine: Engine, rows: Rows, { trueCurve }: Options): Curve | null {
  // The true curve gives the second column from the first, and says nothing of any other pair.
  const [first, second] = rows.table.columns;
  if (!trueCurve || rows.x !== first?.values || rows.y !== second?.values) return null;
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
  const degrees = options.panels.slice(0, maxPanels).map((wanted) => Math.min(wanted, highest));
  const panels = degrees.flatMap((degree, place) => {
    // Where the data runs out, several panels would show its highest degree.
    if (degree < (options.panels[place] ?? 0) && degrees.indexOf(degree) < place) return [];
    const panel = attempt(() => panelOf(engine, rows, { kind: 'polynomial', degree, intercept }, scatter));
    return panel ? [{ ...panel, degree, place }] : [];
  });
  return { sweep, panels, truth: trueCurveOf(engine, rows, options) };
}
