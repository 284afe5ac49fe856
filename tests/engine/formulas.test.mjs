import { describe, expect, test } from 'vitest';
import { randomSource } from '../random.mjs';
import { formulaKinds, formulaSample } from './formula-samples.mjs';
import { engine, expectDigits, polynomial, refusal, undefinedFor } from './support.mjs';

const range = (n, value) => Array.from({ length: n }, (_, i) => value(i));
const typed = (formula, options) => ({ kind: 'formula', formula, ...options });
const fit = (formula, x, curve, options) => engine.fit({ x, y: x.map(curve), model: typed(formula, options) });
const x = range(40, (i) => i / 4);
const random = randomSource(3);
const decay = x.map((value) => 5 * Math.exp(-value / 3) + 0.5 + 0.02 * random.normal());

test.each(formulaKinds)('%s is fitted at least as well as by its true parameters', (formula) => {
  for (let seed = 0; seed < Number(process.env.RUNS ?? 8); seed++) {
    const { x, y, trueSse } = formulaSample(formula, seed);
    expect(engine.fit({ x, y, model: typed(formula) }).sse, `seed ${seed}`).toBeLessThanOrEqual(trueSse * (1 + 1e-9));
  }
});

describe('exact data gives back its parameters, in their plain form', () => {
  test.each([
    ['A*sin(w*x + p) + c', [2, 7, -2.5, -1], (t) => 2 * Math.sin(7 * t - 2.5) - 1],
    ['A*cos(2*pi*x/T + p)', [3, 0.7, 3], (t) => -3 * Math.cos((2 * Math.PI * t) / 0.7 + 3 - Math.PI)],
    ['A*exp(-((x - m)/s)^2)', [-2, 4, 1.5], (t) => -2 * Math.exp(-(((t - 4) / 1.5) ** 2))],
    ['Bottom + (Top - Bottom)/(1 + 10^((c - x)*h))', [5, 95, 4, -1], (t) => 5 + 90 / (1 + 10 ** (t - 4))],
    ['a*b^x', [3, 0.8], (t) => 3 * 0.8 ** t],
    ['P*(1 + r)^x', [100, 0.05], (t) => 100 * 1.05 ** t],
    ['a*x^b', [2, 1.5], (t) => 2 * t ** 1.5],
    ['5*exp(-k*x)', [0.3], (t) => 5 * Math.exp(-0.3 * t)],
    ['x^2 + a*exp(-k*x) - c', [4, 0.5, 2], (t) => t * t + 4 * Math.exp(-t / 2) - 2],
    ['a*x - b + x^2', [3, 2], (t) => 3 * t - 2 + t * t],
  ])('%s', (formula, coefficients, curve) => expectDigits(fit(formula, x, curve).coefficients, coefficients, 10));
});

test.each([
  'exp',
  'ln',
  'log10',
  'log2',
  'sqrt',
  'abs',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'sinh',
  'cosh',
  'tanh',
])('the standard error through %s is that of its slope by differences', (name) => {
  const f = Math[name === 'ln' ? 'log' : name];
  const at = range(20, (i) => 0.5 + i / 20);
  const result = fit(`${name}(k*x)`, at, (t, i) => f(0.6 * t) + 1e-3 * (-1) ** i, { start: { k: 0.5 } });
  const [k] = result.coefficients;
  const slopes = at.map((t) => (f((k + 1e-6) * t) - f((k - 1e-6) * t)) / 2e-6);
  expectDigits(result.standardErrors[0], result.residualStandardError / Math.hypot(...slopes), 7);
});

test('other units give the same curve', () => {
  const model = typed('A*exp(-x/tau) + C');
  const [A, tau, C] = engine.fit({ x, y: decay, model }).coefficients;
  const scaled = engine.fit({ x: x.map((t) => t * 3e-11), y: decay.map((y) => y * 7e40), model });
  expectDigits(scaled.coefficients, [A * 7e40, tau * 3e-11, C * 7e40], 11);
});

test('x may count from an origin, in another unit', () => {
  const stamps = x.map((t) => 1.75e9 + 3600 * t);
  const model = typed('A*exp(-x/tau)', { origin: 1.75e9, unit: 3600 });
  expectDigits(engine.fit({ x: stamps, y: x.map((t) => 2 * Math.exp(-t / 3)), model }).coefficients, [2, 3], 12);
});

test('a narrow peak and a fast swing survive the sampling of a large table', () => {
  const many = range(100_000, (i) => i / 100);
  const noisy = (curve) => (t) => curve(t) + 0.05 * random.normal();
  const peak = fit(
    'A*exp(-((x - m)/s)^2) + c',
    many,
    noisy((t) => Math.exp(-(((t - 617.3) / 0.2) ** 2))),
  );
  expectDigits(peak.coefficients.slice(0, 3), [1, 617.3, 0.2], 1.2);
  expectDigits(
    fit(
      'A*sin(w*x + p)',
      many,
      noisy((t) => Math.sin(9.1 * t + 1)),
    ).coefficients,
    [1, 9.1, 1],
    2,
  );
});

describe('a typed formula is diagnosed as its built-in model is', () => {
  const pick = ({ r2, adjustedR2, q2, aic, leverage, cooksDistance, coefficients, standardErrors }) => ({
    ...{ r2, adjustedR2, q2, aic, coefficients, standardErrors },
    rows: [...leverage, ...cooksDistance],
  });
  const years = x.map((t) => 2000 + t);

  test.each([
    ['b0 + b1 x + b2 x^2 + b3 x^3 + b4 x^4', polynomial(4), years, 12],
    ['a + b ln(x)', { kind: 'logarithmic' }, x.map((t) => t + 1), 11],
    ['a exp(b x)', { kind: 'exponential' }, x, 8],
  ])('%s', (formula, model, at, digits) => {
    const request = { x: at, y: decay, weights: '1/y' };
    const [own, builtIn] = [typed(formula), model].map((one) => engine.diagnose({ ...request, model: one }));
    expectDigits(pick(own), pick(builtIn), digits);
    const ask = (one) =>
      engine.withRegression({ ...request, model: one }, (regression) => [
        ...regression.predict([at[5]]).predictionUpper,
        regression.invert(3).solutions[0].x,
      ]);
    expectDigits(ask(typed(formula)), ask(model), 8);
  });
});

test('several predictors go by number or by name', () => {
  const columns = [range(30, (i) => 1 + (i % 6)), range(30, (i) => 250 + 20 * Math.floor(i / 6))];
  const y = columns[0].map((c, i) => 4e3 * c ** 1.5 * Math.exp(-2500 / columns[1][i]));
  for (const formula of ['A*x1^n*exp(-E/x2)', 'A [conc]^n exp(-E/T)']) {
    const model = typed(formula, { variables: ['conc (mM)', 'T (K)'] });
    expectDigits(engine.fit({ x: columns, y, model }).coefficients, [4e3, 1.5, 2500], 10);
  }
});

test('a fixed parameter keeps its place and its value, and is not counted', () => {
  const result = engine.fit({ x, y: decay, model: typed('C + A*exp(b*x)', { fixed: { C: 0.5 } }) });
  const rest = engine.fit({ x, y: decay.map((y) => y - 0.5), model: { kind: 'exponential' } });
  expectDigits(
    result,
    { k: 2, coefficients: [0.5, ...rest.coefficients], standardErrors: [null, ...rest.standardErrors] },
    9,
  );
  expect(undefinedFor(result, 'fixed')).toEqual(['standardErrors']);
});

test('with nothing left to fit, the formula is scored as it stands', () => {
  const result = engine.diagnose({ x: [1, 2, 3], y: [2, 4, 9], model: typed('a*x', { fixed: { a: 2 } }) });
  expectDigits(result, { k: 0, sse: 9, r2: 1 - 9 / 26, q2: 1 - 9 / 26 }, 13);
});

test('a start gives the nearest minimum', () => {
  const twoPeaks = (t) => 2 * Math.exp(-((t - 2) ** 2) * 4) + Math.exp(-((t - 7) ** 2) * 4);
  const centre = (options) => fit('A*exp(-4*(x - m)^2)', x, twoPeaks, options).coefficients[1];
  expectDigits([centre(), centre({ start: { m: 6.6 } })], [2, 7], 8);
});

test.each([
  ['A*exp(k*x + c)', { code: 'redundant_parameters', names: ['A', 'c'] }],
  ['a*b*x + c', { code: 'redundant_parameters', names: ['a', 'b'] }],
  ['a/(b + c*x)', { code: 'redundant_parameters', names: ['a', 'b', 'c'] }],
  ['a*sin(x)^2 + m*x + b*cos(x)^2 + c', { code: 'redundant_parameters', names: ['a', 'b', 'c'] }],
  ['a*ln(x) + b', { code: 'undefined_formula', row: 0, value: 0, count: 1 }],
  ['a*sqrt(5 - x)^b', { code: 'undefined_formula', row: 21, count: 19 }],
])('%s is refused', (formula, problem) => {
  expect(refusal(() => engine.fit({ x, y: decay, model: typed(formula) })).problem).toMatchObject(problem);
});

test('a least error at the very end of a formula is refused as a corner', () => {
  const y = x.map((t) => (t === 0 ? -0.02 : 2 * Math.sqrt(t) - 0.01));
  expect(refusal(() => engine.fit({ x, y, model: typed('a*sqrt(x - c)') })).reason).toBe('corner');
});

test('a lock on a name that the formula lacks is refused', () => {
  const model = typed('a*x + C', { fixed: { c: 0 } });
  expect(refusal(() => engine.fit({ x, y: decay, model })).problem).toEqual({
    code: 'unknown_parameter',
    names: ['c'],
  });
});

test.each([
  ['unbounded', (t, i) => Math.exp(t / 3) + Math.exp(t) / 1e3 + 1e-3 * (-1) ** i],
  ['step', (t) => (t > 4.1 ? 3 : 0)],
  ['flat', () => 2],
])('a logistic that cannot converge says that it is %s', (reason, curve) => {
  expect(refusal(() => engine.fit({ x, y: x.map(curve), model: { kind: 'logistic' } })).reason).toBe(reason);
});
