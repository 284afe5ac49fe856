// Correct digits in the worst coefficient of each NIST linear set, for us and the peers that can fit it.
import { regressionPoly } from 'd3-regression';
import MultivariateLinearRegression from 'ml-regression-multivariate-linear';
import { linearRegression } from 'simple-statistics';
import { createEngine } from '../../dist/engine.js';
import { digitsOf, sharedCases } from '../reference.mjs';

const engine = await createEngine();
const pairsOf = ({ x, y }) => x.map((value, i) => [value, y[i]]);
const isPlainPolynomial = ({ model }) => model.kind === 'polynomial' && model.intercept;

/** Each gives the coefficients in our order, or nothing for a model that it lacks. */
const fitters = {
  r2lab: (request) => engine.fit(request).coefficients,
  'd3-regression': (request) =>
    isPlainPolynomial(request) && regressionPoly().order(request.model.degree)(pairsOf(request)).coefficients,
  'simple-statistics'(request) {
    if (!isPlainPolynomial(request) || request.model.degree > 1) return false;
    const { b, m } = linearRegression(pairsOf(request));
    return [b, m];
  },
  'ml-regression-multivariate-linear'({ x, y, model: { degree, intercept = true } }) {
    const columns = degree ? Array.from({ length: degree }, (_, j) => x.map((value) => value ** (j + 1))) : x;
    const inputs = y.map((_, i) => columns.map((column) => column[i]));
    const outputs = y.map((value) => [value]);
    const weights = new MultivariateLinearRegression(inputs, outputs, { intercept }).weights.flat();
    return intercept ? [weights.at(-1), ...weights.slice(0, -1)] : weights;
  },
};

const worst = (actual, expected) =>
  Math.max(0, Math.min(15, ...expected.map((value, i) => digitsOf(actual[i], value)))).toFixed(1);

const sets = sharedCases('fits').filter(({ id }) => id.startsWith('accuracy/'));
if (sets.length === 0) console.log('\n../shared is not there, so the NIST digits are skipped.');
else
  console.log(
    `\n| NIST set | ${Object.keys(fitters).join(' | ')} | r2lab, standard errors |\n|---|${'--:|'.repeat(5)}`,
  );
for (const { id, request, expect } of sets) {
  const cells = Object.values(fitters)
    .map((regress) => regress(request))
    .map((coefficients) => (coefficients ? worst(coefficients, expect.coefficients) : ''));
  const errors = worst(engine.fit(request).standardErrors, expect.standardErrors);
  console.log(`| ${[id.split('/')[1], ...cells, errors].join(' | ')} |`);
}
