import { describe, expect, test } from 'vitest';
import { engine, expectDigits, line, polynomial, undefinedFor } from './support.mjs';

const standards = { x: [1, 2, 5, 10, 50, 100, 500, 1000], y: [10.3, 19.6, 51, 99, 510, 985, 5150, 9800], model: line };
const arch = { x: [0, 1, 2, 3, 4, 5, 6], y: [0, 5, 8, 9, 8, 5, 0], model: polynomial(2) };
const invert = (request, y, options) => engine.withRegression(request, (regression) => regression.invert(y, options));
const backCalculate = (request) =>
  engine.withRegression(request, (regression) => regression.backCalculate([...request.x.keys()]));

test('R² of 0.9995 hides an error of −190% in the lowest standard, which 1/x² weights remove', () => {
  expect(engine.fit(standards).r2).toBeCloseTo(0.9995, 4);
  expect(backCalculate(standards).relativeError[0]).toBeCloseTo(-1.9, 1);
  expect(Math.max(...backCalculate({ ...standards, weights: '1/x2' }).relativeError.map(Math.abs))).toBeLessThan(0.035);
});

test('through the origin, three things called R² are 0.9303, 0.8976 and −8.2183', () => {
  const x = Array.from({ length: 10 }, (_, i) => 110 + 10 * i);
  const y = [180, 170, 180, 170, 160, 160, 150, 145, 140, 145];
  const { kvalseth, uncenteredR2, squaredCorrelation, r2, anova } = engine.diagnose({
    x,
    y,
    model: polynomial(1, false),
  });
  expect([uncenteredR2, squaredCorrelation, r2].map((value) => value.toFixed(4))).toEqual([
    '0.9303',
    '0.8976',
    '-8.2183',
  ]);
  expectDigits(kvalseth, { 0: r2, 4: squaredCorrelation, 6: uncenteredR2, 7: uncenteredR2 }, 13);
  expect(anova).toMatchObject({ uncentered: true, total: { degreesOfFreedom: 10 } });
});

test("Kvålseth's nine, worked by hand", () => {
  // ŷ = 2x = 2, 4, 6; e = 2, −1, 0; ȳ = 13/3; SST = 14/3.
  const { kvalseth } = engine.diagnose({ x: [1, 2, 3], y: [4, 3, 6], model: polynomial(1, false) });
  expectDigits(kvalseth, [-1 / 14, 25 / 14, 12 / 7, 0, 3 / 7, 3 / 7, 56 / 61, 56 / 61, 7 / 16], 14);
});

test('chance R² for three predictors and six rows has the density 1.5·√R²', () => {
  const { chance } = engine.diagnose({ x: [1, 2, 3, 4, 5, 6], y: [1, 5, 2, 7, 3, 3], model: polynomial(3) });
  expectDigits(
    chance,
    { mean: 0.6, percentile95: 0.95 ** (2 / 3), density: chance.r2.map((r2) => 1.5 * r2 ** 0.5) },
    12,
  );
});

describe('bands', () => {
  test('mark extrapolation', () => {
    const bands = engine.predict({ ...standards, at: [0.5, 1, 1000, 1001] });
    expect([...bands.extrapolated]).toEqual([1, 0, 0, 1]);
    expect(bands.notes).toEqual([{ code: 'extrapolation' }]);
  });

  test("need the new point's weight when the weights are a column", () => {
    const request = { ...standards, weights: standards.x.map((x) => 1 / x), at: [20] };
    const without = engine.predict(request);
    expect(without.predictionLower[0]).toBeNaN();
    expect(undefinedFor(without, 'needs_weight')).toEqual(['predictionLower', 'predictionUpper']);
    expect(engine.predict({ ...request, weight: 1 / 20 })).toEqual(engine.predict({ ...request, weights: '1/x' }));
    expect(invert(request, 200).solutions[0]).toMatchObject({ lower: null, upper: null });
  });
});

describe('x from y', () => {
  const xs = (request, y) => invert(request, y).solutions.map(({ x }) => x);

  test('gives every solution among the data, however close', () => {
    expectDigits(xs(arch, 8), [2, 4], 14);
    expectDigits(xs(arch, 0), [0, 6], 14);
    expectDigits(xs({ ...arch, x: [-0.1, ...arch.x], y: [-0.61, ...arch.y] }, 9 - 1e-8), [2.9999, 3.0001], 10);
    expect(xs(arch, 10)).toEqual([]);
  });

  test('gives the nearest solution outside the data, and says so', () => {
    const { solutions, notes } = invert({ ...arch, roles: [0, 0, 0, 0, 2, 2, 2] }, -7);
    expectDigits(solutions, [{ x: -1, extrapolated: true }], 14);
    expect(notes).toEqual([{ code: 'extrapolation' }]);
  });

  test('is unbounded where the band never leaves y', () => {
    const weak = invert({ x: [1, 2, 3, 4], y: [1, 4, 2, 3], model: line }, 2.5).solutions;
    expectDigits(weak, [{ x: 2.5, lower: Number.NEGATIVE_INFINITY, upper: Number.POSITIVE_INFINITY }], 14);
    const levelling = { x: [1, 2, 4, 8, 16, 32], y: [3.2, 5.3, 6.4, 8.3, 8.7, 9.5], model: { kind: 'saturation' } };
    expect(invert(levelling, 9.7).solutions[0].upper).toBe(Number.POSITIVE_INFINITY);
    expect(xs(levelling, 12)).toEqual([]);
  });

  test('back-calculates each row to the solution nearest its own x', () => {
    const { x, relativeError } = backCalculate({
      ...arch,
      y: arch.y.with(1, 8).with(5, 8),
      roles: [0, 2, 0, 0, 0, 2, 0],
    });
    expectDigits(x, [0, 2, 2, 3, 4, 4, 6], 7);
    expectDigits(relativeError, { 0: Number.NaN, 1: 1, 5: -0.2 }, 13);
  });
});

describe('equation', () => {
  const x = [2018, 2019, 2020, 2021, 2022];
  const equation = (y, model) => engine.withRegression({ x, y: x.map(y), model }, (fitted) => fitted.equation(2020));

  test('centres a polynomial', () => {
    const expected = { coefficients: [5, -1, 3], origin: 2020, sensitivities: [1, 2, 4] };
    expectDigits(
      equation((year) => 5 - (year - 2020) + 3 * (year - 2020) ** 2, polynomial(2)),
      expected,
      14,
    );
  });

  test('keeps the factor x without an intercept', () => {
    const expected = { coefficients: [4, 3], sensitivities: [2022, 4044] };
    expectDigits(
      equation((year) => year * (4 + 3 * (year - 2020)), polynomial(2, false)),
      expected,
      14,
    );
  });

  test.each(['direct', 'log'])('centres an exponential fitted by the %s method', (method) => {
    const expected = { coefficients: [8, Math.LN2], origin: 2020, sensitivities: [4, 64] };
    expectDigits(
      equation((year) => 2 ** (year - 2017), { kind: 'exponential', method }),
      expected,
      12,
    );
  });
});

test('thinned normal quantiles keep both tails', () => {
  const request = { ...engine.simulate({ curve: 'line', n: 5000, noise: 1, seed: 2 }), model: line };
  const [all, few] = engine.withRegression(request, (fitted) =>
    [5000, 100].map((limit) => fitted.normalQuantiles(limit)),
  );
  expect(few.rows).toHaveLength(100);
  expect(few.rows.slice(0, 25)).toEqual(all.rows.slice(0, 25));
  expect(few.sample.slice(-25)).toEqual(all.sample.slice(-25));
});

test('regressions nest, and other calls may run inside them', () => {
  engine.withRegression(standards, (outer) => {
    const before = outer.summary();
    engine.withRegression(arch, (inner) => {
      engine.sweep({ ...engine.simulate({ curve: 'line', n: 1e6, noise: 1, seed: 1 }), maxDegree: 1 });
      expect(inner.summary().coefficients).toEqual([0, 6, -1]);
    });
    expect(outer.summary()).toEqual(before);
  });
});
