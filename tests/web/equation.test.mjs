import { describe, expect, test } from 'vitest';
import { catalogues } from '../../web/i18n';
import { equationOf } from '../../web/views/parts/equation-text';
import { randomSource } from '../random.mjs';
import { csv, resultFor } from './support.mjs';

const printed = (result) => equationOf(result, result.fit, catalogues.en);

// Each notation is turned into JavaScript by rewriting alone, so these know nothing of the models.
const digitsOf = (superscript) =>
  superscript.replace(/./g, (mark) => (mark === '⁻' ? '-' : '⁰¹²³⁴⁵⁶⁷⁸⁹'.indexOf(mark)));
const withProducts = (code) => code.replace(/([\d)x])(?=[x(])/g, '$1*');
const readers = {
  text: ({ text }) =>
    withProducts(
      text
        .slice(4)
        .replaceAll('−', '-')
        .replace(/×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)/g, (_, power) => `e${digitsOf(power)}`)
        .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, (power) => `^${digitsOf(power)}`)
        .replace(/x([₁-₉])/g, (_, index) => `X[${'₁₂₃₄₅₆₇₈₉'.indexOf(index)}]`)
        .replace(/(\d)X/g, '$1*X')
        .replaceAll('exp', 'EXP')
        .replaceAll('ln', 'LN')
        .replaceAll('·', '*'),
    ),
  latex: ({ latex }) =>
    latex()
      .slice(4)
      .replace(/\\times 10\^\{(-?\d+)\}/g, 'e$1')
      .replace(/x_\{(\d+)\}/g, (_, index) => `X[${index - 1}]`)
      .replace(/\\(left|right|frac)/g, '')
      .replaceAll('}{', ')/(')
      .replaceAll('e^{', 'EXP(')
      .replaceAll('{', '(')
      .replaceAll('}', ')')
      .replaceAll('\\ln', 'LN')
      .replaceAll('\\,', '*'),
  spreadsheet: ({ spreadsheet }) =>
    spreadsheet()
      .slice(1)
      .replace(/"(.*?)"/g, (_, date) => Date.parse(date) / 864e5 + 25_569)
      .replace(/([A-C])2/g, (_, letter) => `X[${'ABC'.indexOf(letter)}]`),
};
const evaluator = (code) => {
  const evaluate = new Function('X', 'x', 'EXP', 'LN', `return ${code.replaceAll('^', '**')}`);
  return (xs) => evaluate(xs, xs[0], Math.exp, Math.log);
};

const random = randomSource(7);
const steps = (from, to, n = 14) => Array.from({ length: n }, (_, index) => from + ((to - from) * index) / (n - 1));
const cases = [
  ['a line', steps(0, 10), (x) => 3 - 2 * x, {}],
  ['a tiny slope', steps(0, 2500), (x) => 15 - 0.0036 * x, {}],
  ['timestamps', steps(1.75e12, 1.75e12 + 26_000), (x) => 10 + (x - 1.75e12) / 2000, {}],
  ['huge x', steps(5e14, 8e14), (x) => 4e-15 * x - 2, {}],
  ['a quartic in years', steps(2011, 2024), (x) => 6 + Math.sin(x / 2), { degree: 4 }],
  ['degree 9', steps(-3, 10), (x) => Math.cos(x), { degree: 9 }],
  ['a cubic through the origin', steps(1, 9), (x) => x * x - 4 * x, { degree: 3, intercept: false }],
  ['years through the origin', steps(2011, 2024), (x) => 6 + Math.sin(x / 2), { degree: 4, intercept: false }],
  ['a logarithm', steps(1, 50), (x) => 2 - 3 * Math.log(x), { model: 'logarithmic' }],
  ['a decay', steps(0, 6), (x) => -20 * Math.exp(-0.7 * x), { model: 'exponential' }],
  [
    'growth in years',
    steps(2000, 2026),
    (x) => 5 * Math.exp(0.1 * (x - 2000)),
    { model: 'exponential', method: 'log' },
  ],
  [
    'growth in epoch time',
    steps(1.75e9, 1.75e9 + 13_000),
    (x) => Math.exp((x - 1.75e9) / 9000),
    { model: 'exponential' },
  ],
  ['a falling power', steps(1, 9), (x) => 40 * x ** -1.5, { model: 'power' }],
  ['a power of years', steps(2000, 2026), (x) => (x / 2000) ** 150, { model: 'power' }],
  ['saturation', steps(1e-6, 9e-5), (x) => (200 * x) / (1e-5 + x), { model: 'saturation' }],
  ['a logistic', steps(1990, 2029), (x) => 70 / (1 + Math.exp(-0.3 * (x - 2008))), { model: 'logistic' }],
  ['a dose-response', steps(0, 13), (x) => -5 + 100 / (1 + (x / 3) ** 2), { model: 'dose-response' }],
];

describe.each(Object.keys(readers))('the %s form gives the curve back', (notation) => {
  function check(result, columns, shift = 0) {
    const curve = evaluator(readers[notation](printed(result)));
    const tolerance = (notation === 'spreadsheet' ? 1e-7 : 0.03) * result.fit.summary.rmse;
    for (const { row, fitted } of result.scatter.points) {
      expect(Math.abs(curve(columns.map((column) => column[row] + shift)) - fitted)).toBeLessThan(tolerance);
    }
  }

  test.each(cases)('for %s', async (_, x, truth, settings) => {
    const y = x.map((value) => truth(value) * (1 + 0.01 * random.normal()));
    check(await resultFor({ data: csv('x,y', x, y), x: ['x'], y: 'y', ...settings }), [x]);
  });

  test('for several predictors', async () => {
    const [a, b] = [steps(1947, 1962), steps(0, 1).map(() => random.uniform(1e5, 2e5))];
    const y = a.map((year, row) => 3 * year - 1e-3 * b[row] + random.normal());
    // Names this long give way to x₁ and x₂.
    const x = ['the year in which it was counted', 'the number of people at work'];
    check(await resultFor({ data: csv(`${x},y`, a, b, y), model: 'multiple', x, y: 'y' }), [a, b]);
  });

  test('for dates', async () => {
    const days = steps(19_727, 19_740);
    const dates = days.map((day) => new Date(day * 864e5).toISOString().slice(0, 10));
    const result = await resultFor({
      data: csv(
        'date,y',
        dates,
        days.map(() => random.normal()),
      ),
      degree: 2,
    });
    expect(printed(result).notes).toEqual(['x = days since 2024-01-05']);
    check(result, [days], notation === 'spreadsheet' ? 25_569 : -19_727);
  });
});

test.each([
  ['x,y\n0.1,0.3\n0.2,0.6\n0.3,0.9\n0.4,1.2\n0.7,2.1', {}, 'y = 3x'],
  ['x,y\n1,0.1\n2,0.1\n4,0.1', { x: ['x'], y: 'y' }, 'y = 0.1'],
  ['x,y\n1,3\n2,5\n4,9', {}, 'y = 2x + 1'],
  ['x,y\n1,0\n2,3\n3,8\n5,24', { degree: 2 }, 'y = x² − 1'],
])('an exact fit prints without dust: %j', async (data, settings, text) => {
  expect(printed(await resultFor({ data, ...settings })).text).toBe(text);
});

describe('the equation has the columns’ own names', () => {
  const under = async (header, settings) =>
    printed(await resultFor({ data: `${header}\n1\t3\n2\t5\n4\t9`, headerLine: 1, x: ['@1'], y: '@2', ...settings }));

  test.each([
    ['speed\tdist', ['dist = 2 × speed + 1']],
    ['t (s)\td (m)', ['d = 2t + 1']],
    ['濃度（mg/L）\t吸光度', ['吸光度 = 2 × 濃度 + 1']],
    ['e\tf', ['f = 2 × e + 1']],
    ['a-b\tln (P)', ['ln (P) = 2 × [a-b] + 1']],
    ['T (K)\tT (°F)', ['T (°F) = 2 × [T (K)] + 1']],
    ['$&#0#\t<b>', ['<b> = 2 × [$&#0#] + 1']],
    ['hours of study in the week before\tmark', ['mark = 2x + 1', 'x = hours of study in the week before']],
    ['hours of study in the week before\tx', ['y = 2x + 1', 'x = hours of study in the week before', 'y = x']],
  ])('under %j', async (header, lines) => {
    expect((await under(header)).lines).toEqual(lines);
  });

  test('except beside a parameter of the same name', async () => {
    expect((await under('b\tmass', { model: 'power' })).form).toBe('mass = a·x^b');
  });

  test('in LaTeX, with its special characters escaped', async () => {
    expect((await under('speed_mph\t% left')).latex()).toBe('\\text{\\% left} = 2\\,\\text{speed\\_mph} + 1');
  });
});
