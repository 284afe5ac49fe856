import type { Engine } from '../engine';
import { type Regression, Role } from '../engine/fit-types';
import type { Model } from '../engine/model-types';
import { chooseForm } from '../format/equation';
import { traitsOf } from '../settings/models';
import { attempt } from './attempt';
import { type Rows, requestOf } from './rows';
import { gridOf } from './scatter';
import type { Fitted, Options, Panel, Printed, Range, Scatter } from './types';
import { writeCurve } from './written';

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

/** A typed formula may swing many times across the chart, and then needs more points. */
function gridFor(regression: Regression, model: Model, scatter: Scatter) {
  const plain = gridOf(scatter, 241);
  if (!traitsOf(model.kind).hasFormula) return plain;
  const fine = gridOf(scatter, 1201);
  const y = regression.predict(fine).fitted;
  const turns = y.filter((value, i) => (value - (y[i - 1] ?? value)) * (value - (y[i + 1] ?? value)) > 0);
  return turns.length > 12 ? fine : plain;
}

function printedOf(
  engine: Engine,
  regression: Regression,
  model: Model,
  { xRange, isOverDates, points }: Scatter,
  predictors = 1,
): Printed {
  // Dates count from the midnight that starts the data.
  const origin = isOverDates ? Math.floor(xRange.min) : roundMiddle(xRange);
  const canCenter = origin !== 0 && traitsOf(model.kind).canShift === true;
  const centered = canCenter ? attempt(() => regression.equation(origin)) : null;
  const canShift = canCenter && !('intercept' in model && model.intercept === false);
  const summary = regression.summary();
  const ys = points.filter(({ role }) => role === Role.training).map(({ y }) => y);
  const spread = { size: Math.max(...ys) / 4 - Math.min(...ys) / 4, rmse: summary.rmse };
  const equation = chooseForm(regression.equation(), centered, spread, canShift && isOverDates);
  const isShifted = canShift && equation.origin !== 0;
  const written = writeCurve(engine, model, equation, isOverDates && isShifted ? equation.origin : 0, predictors);
  return { model, summary, equation, isShifted, written };
}

export function describeFit(
  engine: Engine,
  regression: Regression,
  rows: Rows,
  model: Model,
  scatter: Scatter,
  options: Options,
  hasOneX: boolean,
): Fitted {
  const x = hasOneX ? gridFor(regression, model, scatter) : null;
  const bands = x && regression.predict(x, intervalOptions(options));
  const pattern = options.view === 'fit' || options.view === 'report' ? regression.pattern() : null;
  const isWorthWeighting = (pattern?.patternPValue ?? 1) < 0.05 && hasOneX && !rows.weights && rows.y.length <= 100;
  const { points, isOverTime } = scatter;
  const readsBack = bands && !isOverTime && (options.view === 'report' || points.length <= 100);
  return {
    ...printedOf(engine, regression, model, scatter, hasOneX ? 1 : rows.predictors.length),
    validation: regression.crossValidate(validationOptions(options)),
    r2Interval: regression.r2Interval(options.confidence),
    pattern,
    weightedPattern: isWorthWeighting
      ? attempt(() =>
          engine.withRegression({ ...requestOf(rows, model), weights: '1/x2' }, (weighted) => weighted.pattern()),
        )
      : null,
    curve: x && bands && { x, y: bands.fitted, bands },
    readBack: readsBack ? regression.backCalculate(points.map(({ index }) => index)) : null,
    otherMethod:
      'method' in model
        ? attempt(() => engine.fit(requestOf(rows, { ...model, method: model.method === 'log' ? 'direct' : 'log' })))
        : null,
  };
}

/** A fit with no more than its equation and its curve. It throws the engine's refusals. */
export function panelOf(engine: Engine, rows: Rows, model: Model, scatter: Scatter, hasOneX = true): Panel {
  return engine.withRegression(requestOf(rows, model), (regression) => {
    const x = hasOneX ? gridFor(regression, model, scatter) : null;
    return {
      ...printedOf(engine, regression, model, scatter, hasOneX ? 1 : rows.predictors.length),
      curve: x && { x, y: regression.predict(x).fitted },
    };
  });
}
