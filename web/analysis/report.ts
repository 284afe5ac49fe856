import type { Influence, Model, Regression } from '../engine/fit-types';
import { intervalOptions, roundMiddle } from './fitted';
import type { Rows } from './rows';
import { pointLimit } from './scatter';
import type { Options, Point, Range, Report } from './types';

function rangeAt(values: Float64Array, points: Point[]): Range {
  const drawn = points.map(({ row }) => values[row] ?? 0);
  return { min: Math.min(...drawn), max: Math.max(...drawn) };
}

export function describeReport(
  regression: Regression,
  rows: Rows,
  model: Model,
  points: Point[],
  { leverage, cooksDistance }: Influence,
  options: Options,
): Report {
  const isSingle = model.kind !== 'multiple';
  const quantiles = regression.normalQuantiles(pointLimit / 3);
  const atX = rows.predictors.map((values, index) => options.atX[index] ?? roundMiddle(rangeAt(values, points)));
  const atY = options.atY ?? roundMiddle(rangeAt(rows.y, points));
  const none = Number.NaN;
  return {
    inference: regression.inference(options.confidence),
    kvalseth: regression.kvalseth(),
    rows: points.map(({ row }) => ({
      leverage: leverage[row] ?? none,
      cooksDistance: cooksDistance[row] ?? none,
    })),
    quantiles: Array.from(quantiles.rows, (row, index) => ({
      row,
      line: rows.table.sourceLines[row] ?? 0,
      theoretical: quantiles.theoretical[index] ?? none,
      sample: quantiles.sample[index] ?? none,
    })),
    atX,
    atY,
    prediction: regression.predict(isSingle ? atX : atX.map((value) => [value]), intervalOptions(options)),
    inversion: isSingle ? regression.invert(atY, intervalOptions(options)) : null,
  };
}
