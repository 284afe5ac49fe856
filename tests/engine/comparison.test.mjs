import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine, expectDigits, line, polynomial, refusal, undefinedFor } from './support.mjs';

const { kinetics, selection } = JSON.parse(readFileSync(new URL('r/lab.json', import.meta.url), 'utf8'));

describe('AICc', () => {
  test('agrees with R for a curve', () => {
    expectDigits(
      engine.fit({ x: kinetics.dose, y: kinetics.rate, model: { kind: 'saturation' } }).aicc,
      kinetics.aicc,
      8,
    );
  });

  test('does not depend on the scale of the weights', () => {
    const aicc = (weight) =>
      engine.fit({ x: kinetics.dose, y: kinetics.rate, weights: Array(24).fill(weight), model: line }).aicc;
    for (const weight of [1e-200, 1e-20, 1e200]) expectDigits(aicc(weight), aicc(1), 11);
  });

  test('needs three more rows than coefficients', () => {
    expect(undefinedFor(engine.fit({ x: [1, 2, 3, 4], y: [1, 3, 2, 5], model: line }), 'too_few_rows')).toEqual([
      'aicc',
    ]);
  });
});

describe('the interval for R²', () => {
  /** A line with exactly this R², from two patterns of ±1 that are orthogonal. */
  function intervalAt(n, r2) {
    const x = Float64Array.from({ length: n }, (_, i) => (i & 1 ? 1 : -1));
    const y = x.map((value, i) => Math.sqrt(r2) * value + Math.sqrt(1 - r2) * (i & 2 ? 1 : -1));
    return engine.withRegression({ x, y, model: line }, (fit) => fit.r2Interval());
  }

  // From SciPy 1.10: λ/(λ + n) at the roots of ncf.cdf(F, 1, n − 2, λ) = 0.975 and 0.025.
  test.each([
    [4, 0.5, 0, 0.7697076089621501],
    [12, 0.1, 0, 0.43524970258068485],
    [12, 0.0001, 0, 0],
    [20, 0.8, 0.5622485598101992, 0.8747972002530506],
    [8, 0.9999, 0.999353610727283, 0.9999446354341929],
    [1000, 0.3, 0.25533581870562616, 0.3427596429537109],
    [1000, 0.9999, 0.999890392360466, 0.9999080411994072],
    [1e6, 2e-5, 6.311115552635779e-6, 4.137082748690917e-5],
    [1e6, 0.5, 0.4987977446483181, 0.5011982031942316],
    [1e6, 0.999, 0.9989972203894847, 0.9990027640392237],
  ])('%d rows with R² = %d', (n, r2, r2Lower, r2Upper) => {
    expectDigits(intervalAt(n, r2), { r2Lower, r2Upper }, 8);
  });

  test("near 1 it is that of the scatter's variance", () => {
    // 1 − bound = (1 − R²)·n/χ², and the quantiles of χ² with 10 degrees of freedom are 3.24697 and 20.4832.
    const { r2Lower, r2Upper } = intervalAt(12, 1 - 1e-11);
    expectDigits([1 - r2Lower, 1 - r2Upper], [12e-11 / 3.24697, 12e-11 / 20.4832], 3);
  });

  test.each([
    [{ model: polynomial(1, false) }, 'not_ordinary'],
    [{ model: { kind: 'exponential', method: 'log' } }, 'not_ordinary'],
    [{ model: { kind: 'power' } }, 'not_ordinary'],
    [{ model: polynomial(3) }, 'no_residual_freedom'],
    [{ y: [2, 4, 6, 8] }, 'perfect_fit'],
    [{ y: [2, 2, 2, 2] }, 'constant_y'],
  ])('is undefined for %j', (request, reason) => {
    expect(
      undefinedFor(engine.diagnose({ x: [1, 2, 3, 4], y: [1, 3, 2, 5], model: line, ...request }), reason),
    ).toContain('r2Lower');
  });
});

describe('forward selection', () => {
  const { junk, a, b, g, y, w } = selection;
  const indicator = (level) => g.map((value) => Number(value === level));
  const terms = [junk, a, b, [indicator(2), indicator(3)]];
  const request = { terms, y, weights: w, roles: y.map((_, row) => Number(row >= 24)) };

  test('agrees with R', () => {
    const best = Math.max(...selection.steps.map(({ q2 }) => q2));
    const bestCount = selection.steps.findIndex(({ q2 }) => q2 === best) + 1;
    expectDigits(engine.selectForward(request), { n: 24, steps: selection.steps, skipped: [], bestCount }, 10);
    expectDigits(engine.selectForward({ ...request, intercept: false }).steps, selection.stepsThroughOrigin, 10);
  });

  test('each step is the fit of its terms, on the same folds and the rows that all terms have', () => {
    const options = { y, folds: 5, seed: 3 };
    const { steps } = engine.selectForward({ ...options, terms: [junk.with(4, null), a] });
    const alone = engine.diagnose({ ...options, x: [a.with(4, null)], model: { kind: 'multiple' } });
    expectDigits(steps[0], { term: 1, r2: alone.r2, q2: alone.q2, testR2: null }, 12);
  });

  test('terms that add nothing are skipped, and so are such columns of a term', () => {
    const shifted = a.map((value) => value + 1e9);
    const more = [a, a.map(() => 7), a.map((value) => 1.8 * value + 32), [1, 2, 3, 4].map(indicator), shifted];
    const { steps, skipped } = engine.selectForward({ terms: more, y });
    expect(steps.map(({ k }) => k)).toEqual([2, 4]);
    expect(skipped.map(({ reason }) => reason).sort()).toEqual(['collinear', 'collinear', 'constant']);
    expect(engine.selectForward({ terms: [more[1]], y })).toMatchObject({ steps: [], bestCount: null });
  });

  test('it stops when the fit passes through every row', () => {
    const found = engine.selectForward({ terms: [junk, a, b].map((term) => term.slice(0, 3)), y: y.slice(0, 3) });
    expect(found.steps[1]).toMatchObject({ r2: 1, adjustedR2: null, q2: null });
    expect(found.skipped).toMatchObject([{ reason: 'too_few_rows' }]);
  });

  test('bad requests are refused', () => {
    expect(refusal(() => engine.selectForward({ terms: [], y })).argument).toBe('terms');
    expect(refusal(() => engine.selectForward({ terms: Array(101).fill(a), y })).limit).toBe('predictors');
    expect(refusal(() => engine.selectForward({ terms: [[1]], y: [1] })).code).toBe('too_few_rows');
  });
});

test('normalNoise is standard normal, and follows its seed', () => {
  const noise = engine.normalNoise({ n: 40_000, seed: 5 });
  const shareBelow = (limit) => noise.filter((value) => value < limit).length / noise.length;
  expect(shareBelow(0)).toBeCloseTo(0.5, 2);
  expect(shareBelow(1.96)).toBeCloseTo(0.975, 2);
  expect(engine.normalNoise({ n: 3, seed: 5 })).toEqual(noise.slice(0, 3));
  expect(engine.normalNoise({ n: 3, seed: 6 })).not.toEqual(noise.slice(0, 3));
});
