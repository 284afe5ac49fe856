import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine, expectDigits, line, polynomial, refusal, undefinedFor } from './support.mjs';

const { x, y, sd, errorBars, calibration, kinetics } = JSON.parse(
  readFileSync(new URL('r/lab.json', import.meta.url), 'utf8'),
);
const weights = { standardDeviations: sd, absolute: true };
const ask = (request, question) => engine.withRegression({ x, y, model: line, ...request }, question);

describe('error bars at face value', () => {
  test.each([
    ['line', line],
    ['log', { kind: 'exponential', method: 'log' }],
  ])('%s agrees with R', (name, model) => {
    const { diagnosis, confidenceUpper, predictionUpper, solution } = errorBars[name];
    const request = { x, y, weights, model };
    expectDigits(engine.diagnose(request), diagnosis, 10);
    const bands = engine.predict({ ...request, at: [4], weight: 1 / 0.3 ** 2 });
    expectDigits(bands, { confidenceUpper: [confidenceUpper], predictionUpper: [predictionUpper] }, 10);
    const unknown = ask(request, (fit) =>
      fit.invert([14.1, 14.6, null, 13.9], { standardDeviations: [0.2, 0.3, null, 0.4] }),
    );
    expectDigits(unknown, { y: 14.2, readings: 3, solutions: [solution] }, 10);
  });

  // From SciPy 1.10: curve_fit(f, x, y, sigma=sd, absolute_sigma=True).
  test.each([
    [{ kind: 'power' }, [0.08498522746, 0.01028446842], 122.6966205768],
    [{ kind: 'saturation' }, [5.187354075, 1.447958363], 252.2841207367],
    [{ kind: 'formula', formula: 'a x^n + c', fixed: { c: 2 } }, [0.07914284783, 0.01471757064, null], 20.35408531786],
  ])('%j agrees with SciPy', (model, standardErrors, chiSquared) => {
    expectDigits(engine.fit({ x, y, weights, model }), { standardErrors, chiSquared }, 6);
  });

  test('relative σ gives the rescaled errors, and no χ²', () => {
    const fit = engine.fit({ x, y, weights: { standardDeviations: sd }, model: line });
    expectDigits(fit.standardErrors, errorBars.line.diagnosis.scatterStandardErrors, 10);
    expect(fit).toMatchObject({ chiSquared: null, scatterStandardErrors: null, notes: [] });
  });

  test.each([
    // The slope is (y₂ − y₁)/2, and the exponent is ln(y₂/y₁)/2.
    [line, 0.25],
    [{ kind: 'exponential' }, Math.hypot(0.3 / 2, 0.4 / 8) / 2],
    [{ kind: 'exponential', method: 'log' }, Math.hypot(0.3 / 2, 0.4 / 8) / 2],
  ])('two points give %j its errors and bands', (model, error) => {
    const request = { x: [1, 3], y: [2, 8], weights: { standardDeviations: [0.3, 0.4], absolute: true }, model };
    const fit = engine.diagnose(request);
    expectDigits(fit.standardErrors[1], error, 9);
    expectDigits(fit.upperBounds[1] - fit.coefficients[1], 1.959963984540054 * error, 9);
    expect(fit.pValues[1]).toBeLessThan(1e-9);
    expect(undefinedFor(fit, 'no_residual_freedom')).toEqual(
      expect.arrayContaining(['scatterStandardErrors', 'reducedChiSquared', 'chiSquaredPValue']),
    );
    expect(engine.predict({ ...request, at: [1] }).confidenceUpper[0]).toBeGreaterThan(2.5);
  });

  test('an unknown with no σ has no interval', () => {
    expect(
      undefinedFor(
        ask({ weights }, (fit) => fit.invert(14)),
        'needs_weight',
      ),
    ).toEqual(['lower', 'upper']);
  });
});

describe('calibration', () => {
  test.each([
    ['plain', undefined, undefined],
    ['ownSigma', undefined, 0.9],
    ['byRule', '1/x2', undefined],
    ['relative', { standardDeviations: sd }, 0.9],
  ])('%s agrees with R', (name, weights, standardDeviations) => {
    const { solution, limits, aicc } = calibration[name];
    ask({ weights }, (fit) => {
      expectDigits(fit.invert([14.1, 14.6, 13.9], { standardDeviations }).solutions, [solution], 10);
      expectDigits(fit.detectionLimits(), limits, 10);
      expectDigits(fit.summary().aicc, aicc, 10);
    });
  });

  test("on an exact line, the interval comes from the unknown's σ alone", () => {
    const { solutions } = ask({ x: [1, 2, 3, 4], y: [2, 4, 6, 8] }, (fit) =>
      fit.invert(5, { standardDeviations: 0.2 }),
    );
    expectDigits(solutions[0].upper, 2.5 + 0.1 * 4.302652729749, 9);
  });

  test('the limits are positive on a falling line, and take an error bar as it is', () => {
    const limits = ask({ y: x.map((value) => 9 - 2 * value), weights }, (fit) => fit.detectionLimits());
    expectDigits(limits, { standardDeviation: sd[0], slope: -2, quantitationLimit: 5 * sd[0] }, 12);
  });

  test('a curve, an exact line and a flat one have no limits', () => {
    const limitsOf = (request) => ask(request, (fit) => fit.detectionLimits());
    expect(limitsOf({ model: polynomial(2) })).toMatchObject({ detectionLimit: null, notes: [] });
    expect(undefinedFor(limitsOf({ y: x }), 'perfect_fit')).toContain('detectionLimit');
    expect(undefinedFor(limitsOf({ x: [1, 2, 3], y: [1, 2, 1] }), 'constant_predictions')).toContain('detectionLimit');
  });

  test.each([[[]], [[null]], [[1, Infinity]], [[1, 2], [1]], [1, -1], ['7']])(
    'invert(%j, %j) is refused',
    (readings, standardDeviations) => {
      expect(refusal(() => ask({}, (fit) => fit.invert(readings, { standardDeviations }))).code).toBe('invalid_input');
    },
  );
});

describe('series and replicates', () => {
  const { dose, rate } = kinetics;
  const halves = [0, 12].map((start) => ({ x: dose.slice(start, start + 12), y: rate.slice(start, start + 12) }));

  test("the F test agrees with R's anova", () => {
    const series = halves.map((rows) => ({ ...rows, weights: '1/x' }));
    expectDigits(engine.compareSeries({ series, model: line }), kinetics.lines, 10);
    expectDigits(engine.compareSeries({ series: halves, model: { kind: 'saturation' } }), kinetics.curves, 6);
  });

  test('there is no test without scatter, and no result where a series cannot be fitted', () => {
    const compare = (...ys) =>
      engine.compareSeries({ series: ys.map((y) => ({ x: y.map((_, i) => i), y })), model: line });
    expect(undefinedFor(compare([1, 2], [3, 5]), 'no_residual_freedom')).toContain('pValue');
    expect(undefinedFor(compare([1, 2, 3], [3, 5, 7]), 'perfect_fit')).toContain('pValue');
    expect(refusal(() => compare([1, 2, 4], [3])).code).toBe('too_few_distinct_x');
    expect(refusal(() => compare([1, 2, 4])).argument).toBe('series');
    const mixed = [halves[0], { ...halves[1], weights: '1/x' }];
    expect(refusal(() => engine.compareSeries({ series: mixed, model: line })).argument).toBe('series');
  });

  test('means and deviations agree with R, over the training rows', () => {
    const roles = [...dose.map(() => 0), 2, 0];
    const found = engine.replicates({ x: [...dose, 1, 1], y: [...rate, 99, null], roles });
    expectDigits(found, { x: dose.slice(0, 6), counts: Array(6).fill(4), ...kinetics.replicates }, 12);
    expect(engine.replicates({ x: [1], y: [5] }).standardDeviations[0]).toBeNaN();
    expect(engine.replicates({ x: [], y: [] }).x).toHaveLength(0);
  });
});

describe('a refusal lists the rows at fault', () => {
  const request = { x: [0, 0, 2, -1, 3, 0, 5], y: [1, 2, 3, 4, -5, 6, 7], roles: [2, 0, 0, 0, 0, 0, 0] };

  test.each([
    [{ model: line, weights: '1/x2' }, [1, 5]],
    [{ model: line, weights: { standardDeviations: [1, 1, 0, 1, -1, 1, 1], absolute: true } }, [2, 4]],
    [{ model: { kind: 'logarithmic' } }, [1, 3, 5]],
    [
      {
        model: { kind: 'exponential', method: 'log' },
        weights: { standardDeviations: Array(7).fill(1), absolute: true },
      },
      [4],
    ],
    [{ model: { kind: 'formula', formula: 'a/(x - 3) + b/x' } }, [1, 4, 5]],
    [{ model: { kind: 'formula', formula: 'a*exp(b*sqrt(x))' } }, [3]],
  ])('%j', (options, rows) => {
    expect(refusal(() => engine.fit({ ...request, ...options })).problem).toMatchObject({
      row: rows[0],
      count: rows.length,
      rows,
    });
  });

  test('up to 200', () => {
    const zeros = new Float64Array(500);
    const { count, rows } = refusal(() => engine.fit({ x: zeros, y: zeros, weights: '1/x', model: line }));
    expect([count, rows.length]).toEqual([500, 200]);
  });
});
