import { describe, expect, test } from 'vitest';
import { R2Error } from '../../dist/engine.js';
import { randomSource } from '../random.mjs';
import { bruteForce, curveKinds, curveProblem, formulas } from './curve-problems.mjs';
import { engine, expectDigits, refusal, undefinedFor } from './support.mjs';

const range = (n, value) => Array.from({ length: n }, (_, i) => value(i));

test.each(curveKinds)('%s reaches the global minimum, or says that it lies at infinity', (kind) => {
  const problems = Number(process.env.RUNS ?? 60);
  let refused = 0;
  for (let seed = 0; seed < problems; seed++) {
    const request = curveProblem(randomSource(seed), kind);
    const { error, errorAtEdge } = bruteForce(request);
    try {
      expect(engine.fit(request).sse, `seed ${seed}`).toBeLessThanOrEqual(error * (1 + 1e-7));
    } catch (thrown) {
      if (!(thrown instanceof R2Error)) throw thrown;
      expect(thrown.code).toBe('no_convergence');
      expect.soft(errorAtEdge() / error, `seed ${seed}`).toBeLessThan(1.001);
      refused++;
    }
  }
  expect(refused).toBeLessThan(0.15 * problems);
});

describe.each([
  ['logarithmic', [2, -3], range(9, (i) => 0.5 + i)],
  ['exponential', [-4, -0.7], range(9, (i) => i - 2)],
  ['exponential', [1e-3, 2], range(300, (i) => i / 20)],
  ['power', [2.5, 1.5], range(9, (i) => i)],
  ['power', [6e20, -2], range(9, (i) => 1e8 * 2 ** i)],
  ['saturation', [3e-9, 2e-6], range(9, (i) => 1e-6 * i)],
  ['saturation', [5, -0.5], range(9, (i) => 1 + i)],
  ['logistic', [800, 0.3, 2004], range(12, (i) => 1985 + 2 * i)],
  ['logistic', [-2, -1.5, 1], range(9, (i) => i - 1)],
  ['dose-response', [100, 0.8, 3e-8, -5], [0, ...range(8, (i) => 10 ** (i - 11))]],
  ['dose-response', [0.1, 2, 40, 1.9], range(9, (i) => 3 * 1.5 ** i)],
])('exact %s %j', (kind, coefficients, x) => {
  const request = { x, y: x.map((value) => formulas[kind](coefficients, value, 0)), model: { kind } };

  test('is recovered', () => {
    expectDigits(engine.diagnose(request), { coefficients, origin: 0, r2: 1, q2: 1 }, 11);
  });

  test('has the sensitivities of its formula', () => {
    const effects = coefficients.map((value, j) => {
      const nudged = (x, share) => formulas[kind](coefficients.with(j, value * (1 + share)), x, 0);
      return Math.max(...x.map((at) => Math.abs((nudged(at, 1e-7) - nudged(at, -1e-7)) / (2e-7 * value))));
    });
    const { sensitivities } = engine.withRegression(request, (regression) => regression.equation());
    // Between the rows the curve may move a little more than at any of them.
    for (const [j, effect] of effects.entries()) expect(Math.abs(sensitivities[j] / effect - 1.2)).toBeLessThan(0.21);
  });
});

test.each([
  ['exponential', 'direct', range(8, (i) => 1.75e9 + 3600 * i)],
  ['exponential', 'log', range(8, (i) => 1.75e9 + 3600 * i)],
  ['power', 'direct', range(8, (i) => 2010 + i)],
  ['power', 'log', range(8, (i) => 2010 + i)],
])('%s by the %s method moves its origin when a would be out of range', (kind, method, x) => {
  const y = x.map((_, i) => 50 * 1.4 ** i + (i % 2));
  const { coefficients, origin, fitted } = engine.diagnose({ x, y, model: { kind, method } });
  expect(origin).toBe(x[0]);
  expectDigits(
    fitted,
    x.map((value) => formulas[kind](coefficients, value, origin)),
    12,
  );
});

test.each([
  ['saturation', 'a straight line', [2, 4, 6, 8, 10, 12]],
  ['saturation', 'a curve that bends up', [1, 4, 9, 16, 25, 36]],
  ['exponential', 'one spike', [0, 0, 0, 0, 0, 7]],
  ['exponential', 'nothing but zeros', [0, 0, 0, 0, 0, 0]],
  ['logistic', 'a step', [0, 0, 0, 5, 5, 5]],
  ['logistic', 'growth that never slows', [1, 2, 4, 8, 16, 32]],
  ['dose-response', 'a constant', [3, 3, 3, 3, 3, 3]],
  ['dose-response', 'a power law', [1, 4, 9, 16, 25, 36]],
])('%s does not converge on %s', (kind, _, y) => {
  expect(refusal(() => engine.fit({ x: [1, 2, 3, 4, 5, 6], y, model: { kind } })).code).toBe('no_convergence');
});

test('a curve is NaN where it is undefined', () => {
  const request = { x: [1, 2, 3, 4, 5], y: [1, 2, 3.2, 3.8, 4], at: [-50, Number.NaN] };
  for (const kind of ['logarithmic', 'power', 'saturation', 'dose-response']) {
    expect([...engine.predict({ ...request, model: { kind } }).fitted], kind).toEqual([Number.NaN, Number.NaN]);
  }
  expect(engine.predict({ ...request, model: { kind: 'logistic' } }).fitted[1]).toBeNaN();
});

describe('Q²', () => {
  const growth = (n) => ({
    x: range(n, (i) => i / n),
    y: range(n, (i) => Math.exp((2 * i) / n) + 0.3 * Math.sin(i * i)),
  });

  test.each(['direct', 'log'])('by the %s method is that of real refits, on y', (method) => {
    const request = { ...growth(12), model: { kind: 'exponential', method } };
    const errors = request.x.map((at, row) => {
      const roles = request.x.map((_, i) => (i === row ? 2 : 0));
      return request.y[row] - engine.predict({ ...request, roles, at: [at] }).fitted[0];
    });
    expectDigits(engine.diagnose(request), { press: Math.hypot(...errors) ** 2, folds: null }, 9);
  });

  test('changes to ten labelled folds on many rows', () => {
    const { folds, q2, r2 } = engine.diagnose({ ...growth(500), model: { kind: 'exponential' } });
    expect(folds).toBe(10);
    expect(q2).toBeLessThan(r2);
    expect(q2).toBeCloseTo(r2, 2);
  });

  test('is undefined when a refit runs off', () => {
    const result = engine.diagnose({ x: [1, 2, 3, 4, 9], y: [1, 2, 3, 4, 5], model: { kind: 'saturation' } });
    expect(undefinedFor(result, 'refit_failed')).toEqual(['q2', 'press']);
  });
});
