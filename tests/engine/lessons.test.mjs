import { describe, expect, test } from 'vitest';
import { Role } from '../../dist/engine.js';
import { engine, expectDigits, line, polynomial, undefinedFor } from './support.mjs';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const deviation = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
const sample = (n, seed = 3) => engine.simulate({ curve: 'quadratic', n, noise: 3, seed });

describe('score', () => {
  test('splits the gap between r² and R²', () => {
    // Twice the truth plus 1: errors of 2, 3, 4 and 5 against a variance of 1.25.
    const expected = {
      r2: -9.8,
      correlation: 1,
      biasLoss: 9.8,
      scaleLoss: 1,
      mae: 3.5,
      sse: 54,
      ssr: 69,
      remainder: -118,
    };
    expectDigits(engine.score({ observed: [1, 2, 3, 4], predicted: [3, 5, 7, 9] }), expected, 14);
  });

  test('of the mean is 0, with no correlation', () => {
    const score = engine.score({ observed: [1, 2, null, 6], predicted: [3, 3, 0, 3] });
    expectDigits(score, { n: 3, r2: 0, biasLoss: 0, sdPredicted: 0 }, 14);
    expect(undefinedFor(score, 'constant_predictions')).toEqual(['squaredCorrelation', 'correlation', 'scaleLoss']);
  });

  test('of the observations themselves is exactly 1', () => {
    const observed = [1e9 + 0.1, 1e9 + 0.7, 1e9 - 0.2];
    expect(engine.score({ observed, predicted: observed })).toMatchObject({ r2: 1, squaredCorrelation: 1, sse: 0 });
  });
});

describe('sweep', () => {
  test('picks the true degree by Q²', () => {
    expect(engine.sweep({ ...sample(200), maxDegree: 9 }).bestDegree).toBe(2);
  });

  test('gives a tie to the lowest degree', () => {
    const x = Array.from({ length: 20 }, (_, i) => 0.1 * i);
    const sweep = engine.sweep({ x, y: x.map((value) => 0.3 + 1.7 * value ** 2), maxDegree: 9 });
    expect(sweep).toMatchObject({ bestDegree: 2, bestAdjustedDegree: 2 });
  });

  test('stops where the data runs out', () => {
    const sweep = engine.sweep({ x: [1, 2, 3, 3, 5], y: [2, 1, 4, 5, 3], maxDegree: 9 });
    expect(sweep.degrees.map(({ q2 }) => q2 === null)).toEqual([false, false, true]);
    expect(sweep.notes).toContainEqual({ code: 'sweep_stopped', degree: 3 });
  });

  test('scores test rows against their own mean', () => {
    const { x, y } = sample(40);
    const roles = x.map((_, i) => (i < 15 ? Role.training : Role.test));
    for (const { degree, testR2 } of engine.sweep({ x, y, roles, maxDegree: 9 }).degrees) {
      const { fitted } = engine.predict({ x, y, roles, model: polynomial(degree), at: x.slice(15) });
      const sse = mean(fitted.map((value, i) => (y[15 + i] - value) ** 2));
      expectDigits(testR2, 1 - sse / deviation(y.slice(15)) ** 2, 10);
    }
  });
});

describe('k-fold Q²', () => {
  test('pools the errors of one split of the rows into equal folds', () => {
    const request = { x: [1, 2, 4, 7], y: [1, 3, 2, 8], model: line };
    const errorOf = (roles) => {
      const { residuals } = engine.diagnose({ ...request, roles });
      return residuals.reduce((sum, residual, i) => sum + roles[i] * residual ** 2, 0);
    };
    const splits = [1, 2, 3].map((partner) => request.x.map((_, i) => (i === 0 || i === partner ? 1 : 0)));
    const possible = splits.map((roles) => (errorOf(roles) + errorOf(roles.map((role) => 1 - role))).toFixed(8));
    const seen = Array.from({ length: 30 }, (_, seed) =>
      engine.diagnose({ ...request, folds: 2, seed }).press.toFixed(8),
    );
    expect(new Set(seen)).toEqual(new Set(possible));
  });

  test('is the same in a sweep, and is leave-one-out with a fold for each row', () => {
    const request = { ...sample(30), model: polynomial(3), maxDegree: 5, folds: 5, seed: 9 };
    expectDigits(engine.diagnose(request), { folds: 5, q2: engine.sweep(request).degrees[2].q2 }, 12);
    const { q2 } = engine.diagnose({ ...request, folds: undefined });
    expect(engine.diagnose({ ...request, folds: 30 })).toMatchObject({ q2, folds: null });
  });
});

describe('simulate', () => {
  test("starts from SplitMix64's published first output", () => {
    expectDigits(sample(1, 0).x[0], (10 * Number(0xe220a8397b1dcdafn)) / 2 ** 64, 14);
  });

  test('extends a shorter sample, and changes with the seed', () => {
    expect(sample(50).y.slice(0, 20)).toEqual(sample(20).y);
    expect(sample(20, 4).y).not.toEqual(sample(20).y);
  });

  test.each(['line', 'quadratic', 'cubic', 'sine'])(
    'gives a %s of spread near 10, with the noise asked for',
    (curve) => {
      const { x, y, truth } = engine.simulate({ curve, n: 20_000, noise: 2, seed: 1 });
      expect(Math.abs(mean(x) - 5)).toBeLessThan(0.1);
      expect(Math.abs(deviation(truth) - 10)).toBeLessThan(1);
      expect(deviation(y.map((value, i) => value - truth[i]))).toBeCloseTo(2, 1);
    },
  );
});

test.each([
  [0.25, 5],
  [0.001, 1],
  [0, 0],
])('a test share of %d takes %i of 20 training rows, and no others', (testShare, count) => {
  const roles = [...Array(20).fill(Role.training), Role.excluded];
  const split = engine.splitRows({ roles, testShare, seed: 5 });
  expect(split.filter((role) => role === Role.test)).toHaveLength(count);
  expect(split[20]).toBe(Role.excluded);
  expect(engine.splitRows({ roles, testShare, seed: 5 })).toEqual(split);
});
