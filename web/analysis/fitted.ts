import type { Engine } from '../engine';
import { type Model, type Regression, Role } from '../engine/fit-types';
import { chooseForm } from '../format/equation';
import { attempt } from './attempt';
import { type Rows, requestOf } from './rows';
import { gridOf, pointLimit } from './scatter';
import type { Fitted, Options, Panel, Printed, Range, Scatter } from './types';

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

function printedOf(regression: Regression, model: Model, { xRange, isOverDates, points }: Scatter): Printed {
  // Dates count from the midnight that starts the data.
  const origin = isOverDates ? Math.floor(xRange.min) : roundMiddle(xRange);
  const canCenter = origin !== 0 && (model.kind === 'polynomial' || model.kind === 'exponential');
  const centered = canCenter ? attempt(() => regression.equation(origin)) : null;
  const canShift = canCenter && !(model.kind === 'polynomial' && model.intercept === false);
  const summary = regression.summary();
  const ys = points.filter(({ role }) => role === Role.training).map(({ y }) => y);
  const spread = { size: Math.max(...ys) / 4 - Math.min(...ys) / 4, rmse: summary.rmse };
  const equation = chooseForm(regression.equation(), centered, spread, canShift && isOverDates);
  return { model, summary, equation, isShifted: canShift && equation.origin !== 0 };
}

export function describeFit(
  engine: Engine,
  regression: Regression,
  rows: Rows,
  model: Model,
  scatter: Scatter,
  options: Options,
): Fitted {
  const x = gridOf(scatter);
  const bands = model.kind === 'multiple' ? null : regression.predict(x, intervalOptions(options));
  const { points, isOverTime } = scatter;
  // The worst of a sample would not be the worst of all.
  const readsBack =
    bands && !isOverTime && points.length < pointLimit && (options.view === 'report' || points.length <= 100);
  const hasMethods = model.kind === 'exponential' || model.kind === 'power';
  return {
    ...printedOf(regression, model, scatter),
    validation: regression.crossValidate(validationOptions(options)),
    curve: bands && { x, y: bands.fitted, bands },
    readBack: readsBack ? regression.backCalculate(points.map(({ row }) => row)) : null,
    otherMethod: hasMethods
      ? attempt(() => engine.fit(requestOf(rows, { ...model, method: model.method === 'log' ? 'direct' : 'log' })))
      : null,
  };
}

/** A fit for a small chart; null where the engine refuses it. */
export function panelOf(engine: Engine, rows: Rows, model: Model, scatter: Scatter): Panel | null {
  return attempt(() =>
    engine.withRegression(requestOf(rows, model), (regression) => {
      const x = gridOf(scatter);
      return { ...printedOf(regression, model, scatter), curve: { x, y: regression.predict(x).fitted } };
    }),
  );
}
