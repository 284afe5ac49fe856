import * as check from './arguments.js';
import { answer, type BoundModel, type BoundRows, type Bridge } from './bridge.js';
import { codesOf, column, numbersOf, predictorColumns } from './columns.js';
import type { InversionOptions, Regression, Values } from './fit-types.js';

/** One sample's readings, and the σ of each. */
function readingsOf(y: number | Values, { standardDeviations }: InversionOptions = {}) {
  const given = column(check.isList(y) ? y : [check.finite(y, 'y')], 'y');
  const readings = Float64Array.from(numbersOf(given));
  if (readings.every(Number.isNaN) || readings.some((value) => Math.abs(value) === Infinity)) {
    throw check.invalid('y', 'one or more finite numbers');
  }
  if (standardDeviations === undefined) return { readings };
  const each = typeof standardDeviations === 'number' ? readings.map(() => standardDeviations) : standardDeviations;
  const deviations = Float64Array.from(numbersOf(column(each, 'standardDeviations'), given));
  if (deviations.some((value) => value < 0 || value === Infinity)) {
    throw check.invalid('standardDeviations', 'finite and not negative');
  }
  return { readings, deviations };
}

/** Fits the model, and lends `use` a regression that checks each question. The C++ object is freed afterwards. */
export function lendRegression<T>(
  bridge: Bridge,
  rows: BoundRows,
  model: BoundModel,
  use: (regression: Regression) => T,
): T {
  const bound = new bridge.Regression(rows);
  const rowCount = rows.y.length;
  let isFreed = false;

  function open() {
    if (isFreed) throw check.invalid('regression', 'used inside withRegression');
    return bound;
  }

  function ofOnePredictor() {
    if (rows.x.length > 1) throw check.invalid('x', 'one column, to find x from y');
    return open();
  }

  function pointsAt(at: unknown) {
    const columns = predictorColumns(at, 'at');
    if (columns.length !== rows.x.length) throw check.invalid('at', 'one column for each predictor');
    check.checkLimit('cells', columns.length * (columns[0]?.values.length ?? 0));
    return columns.map((values) => numbersOf(values, columns[0]));
  }

  try {
    answer(bound.fit(model));
    return use({
      summary: () => open().summary(),
      predictions: () => open().predictions(),
      weights: () => open().weights(),
      influence: () => open().influence(),
      mae: () => open().mae(),
      crossValidate: (options) => open().crossValidate(check.folding(options)),
      inference: (confidence) => open().inference(check.confidence(confidence)),
      r2Interval: (confidence) => open().r2Interval(check.confidence(confidence)),
      pattern: () => open().pattern(),
      detectionLimits: () => open().detectionLimits(),
      kvalseth: () => open().kvalseth(),
      predict: (at, options) => open().predict(pointsAt(at), check.interval(options)),
      invert(y, options) {
        const interval = check.interval(options);
        const { readings, deviations } = readingsOf(y, options);
        return ofOnePredictor().invert(readings, deviations, interval);
      },
      backCalculate: (chosen) => ofOnePredictor().backCalculate(codesOf(column(chosen, 'rows'), rowCount)),
      normalQuantiles: (limit) => open().normalQuantiles(Math.min(check.whole(limit, 'limit', 1), rowCount)),
      equation: (origin) => answer(open().equation(origin === undefined ? origin : check.finite(origin, 'origin'))),
    });
  } finally {
    isFreed = true;
    bound.delete();
  }
}
