import { describe, expect, test } from 'vitest';
import { randomSource } from '../random.mjs';
import { exactFit } from './exact.mjs';
import { linearProblem } from './linear-problems.mjs';
import { engine, expectDigits, line, polynomial, undefinedFor } from './support.mjs';

const range = (n, value) => Array.from({ length: n }, (_, i) => value(i));

describe.each(['polynomial', 'multiple'])('%s fits agree with exact arithmetic', (kind) => {
  test.each(range(8, (i) => 50 * i))('to 13 digits, on 50 hard problems from seed %i', (first) => {
    for (let seed = first; seed < first + 50; seed++) {
      const { about, request } = linearProblem(randomSource(seed), kind);
      const { leverage, press, r2, ...exact } = exactFit(request);
      const result = engine.diagnose(request);
      const path = `seed ${seed}, ${about}`;
      expectDigits(result, exact, 13, path);
      // Through the origin R² is a difference of two sums, each right to 21 digits.
      expect(Math.abs(result.r2 - r2), path).toBeLessThan(1e-13 * Math.abs(r2) + 1e-21);
      expectDigits(result.press, press, 10, `${path}: press`);
      for (const [i, value] of leverage.entries()) expect(result.leverage[i], path).toBeCloseTo(value, 11);
    }
  });
});

test('long sorted columns keep 13 digits', () => {
  const random = randomSource(1);
  const x = range(20_000, (i) => 1.7e9 + 60 * i);
  const request = { x, y: x.map((_, i) => 1e6 + Math.sin(i / 5000) + random.normal()), model: polynomial(3) };
  const { coefficients, standardErrors, r2, sse } = exactFit(request);
  expectDigits(engine.fit(request), { coefficients, standardErrors, r2, sse }, 13);
});

test('degree 15 on years keeps 13 digits', () => {
  const x = range(40, (i) => 1985 + i);
  const request = { x, y: x.map((year) => Math.cos(year)), model: polynomial(15) };
  const { coefficients, standardErrors, r2 } = exactFit(request);
  expectDigits(engine.fit(request), { coefficients, standardErrors, r2 }, 13);
});

test('a tiny R² keeps its own digits', () => {
  const request = { x: [1, 2, 3, 4, 5], y: [3, 1, 7, 1, 3 + 1e-6], model: line };
  const { r2 } = exactFit(request);
  expect(r2).toBeLessThan(1e-13);
  expectDigits(engine.fit(request).r2, r2, 13);
});

test('an exact fit has exact coefficients, and no error to test against', () => {
  const x = range(30, (i) => 2000 + i);
  const result = engine.diagnose({ x, y: x.map((value) => 7 - 3 * value + value ** 3), model: polynomial(6) });
  expect(result.coefficients).toEqual([7, -3, 0, 1, 0, 0, 0]);
  expect(result).toMatchObject({ sse: 0, r2: 1, q2: 1, standardErrors: Array(7).fill(0), fStatistic: null });
  expect(undefinedFor(result, 'perfect_fit')).toEqual(
    'aicc tValues pValues fStatistic fPValue aic bic r2Lower r2Upper patternPValue bendShare'.split(' '),
  );
});

test('decimals that lie on a line are a perfect fit, though their doubles do not', () => {
  const result = engine.diagnose({ x: [0.1, 0.3, 0.7, 1.1], y: [10.11, 10.33, 10.77, 11.21], model: line });
  expect(result.sse).toBeLessThan(1e-28);
  expect(undefinedFor(result, 'perfect_fit')).toContain('pValues');
});

test('logarithms of nearly equal x do not cancel', () => {
  const x = range(10, (i) => 2 ** 40 + i);
  const y = x.map((_, i) => 2 ** 40 * Math.log1p(i / 2 ** 40));
  expectDigits(engine.fit({ x, y, model: { kind: 'logarithmic' } }).coefficients[1], 2 ** 40, 14);
});
