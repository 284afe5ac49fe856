import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, R2Error } from '../../dist/engine.js';
import { engine, expectDigits, line, polynomial, refusal } from './support.mjs';

const good = { x: [1, 2, 3, 4, 5, 6], y: [3, 5, 7, 9, 11, 13], model: line };
const stillWorks = (instance = engine) => expect(instance.fit(good).coefficients).toEqual([1, 2]);

test.each([
  ['fit', { y: [1, 2] }, 'y'],
  ['fit', { x: '123456' }, 'x'],
  ['fit', { x: [1, '2', 3, 4, 5, 6] }, 'x[1]'],
  ['fit', { y: new BigInt64Array(6) }, 'y[0]'],
  ['fit', { y: [1, 2, 3, 4, 5, Number.POSITIVE_INFINITY] }, 'data'],
  ['fit', { x: [good.x, good.y] }, 'x'],
  ['fit', { x: [good.x, 7], model: { kind: 'multiple' } }, 'x[1]'],
  ['fit', { model: undefined }, 'model'],
  ['fit', { model: { kind: 'spline' } }, 'model.kind'],
  ['fit', { model: polynomial(1.5) }, 'degree'],
  ['fit', { model: polynomial(0) }, 'degree'],
  ['fit', { model: polynomial(1, 'no') }, 'intercept'],
  ['fit', { model: { kind: 'power', method: 'ln' } }, 'method'],
  ['fit', { weights: '1/z' }, 'weights'],
  ['fit', { weights: 2 }, 'weights'],
  ['fit', { roles: [0, 0, 0, 0, 0, 3] }, 'roles[5]'],
  ['diagnose', { folds: 1 }, 'folds'],
  ['diagnose', { confidence: 95 }, 'confidence'],
  ['predict', {}, 'at'],
  ['predict', { at: [1], weight: 0 }, 'weight'],
  ['sweep', { maxDegree: Number.NaN }, 'maxDegree'],
  ['score', { observed: [1, 2], predicted: [1] }, 'observed'],
  ['simulate', { curve: 'line', n: 5, noise: -1 }, 'noise'],
  ['splitRows', { roles: [0], testShare: 30 }, 'testShare'],
])('%s refuses wrong argument %#', (call, change, argument) => {
  expect(refusal(() => engine[call]({ ...good, ...change }))).toMatchObject({ code: 'invalid_input', argument });
  stillWorks();
});

test('a regression cannot be used after it is freed', () => {
  const escaped = engine.withRegression(good, (regression) => regression);
  expect(refusal(() => escaped.summary()).code).toBe('invalid_input');
});

test('limits refuse before any memory is taken', () => {
  const before = engine.memoryBytes();
  const long = { length: 10_000_001 };
  const limitOf = (call) => refusal(call).limit;
  expect(limitOf(() => engine.fit({ ...good, x: long, y: long }))).toBe('cells');
  expect(limitOf(() => engine.fit({ ...good, x: Array(101).fill(good.x), model: { kind: 'multiple' } }))).toBe(
    'predictors',
  );
  expect(limitOf(() => engine.fit({ ...good, model: polynomial(16) }))).toBe('degree');
  expect(limitOf(() => engine.sweep({ ...good, maxDegree: 1e9 }))).toBe('degree');
  expect(limitOf(() => engine.predict({ ...good, at: { length: 1e10 } }))).toBe('cells');
  expect(limitOf(() => engine.simulate({ curve: 'line', n: 1e10, noise: 1 }))).toBe('cells');
  expect(engine.memoryBytes()).toBe(before);
});

describe('extreme units', () => {
  const noisy = { ...good, y: [3.1, 4.8, 7.2, 9.1, 10.7, 13.2] };
  const { coefficients, standardErrors, r2, q2 } = engine.diagnose(noisy);
  const times = (values, factor) => values.map((value) => value * factor);

  test.each([
    [2 ** 1020, 2 ** 100],
    [2 ** -1022, 2 ** -100],
    [2 ** -1070, 2 ** -400],
    [1, 2 ** 505],
    [1, 2 ** -505],
  ])('of x %d and y %d give the same fit', (ofX, ofY) => {
    const inUnits = ([a, b]) => [a * ofY, b * (ofY / ofX)];
    const result = engine.diagnose({ x: times(noisy.x, ofX), y: times(noisy.y, ofY), model: line });
    expectDigits(result, { coefficients: inUnits(coefficients), standardErrors: inUnits(standardErrors), r2, q2 }, 14);
  });

  test.each([1e307, 1e-308])('of y %d are refused, since SST is out of range', (unit) => {
    expect(refusal(() => engine.fit({ ...noisy, y: times(noisy.y, unit) })).code).toBe('out_of_range');
  });
});

/** Everything that a regression answers. Only typed arrays may hold NaN, and only bounds may be infinite. */
function askEverything(request) {
  const answers = engine.withRegression(request, (regression) => [
    regression.summary(),
    regression.crossValidate(),
    regression.crossValidate({ folds: 2 }),
    regression.inference(),
    regression.kvalseth(),
    regression.mae(),
    regression.influence(),
    regression.predict(request.x),
    regression.normalQuantiles(4),
    regression.invert(request.y[0] || 0),
    regression.backCalculate([0]),
    regression.equation(),
  ]);
  JSON.stringify(answers, (key, value) => {
    if (typeof value === 'number' && !/^(lower|upper)$/.test(key)) expect(Number.isFinite(value), key).toBe(true);
    return ArrayBuffer.isView(value) ? null : value;
  });
}

function resultOrRefusal(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof R2Error)) throw error;
  }
  stillWorks();
}

test('any numbers give finite results or a refusal', () => {
  const extreme = fc.constantFrom(0, -0, 1e308, -1e308, 1e-308, 5e-324, 1e150, 1e-150, Number.NaN);
  const value = fc.oneof({ arbitrary: fc.integer({ min: 0, max: 9 }), weight: 8 }, fc.double(), extreme);
  const models = fc.record({
    kind: fc.constantFrom(
      ...'polynomial multiple logarithmic exponential power saturation logistic dose-response'.split(' '),
    ),
    degree: fc.integer({ min: 1, max: 4 }),
    intercept: fc.boolean(),
    method: fc.constantFrom('direct', 'log'),
  });
  const rows = fc.array(fc.tuple(value, value, value), { maxLength: 9 });
  const property = fc.property(rows, models, fc.constantFrom(0, 0, 1, 2), (table, model, weighting) => {
    const [x, y, column] = [0, 1, 2].map((j) => table.map((row) => row[j]));
    const weights = [undefined, column, '1/y2'][weighting];
    resultOrRefusal(() => askEverything({ x, y, weights, model }));
    resultOrRefusal(() => engine.sweep({ x, y, weights, maxDegree: model.degree, intercept: model.intercept }));
    resultOrRefusal(() => engine.score({ observed: y, predicted: x }));
  });
  fc.assert(property, { seed: 8, numRuns: Number(process.env.RUNS ?? 1500) });
});

test('any value in any field gives a result or a refusal', () => {
  const request = {
    ...good,
    at: [1],
    maxDegree: 2,
    observed: [1],
    predicted: [2],
    curve: 'sine',
    n: 3,
    noise: 1,
    testShare: 0.5,
  };
  const calls = fc.constantFrom('fit', 'diagnose', 'predict', 'sweep', 'score', 'simulate', 'splitRows');
  const fields = fc.constantFrom(...Object.keys(request), 'weights', 'roles', 'folds', 'seed', 'confidence', 'weight');
  const anything = fc.anything({ withBigInt: true, withTypedArray: true, withMap: true, withNullPrototype: true });
  const property = fc.property(calls, fields, anything, (call, field, value) => {
    resultOrRefusal(() => engine[call]({ ...request, [field]: value }));
    resultOrRefusal(() => engine[call](value));
  });
  fc.assert(property, { seed: 8, numRuns: 3000 });
});

describe('memory', () => {
  const columns = (n) => {
    const x = Float64Array.from({ length: n }, (_, i) => 1 + ((i * 7919) % n) / n);
    return { x, y: x.map((value, i) => Math.exp(value) + (i % 2 ? 0.01 : -0.01)) };
  };

  test('levels off over 10,000 calls, failing ones included', async () => {
    const fresh = await createEngine();
    const data = columns(1000);
    const round = () => {
      fresh.diagnose({ ...data, model: line });
      fresh.predict({ ...data, model: { kind: 'exponential' }, at: data.x });
      refusal(() => fresh.fit({ ...data, weights: data.y.map((value) => -value), model: line }));
      refusal(() => fresh.predict({ ...data, model: line, at: [...data.x, 'text'] }));
      refusal(() => fresh.withRegression({ ...data, model: line }, (regression) => regression.invert('y')));
    };
    round();
    const settled = fresh.memoryBytes();
    for (let i = 0; i < 2000; i++) round();
    expect(fresh.memoryBytes()).toBe(settled);
  });

  test('stays under 150 MB for a million rows', async () => {
    const fresh = await createEngine();
    const request = { ...columns(1_000_000), weights: '1/y2', roles: new Uint8Array(1_000_000).fill(1, 0, 9) };
    for (const model of [polynomial(9), { kind: 'exponential' }]) {
      expect(fresh.diagnose({ ...request, model }).q2).toBeGreaterThan(0.999);
    }
    expect(fresh.memoryBytes()).toBeLessThan(150e6);
  });

  test('serves every size, around each block boundary and beyond', () => {
    for (const n of [9, 63, 64, 65, 127, 128, 129, 200, 201, 257, 1000, 4097, 10_000, 16_385, 50_000]) {
      const data = columns(n);
      expect(engine.diagnose({ ...data, model: polynomial(3) }).rmse).toBeCloseTo(0.01, 2);
      expect(engine.diagnose({ ...data, model: { kind: 'exponential' } }).coefficients[1]).toBeCloseTo(1, 1);
      expect(engine.sweep({ ...data, maxDegree: 15 }).degrees).toHaveLength(Math.min(15, n - 1));
    }
  });
});
