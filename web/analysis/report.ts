import type { Engine } from '../engine';
import type { Influence, Regression } from '../engine/fit-types';
import type { Format } from '../engine/table-types';
import { secondsPerDay } from '../format/dates';
import { extentOf } from '../format/extent';
import { secondsIn } from '../format/values';
import { intervalOptions, roundMiddle } from './fitted';
import { type Rows, requestOf } from './rows';
import { pointLimit } from './scatter';
import { alongLine } from './scores';
import type { Options, Point, Prediction, Printed, Report, Selection } from './types';

/** A round value in the middle of a column. A round time is a whole hour, minute or second. */
function middleOf(values: Float64Array, points: Point[], format?: Format) {
  const { min, max } = extentOf(points.map(({ index }) => values[index] ?? 0));
  const unit = format ? secondsIn(format) : 0;
  const step = [secondsPerDay, 3600, 600, 60, 10, 1].find((seconds) => 2 * seconds <= (max - min) * unit);
  return step ? (Math.round(((min + max) * unit) / 2 / step) * step) / unit : roundMiddle({ min, max });
}

export function describePrediction(
  regression: Regression,
  { x, hasOneX }: Selection,
  rows: Rows,
  points: Point[],
  options: Options,
): Prediction {
  const levelsOf = (column: number) => rows.categories.find((category) => category.column === column)?.levels;
  const atX = x.map((column, index) => {
    const [asked, levels] = [options.atX[index], levelsOf(column)];
    if (levels) return asked !== undefined && asked in levels ? asked : 0;
    const values = rows.predictors[rows.terms.findIndex((term) => term.column === column)] as Float64Array;
    return asked ?? middleOf(values, points, rows.table.formats[column]);
  });
  const at = rows.terms.map(({ column, level }) => {
    const value = atX[x.indexOf(column)] ?? 0;
    return level === undefined ? value : Number(levelsOf(column)?.[value] === level);
  });
  return { atX, bands: regression.predict(hasOneX ? at : at.map((value) => [value]), intervalOptions(options)) };
}

export function describeReport(
  engine: Engine,
  regression: Regression,
  selection: Selection,
  rows: Rows,
  { model, equation, isShifted }: Printed,
  points: Point[],
  { leverage, cooksDistance }: Influence,
  options: Options,
): Report {
  const isSingle = selection.hasOneX;
  const quantiles = regression.normalQuantiles(pointLimit / 3);
  const atY = options.atY ?? middleOf(rows.y, points, rows.table.formats[selection.y]);
  const none = Number.NaN;
  const infer = (fitted: Regression) => ({
    ...fitted.inference(options.confidence),
    standardErrors: fitted.summary().standardErrors,
    scatterStandardErrors: fitted.summary().scatterStandardErrors,
  });
  const inference = infer(regression);
  // The same fit, with x counted from the equation's origin and the weights that the original x gave.
  const shifted = () => ({
    ...rows,
    predictors: [alongLine(rows.x, equation.origin, 0, 1)],
    weights: typeof rows.weights === 'string' ? (regression.weights() ?? undefined) : rows.weights,
  });
  return {
    inference,
    uncertainty: isShifted ? engine.withRegression(requestOf(shifted(), model), infer) : inference,
    definitions: regression.kvalseth(),
    rows: points.map(({ index }) => ({
      leverage: leverage[index] ?? none,
      cooksDistance: cooksDistance[index] ?? none,
    })),
    quantiles: Array.from(quantiles.rows, (row, index) => ({
      ...rows.cellOf(row),
      theoretical: quantiles.theoretical[index] ?? none,
      sample: quantiles.sample[index] ?? none,
    })),
    atY,
    inversion: isSingle ? regression.invert(atY, intervalOptions(options)) : null,
  };
}
