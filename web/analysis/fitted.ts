import type { Engine } from '../engine';
import type { Model, Regression } from '../engine/fit-types';
import { attempt } from './attempt';
import { type Rows, requestOf } from './rows';
import { gridOf } from './scatter';
import type { Fitted, Options, Panel, Range, Scatter } from './types';

/** The roundest number in the middle half of a range. */
export function roundMiddle({ min, max }: Range): number {
  const middle = min / 2 + max / 2;
  if (min <= 0 && max >= 0 && Math.abs(middle) <= max / 4 - min / 4) return 0;
  for (let digits = 1; digits < 17; digits++) {
    const rounded = Number(middle.toPrecision(digits));
    if (Math.abs(rounded - middle) <= max / 4 - min / 4) return rounded;
  }
  return middle;
}

export const intervalOptions = ({ confidence, atWeight }: Options) => ({ confidence, weight: atWeight ?? undefined });

export const validationOptions = ({ folds, seed }: Options) => ({ folds: folds ?? undefined, seed });

export function describeFit(
  engine: Engine,
  regression: Regression,
  rows: Rows,
  model: Model,
  scatter: Scatter,
  options: Options,
  isDate: boolean,
): Fitted {
  const x = gridOf(scatter);
  const bands = model.kind === 'multiple' ? null : regression.predict(x, intervalOptions(options));
  // Dates count from the midnight that starts the data.
  const origin = isDate ? Math.floor(scatter.xRange.min) : roundMiddle(scatter.xRange);
  const canCenter = origin !== 0 && (model.kind === 'polynomial' || model.kind === 'exponential');
  const hasMethods = model.kind === 'exponential' || model.kind === 'power';
  return {
    model,
    summary: regression.summary(),
    validation: regression.crossValidate(validationOptions(options)),
    curve: bands && { x, y: bands.fitted, bands },
    plain: regression.equation(),
    centered: canCenter ? attempt(() => regression.equation(origin)) : null,
    otherMethod: hasMethods
      ? attempt(() => engine.fit(requestOf(rows, { ...model, method: model.method === 'log' ? 'direct' : 'log' })))
      : null,
  };
}

/** A fit for a small chart; null where the engine refuses it. */
export function panelOf(engine: Engine, rows: Rows, model: Model, scatter: Scatter): Panel | null {
  return attempt(() =>
    engine.withRegression(requestOf(rows, model), (regression) => {
      const { r2, adjustedR2 } = regression.summary();
      const x = gridOf(scatter);
      return { r2, adjustedR2, curve: { x, y: regression.predict(x).fitted } };
    }),
  );
}
