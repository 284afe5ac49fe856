// A result with notes, an undefined statistic with its reason, or a refusal that names the cause.
import { describe, expect, test } from 'vitest';
import { Role } from '../../dist/engine.js';
import { engine, expectDigits, line, polynomial, refusal, undefinedFor } from './support.mjs';

const x = [1, 2, 3, 4, 5, 6];
const y = [2.3, 3.8, 6.4, 7.7, 10.6, 11.9];
const multiple = { kind: 'multiple' };

describe('rows', () => {
  test('with a missing value or no weight are left out, with a note', () => {
    const result = engine.diagnose({
      x: [1, Number.NaN, 2, 3, 9, 4, 5, 6, 7],
      y: [2.3, 50, 3.8, 6.4, 50, 7.7, 10.6, 11.9, null],
      weights: [1, 1, 1, 1, 0, 1, 1, 1, 1],
      model: line,
    });
    const { n, coefficients, q2, aic } = engine.diagnose({ x, y, model: line });
    expectDigits(result, { n, coefficients, q2, aic }, 14);
    expect(result.notes).toEqual([
      { code: 'rows_left_out', reason: 'missing', count: 2, firstRow: 1 },
      { code: 'rows_left_out', reason: 'zero_weight', count: 1, firstRow: 4 },
    ]);
    expect([result.fitted[1], result.residuals[8], result.leverage[4]]).toEqual(Array(3).fill(Number.NaN));
    expectDigits(result.fitted[8], coefficients[0] + 7 * coefficients[1], 14);
  });

  test('that are for testing or excluded are predicted, and not fitted', () => {
    const roles = [Role.training, Role.test, Role.training, Role.excluded, Role.training];
    const result = engine.diagnose({ x: [0, 5, 1, 7, 2], y: [1, 0, 3, 99, 5], roles, model: line });
    expect(result).toMatchObject({ n: 3, coefficients: [1, 2] });
    expect([...result.residuals]).toEqual([0, -11, 0, 84, 0]);
  });

  test.each([
    ['1/x', x.map((value) => 1 / value)],
    ['1/x2', x.map((value) => value ** -2)],
    ['1/y', y.map((value) => 1 / value)],
    ['1/y2', y.map((value) => value ** -2)],
    [{ standardDeviations: [1, 2, 2, 4, 5, 10] }, [1, 0.25, 0.25, 0.0625, 0.04, 0.01]],
  ])('take their weights from %j', (weights, column) => {
    const { coefficients, sse } = engine.fit({ x, y, weights: column, model: line });
    engine.withRegression({ x, y, weights, model: line }, (regression) => {
      expectDigits(regression.summary(), { coefficients, sse }, 13);
      expectDigits(regression.weights(), column, 15);
    });
  });
});

describe('is undefined, with its reason:', () => {
  test('R² of constant y', () => {
    const result = engine.diagnose({ x, y: x.map(() => 0.3), weights: y, model: polynomial(2) });
    expect(result).toMatchObject({ coefficients: [0.3, 0, 0], sst: 0, r2: null, q2: null, uncenteredR2: 1 });
    expect(undefinedFor(result, 'constant_y')).toEqual([
      'r2',
      'squaredCorrelation',
      'ssrOverSst',
      'pearsonR',
      'adjustedR2',
      'q2',
      'r2Lower',
      'r2Upper',
      'kvalseth',
    ]);
  });

  test('r² of a flat line', () => {
    const result = engine.fit({ x: [1, 2, 3], y: [0.1, 0.7, 0.1], model: line });
    expect(result).toMatchObject({ r2: 0, squaredCorrelation: null });
    expect(undefinedFor(result, 'constant_predictions')).toEqual(['squaredCorrelation']);
  });

  test('whatever needs more rows than coefficients', () => {
    const result = engine.diagnose({ x: [1, 3], y: [0.1, 0.8], model: line });
    expect(result).toMatchObject({ r2: 1, sse: 0, adjustedR2: null, standardErrors: [null, null], chance: null });
    expect(undefinedFor(result, 'no_residual_freedom')).toEqual(
      expect.arrayContaining(['adjustedR2', 'pValues', 'aic']),
    );
  });

  test('Q² when one row alone sets a coefficient', () => {
    const result = engine.diagnose({ x: [x, [0, 0, 0, 0.1, 0, 0]], y, model: multiple });
    expect([result.q2, result.leverage[3], result.cooksDistance[3]]).toEqual([null, 1, Number.NaN]);
    expect(undefinedFor(result, 'leverage_one')).toEqual(['q2', 'press']);
  });

  test('k-fold Q² when a fold leaves too few rows', () => {
    const result = engine.diagnose({ x, y, model: polynomial(3), folds: 2 });
    expect(undefinedFor(result, 'refit_failed')).toEqual(['q2', 'press']);
  });
});

const tenths = x.map((value) => value / 10 + 0.07);

test.each([
  [
    { x: [0, 1, 2, 3, 4, 5], y: y.toReversed(), model: { kind: 'power' } },
    { code: 'non_positive_x', row: 0 },
  ],
  [
    { weights: [1, 1, 1, 1, -1, -1], roles: [0, 0, 0, 0, 2, 1] },
    { code: 'invalid_input', argument: 'weights', row: 5 },
  ],
  [
    { x: [tenths, tenths.map((c) => c + 273.15)], weights: [1e9, 1, 1, 1e-9, 1, 1], model: multiple },
    { code: 'collinear_predictors' },
  ],
  [
    { x: [], y: [] },
    { code: 'too_few_rows', n: 0, needed: 2 },
  ],
  [{ x: x.map(() => 0.1) }, { code: 'too_few_distinct_x', distinct: 1, needed: 2, maxDegree: 0 }],
  [
    { x: [1, 1, 2, 2, 3, 3], model: polynomial(4) },
    { code: 'too_few_distinct_x', distinct: 3, needed: 5, maxDegree: 2 },
  ],
  [
    { x: [0, 0, 0, 2, 2, 2], model: polynomial(2, false) },
    { code: 'too_few_distinct_x', distinct: 2, needed: 3, maxDegree: 1 },
  ],
  [
    { x: [1, 1, 2, 2, 3, 3], model: { kind: 'dose-response' } },
    { code: 'too_few_distinct_x', needed: 4 },
  ],
  [
    { x: Array(6).fill(x), model: multiple },
    { code: 'too_few_rows', n: 6, needed: 7 },
  ],
  [
    { x: [x, x.map(() => 4.2)], model: multiple },
    { code: 'collinear_predictors', column: 1, constant: true },
  ],
  [
    { x: [tenths, tenths.map((c) => c * 1.8 + 32)], model: multiple },
    { code: 'collinear_predictors', column: 1, constant: false },
  ],
  [
    { x: [x, y, x.map((value, i) => Number((value / 3 + y[i]).toPrecision(15)))], model: multiple },
    { code: 'collinear_predictors', column: 2 },
  ],
  [
    { x: [null, 1, -2, 0, 3, 4], model: { kind: 'logarithmic' } },
    { code: 'non_positive_x', row: 2, value: -2, count: 2 },
  ],
  [
    { x: [0, 1, -2, 2, 3, 4], model: { kind: 'power' } },
    { code: 'non_positive_x', row: 2, count: 1 },
  ],
  [
    { y: [1, 2, 3, 0, 5, 6], model: { kind: 'exponential', method: 'log' } },
    { code: 'non_positive_y', row: 3, value: 0 },
  ],
  [{ weights: [1, 1, -1, 1, 1, 1] }, { code: 'invalid_input', argument: 'weights', row: 2 }],
  [
    { x: [1, 0, 2, 3, 4, 5], weights: '1/x' },
    { code: 'invalid_input', argument: 'weights', row: 1 },
  ],
  [{ weights: { standardDeviations: [1, 1, 1, -2, 0, 1] } }, { code: 'invalid_input', argument: 'weights', row: 3 }],
  [{ x: x.map((value) => value * 1e200), model: polynomial(2) }, { code: 'out_of_range' }],
])('refusal %#: %j', (change, problem) => {
  expect(refusal(() => engine.fit({ x, y, model: line, ...change }))).toMatchObject(problem);
});

test.each([
  [{ kind: 'logarithmic', intercept: false }, 'intercept'],
  [{ kind: 'logistic', method: 'log' }, 'method'],
])('%j has an option that the model lacks', (model, argument) => {
  const request = { x: [1, 2, 3, 4, 5], y: [1, 2, 5, 8, 9], model };
  expect(refusal(() => engine.fit(request))).toMatchObject({ code: 'invalid_input', argument });
});

test('a median distance of 0, and a point off the curve, each have a note', () => {
  const rows = { x: [1, 2, 3, 4, 5], y: [1, 2, 2, 2, 3] };
  const { kvalseth, notes } = engine.diagnose({ ...rows, model: line });
  expect([kvalseth[8], undefinedFor({ notes }, 'zero_median')]).toEqual([null, ['kvalseth']]);
  expect(engine.predict({ ...rows, model: { kind: 'logarithmic' }, at: [-1] }).notes).toContainEqual({
    code: 'no_value',
  });
});
