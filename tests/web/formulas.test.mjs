import { expect, test } from 'vitest';
import { withError } from '../../web/format/numbers';
import { catalogues } from '../../web/i18n';
import { parseSettings } from '../../web/settings';
import { models, readyMade } from '../../web/settings/models';
import { equationOf } from '../../web/views/parts/equation-text';
import { csv, engine, resultFor } from './support.mjs';

const range = (n, value) => Array.from({ length: n }, (_, i) => value(i));
const table = (x, curve) => csv('x,y', x, x.map(curve));
const offered = async (settings) => (await resultFor(settings)).offers.map(({ choice }) => choice);

test.each(Object.values(catalogues))('every model and ready-made formula has a name', (t) => {
  expect(Object.keys(t.model.names)).toEqual(expect.arrayContaining([...models, ...Object.keys(readyMade)]));
});

test.each(Object.values(readyMade))('%s is in x', (formula) =>
  expect(engine.readFormula(formula).variables).toEqual(['x']),
);

test.each([
  [['2024-03-01', '2024-03-03', '2024-03-05', '2024-03-07'], 'x = days since 2024-03-01', 2],
  [['14:00:00', '14:02:00', '14:04:00', '14:06:00'], 'x = minutes since 14:00:00', 2],
  [
    ['2024-03-01 22:00', '2024-03-02 01:00', '2024-03-02 04:00', '2024-03-02 07:00'],
    'x = hours since 2024-03-01 22:00',
    3,
  ],
])('over %j a formula counts from the first row', async (x, legend, halfLife) => {
  const result = await resultFor({ data: csv('when,y', x, [80, 40, 20, 10]), model: 'formula', formula: 'A*2^(-x/h)' });
  expect(result.fit.summary.coefficients).toEqual([expect.closeTo(80, 6), expect.closeTo(halfLife, 6)]);
  expect(equationOf(result, result.fit, catalogues.en).notes).toEqual([legend]);
});

test('a lock waits while its parameter is out of the formula, and prints in full', async () => {
  const settings = { data: 'x,y\n1,3\n2,5\n3,7.5', model: 'formula', fixed: [['b', 1.234567]] };
  expect((await resultFor({ ...settings, formula: 'a*x + c' })).fit.summary.k).toBe(2);
  expect((await resultFor({ ...settings, formula: 'a*x + b' })).fit.written.text).toMatch(/ \+ 1\.234567$/);
});

test('locks are read from a link, and a value that is no number is rejected', () => {
  const read = (value) => parseSettings((name) => (name === 'fixed' ? value : null));
  expect(read('C = 0.5, τ=-1e-3').settings.fixed).toEqual([
    ['C', 0.5],
    ['τ', -0.001],
  ]);
  expect(read('C=0,5').rejected).toHaveLength(1);
});

test('early growth is offered the exponential, and nothing that fails', async () => {
  const data = table(
    range(9, (i) => i + 1),
    (x, i) => Math.exp(x / 2 + x ** 2 / 2000) + 0.02 * (-1) ** i,
  );
  const choices = await offered({ data, model: 'logistic' });
  expect(choices).toContain('exponential');
  expect(choices).not.toContain('dose-response');
});

test('log doses are offered their own formula first', async () => {
  const data = table(
    range(9, (i) => i / 2 - 9),
    (x, i) => 10 + 90 / (1 + 10 ** (x + 7)) + 0.3 * (-1) ** i,
  );
  expect((await offered({ data, model: 'dose-response' }))[0]).toBe('logDose');
});

test('the rows where a formula has no value can be left out together', async () => {
  const { problem } = await resultFor({
    data: 'x,y\n-1,1\n0,2\n1,3\n2,4\n3,5',
    model: 'formula',
    formula: 'a*ln(x) + b',
  });
  expect(problem).toMatchObject({ code: 'undefined_formula', line: 2, rowKeys: ['2', '3'] });
});

test.each([
  [8.0512, 0.1003, '8.05 ± 0.10'],
  [-1234.5, 456, '−1230 ± 460'],
  [0.0004, 0.52, '0.00 ± 0.52'],
  [6.0221e23, 1.3e22, '(6.02 ± 0.13)×10²³'],
  [1.991e-5, 9.97e-7, '(1.99 ± 0.10)×10⁻⁵'],
])('%d with an error of %d is %s', (value, error, text) => expect(withError(value, error)).toBe(text));

test('a left side that names another column is refused, and a namesake is known', async () => {
  const settings = { data: 't,V,I (mA)\n0,5,9\n1,3,4\n2,2,2\n3,1,1', x: ['t'], y: 'V', model: 'formula' };
  expect((await resultFor({ ...settings, formula: 'I = a*t + b' })).problem).toEqual({ code: 'other_y', column: 2 });
  const { problem, formula } = await resultFor({ ...settings, formula: 'V = a*t + I' });
  expect([problem, formula.namesakes]).toEqual([undefined, [-1, 2]]);
});

test('a centred equation has the standard errors of its own coefficients', async () => {
  // With x = 0, 1, 2 and SSE = 1.5, the intercept's is √(1.5 × 5/6), and the slope's √(1.5/2).
  const { report } = await resultFor({ data: 'day,y\n2024-03-01,1\n2024-03-02,3\n2024-03-03,2', view: 'report' });
  expect(report.uncertainty.standardErrors).toEqual([expect.closeTo(1.25 ** 0.5, 9), expect.closeTo(0.75 ** 0.5, 9)]);
});
