import { regressionLinear, regressionPoly } from 'd3-regression';
import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import MultivariateLinearRegression from 'ml-regression-multivariate-linear';
import { linearRegression, linearRegressionLine, rSquared } from 'simple-statistics';
import { createEngine } from '../../../dist/engine.js';
import { randomSource } from '../../random.mjs';

/** Makers of data: (rows, seed) => { x, y }. */
const noisy = (curve, noise) => (rows, seed) => {
  const random = randomSource(seed);
  const x = Float64Array.from({ length: rows }, () => random.uniform(0, 10));
  return { x, y: x.map((value) => curve(value) + noise * random.normal()) };
};
const quadratic = noisy((x) => 0.5 * x * x + 2 * x - 10, 5);
const cooling = noisy((x) => 60 * Math.exp(-x / 3) + 20, 0.5);
const growth = noisy((x) => 3 * Math.exp(0.35 * x), 2);

function twentyPredictors(rows, seed) {
  const random = randomSource(seed);
  const x = Array.from({ length: 20 }, (_, j) => Float64Array.from({ length: rows }, () => j + random.normal()));
  return { x, y: x[0].map((_, i) => x.reduce((sum, column, j) => sum + (j + 1) * column[i], 5 * random.normal())) };
}

const ours = (make, call, options, answer) => async (rows, seed) => {
  const engine = await createEngine();
  const request = { ...make(rows, seed), ...options };
  return { run: () => engine[call](request), answer };
};

/** A peer that takes [x, y] pairs. */
const onPairs = (make, regress, answer) => (rows, seed) => {
  const { x, y } = make(rows, seed);
  const pairs = Array.from(x, (value, i) => [value, y[i]]);
  return { run: () => regress(pairs), answer };
};

const polynomial = (degree) => ({ model: { kind: 'polynomial', degree } });
const d3Degrees = Array.from({ length: 9 }, (_, i) => regressionPoly().order(i + 1));

export default [
  {
    name: 'Line with R²',
    goal: 2,
    digits: 9,
    sides: {
      r2lab: ours(quadratic, 'fit', polynomial(1), ({ coefficients, r2 }) => [...coefficients, r2]),
      'simple-statistics': onPairs(
        quadratic,
        (pairs) => {
          const line = linearRegression(pairs);
          return { line, r2: rSquared(pairs, linearRegressionLine(line)) };
        },
        ({ line, r2 }) => [line.b, line.m, r2],
      ),
      'd3-regression': onPairs(quadratic, regressionLinear(), (line) => [line.b, line.a, line.rSquared]),
    },
  },
  {
    name: 'Degree 9',
    goal: 2,
    digits: 6,
    sides: {
      r2lab: ours(quadratic, 'fit', polynomial(9), ({ r2 }) => [r2]),
      'd3-regression': onPairs(quadratic, d3Degrees[8], (curve) => [curve.rSquared]),
    },
  },
  {
    name: 'Degrees 1 to 9, ours with Q²',
    goal: 10,
    digits: 6,
    sides: {
      r2lab: ours(quadratic, 'sweep', { maxDegree: 9 }, ({ degrees }) => degrees.map(({ r2 }) => r2)),
      'd3-regression': onPairs(
        quadratic,
        (pairs) => d3Degrees.map((regress) => regress(pairs)),
        (curves) => curves.map((curve) => curve.rSquared),
      ),
    },
  },
  {
    name: '20 predictors',
    goal: 10,
    digits: 5,
    sizes: [50, 1000, 100_000],
    sides: {
      r2lab: ours(twentyPredictors, 'fit', { model: { kind: 'multiple' } }, (fit) => fit.coefficients.slice(1)),
      'ml-regression-multivariate-linear'(rows, seed) {
        const { x, y } = twentyPredictors(rows, seed);
        const inputs = Array.from(y, (_, i) => x.map((column) => column[i]));
        const outputs = Array.from(y, (value) => [value]);
        return {
          run: () => new MultivariateLinearRegression(inputs, outputs),
          answer: ({ weights }) => weights.slice(0, -1).flat(),
        };
      },
    },
  },
  {
    name: 'Direct exponential',
    goal: 10,
    digits: 3,
    sizes: [50, 1000, 50_000, 1_000_000],
    sides: {
      r2lab: ours(growth, 'fit', { model: { kind: 'exponential' } }, (fit) => fit.coefficients),
      'ml-levenberg-marquardt'(rows, seed) {
        const { x, y } = growth(rows, seed);
        const data = { x: Array.from(x), y: Array.from(y) };
        const curve =
          ([a, b]) =>
          (t) =>
            a * Math.exp(b * t);
        // It needs a start, and gets a good one. It cannot tell when it has converged, so it gets just enough steps.
        const options = { initialValues: [2, 0.4], gradientDifference: 1e-6, maxIterations: 5 };
        return { run: () => levenbergMarquardt(data, curve, options), answer: (fit) => fit.parameterValues };
      },
    },
  },
  {
    name: 'Typed formula',
    goal: 2,
    digits: 3,
    sizes: [50, 1000, 50_000, 1_000_000],
    sides: {
      r2lab: ours(
        cooling,
        'fit',
        { model: { kind: 'formula', formula: 'A*exp(-x/tau) + C' } },
        (fit) => fit.coefficients,
      ),
      'ml-levenberg-marquardt'(rows, seed) {
        const { x, y } = cooling(rows, seed);
        const data = { x: Array.from(x), y: Array.from(y) };
        const curve =
          ([A, tau, C]) =>
          (t) =>
            A * Math.exp(-t / tau) + C;
        const options = { initialValues: [50, 2.5, 25], gradientDifference: 1e-6, maxIterations: 5 };
        return { run: () => levenbergMarquardt(data, curve, options), answer: (fit) => fit.parameterValues };
      },
    },
  },
];
