import * as check from './arguments.js';
import { answer, type BoundModel, type BoundRows, type Bridge } from './bridge.js';
import { codesOf, column, numbersOf, predictorColumns } from './columns.js';
import type { Regression } from './fit-types.js';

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
      kvalseth: () => open().kvalseth(),
      predict: (at, options) => open().predict(pointsAt(at), check.interval(options)),
      invert: (y, options) => ofOnePredictor().invert(check.finite(y, 'y'), check.interval(options)),
      backCalculate: (chosen) => ofOnePredictor().backCalculate(codesOf(column(chosen, 'rows'), rowCount)),
      normalQuantiles: (limit) => open().normalQuantiles(Math.min(check.whole(limit, 'limit', 1), rowCount)),
      equation: (origin) => answer(open().equation(origin === undefined ? origin : check.finite(origin, 'origin'))),
    });
  } finally {
    isFreed = true;
    bound.delete();
  }
}
