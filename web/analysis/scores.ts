import type { Engine } from '../engine';
import { Role, type Score } from '../engine/fit-types';
import { attempt } from './attempt';
import type { Rows } from './rows';
import type { Point, Scatter, Scores } from './types';

/** Scores any predictions of y on the training rows or the test rows, with the fit's weights. */
export class Scorer {
  constructor(
    private readonly engine: Engine,
    private readonly rows: Rows,
    private readonly counts: Scatter['counts'],
    private readonly weights: Float64Array | null,
  ) {}

  training(predicted: Float64Array): Score {
    return this.score(predicted, Role.training, this.counts.training);
  }

  both(predicted: Float64Array): Scores {
    const { training, test } = this.counts;
    const onTest = () => this.score(predicted, Role.test, test);
    // Given predictions may all be test rows.
    if (training === 0 && test > 0) return { training: null, test: onTest() };
    return { training: this.training(predicted), test: test === 0 ? null : attempt(onTest) };
  }

  /** The training points, with x and y as z-scores. */
  standardize(points: Point[]): Point[] {
    const { x, y, roles } = this.rows;
    const { zObserved, zPredicted } = this.engine.scoreRows({
      observed: y,
      predicted: x,
      weights: this.weights ?? undefined,
      roles,
    });
    return points
      .filter(({ role }) => role === Role.training)
      .map((point) => ({
        ...point,
        x: zPredicted[point.index] ?? Number.NaN,
        y: zObserved[point.index] ?? Number.NaN,
      }));
  }

  private score(predicted: Float64Array, role: number, count: number): Score {
    const { y, roles } = this.rows;
    const inRole = (values: Float64Array) => {
      if (count === y.length) return values;
      const kept = new Float64Array(count);
      for (let row = 0, next = 0; row < y.length; row++) if (roles[row] === role) kept[next++] = values[row] as number;
      return kept;
    };
    const weights = this.weights ? inRole(this.weights) : undefined;
    return this.engine.score({ observed: inRole(y), predicted: inRole(predicted), weights });
  }
}

/** The straight line through (x₁, y₁) with this slope, at each x. */
export function alongLine(x: Float64Array, x1: number, y1: number, slope: number): Float64Array {
  const y = new Float64Array(x.length);
  for (let row = 0; row < x.length; row++) y[row] = y1 + slope * ((x[row] as number) - x1);
  return y;
}
