// What leaves the page is opened in a real spreadsheet, beside the user's own table.
import { beforeAll, describe, expect, test } from 'vitest';
import { spreadsheetRow } from '../../web/format/cells';
import { catalogues } from '../../web/i18n';
import { equationOf } from '../../web/views/parts/equation-text';
import { findCalc, openInCalc } from '../spreadsheet.mjs';
import { csvFor, resultFor } from './support.mjs';

// Each y lies exactly on its curve, so the formula must give back the user's own cell.
const line = ['2.5', '3.75', '5', '7.5'];
const hideYears = (text) => text.replace(/\d{4}-(..)-(..)/g, (_, month, day) => `${+month}月${+day}日`);
const cases = [
  ['plain numbers', ['0.5', '1', '1.5', '2.5'], line],
  ['percentages', ['10%', '12.5%', '15%', '20%'], line],
  ['y in percent', line, ['10%', '12.5%', '15%', '20%']],
  ['times of day', ['9:00', '9:20', '9:40', '10:20'], line],
  ['times with seconds', ['14:00:00', '14:00:30', '14:01:00', '14:02:00'], line],
  ['times past midnight', ['23:00', '23:30', '0:00', '1:00'], line],
  ['the same, newest first', ['1:00', '0:30', '0:00', '23:00'], line],
  ['times past 12:59', ['12:00', '12:30', '1:00', '2:00'], line],
  ['times over two nights', ['16:00', '0:00', '8:00', '16:00', '0:00'], ['1.5', '2.5', '3.5', '4.5', '5.5']],
  ['y as times', line, ['9:00', '9:20', '9:40', '10:20']],
  ['dates', ['2024-02-27', '2024-02-29', '2024-03-02', '2024-03-06'], line],
  ['y as dates', line, ['2024-02-27', '2024-02-29', '2024-03-02', '2024-03-06']],
  ['dates as digits', ['20240227', '20240229', '20240302', '20240306'], line],
  [
    'dates with no year',
    ['2024-04-28', '2024-04-30', '2024-06-02', '2024-06-04'],
    ['0.5', '2.5', '35.5', '37.5'],
    {},
    hideYears,
  ],
  // A sheet puts typed days in the present year, but may also hold the true years and not show them.
  ...[
    ['past New Year', '2027-12-15 2027-12-22 2027-01-05 2027-01-12', '0 7 21 28'],
    ['past New Year, typed in a leap year', '2028-12-15 2028-12-22 2028-01-05 2028-03-01', '0 7 21 76'],
    ['past New Year, newest first', '2027-01-12 2027-01-05 2026-12-22 2026-12-15', '28 21 7 0'],
    ['for over a year', '2027-10-01 2027-01-01 2027-04-01 2027-07-01 2027-10-01 2027-01-01', '0 92 182 273 365 457'],
  ].map(([title, x, y]) => [`days ${title}`, x.split(' '), y.split(' ').map((days) => `${days}.5`), {}, hideYears]),
  ['minutes beside hours', ['15:00', '30:00', '45:00', '1:00:00'], ['1.5', '2.5', '3.5', '4.5']],
  ['one minute beside one hour', ['1:00', '30:00', '45:00', '1:00:00'], ['1.5', '30.5', '45.5', '60.5']],
  ['a parabola', ['0.5', '1', '2', '3'], ['-0.25', '-1', '-4', '-9'], { degree: 2 }],
  ['an exponential', ['1', '2', '3', '4'], ['0.5', '0.25', '0.125', '0.0625'], { model: 'exponential' }],
  ['a logarithm', ['1', '10', '100', '1000'], ['0.5', '1.5', '2.5', '3.5'], { model: 'logarithmic' }],
  ...[
    ['a typed formula', ['1', '2', '3', '4']],
    ['a formula over dates', ['2024-02-27', '2024-02-29', '2024-03-02', '2024-03-04']],
    [
      'a formula over dates with times',
      ['2024-02-27 22:00', '2024-02-28 01:00', '2024-02-28 04:00', '2024-02-28 07:00'],
    ],
    ['a formula over times', ['23:56:00', '23:58:00', '0:00:00', '0:02:00']],
  ].map(([title, x]) => [title, x, ['8.5', '4.5', '2.5', '1.5'], { model: 'formula', formula: 'A*exp(-x/tau) + C' }]),
  [
    'functions and signs',
    ['1', '4', '9', '16'],
    ['0.5', '-12.5', '-75.5', '-248.5'],
    { model: 'formula', formula: '-x^2 + a*sqrt(x) + b*cos(2pi*x)' },
  ],
  ['the row number', ['a', 'b', 'c', 'd'], ['0.5', '1.5', '2.5', '3.5'], { x: ['@row'] }],
];

const filledDown = (formula, rows) => formula.replace(/(?<=[A-Z])\d+/g, (row) => Number(row) + rows);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

describe.skipIf(!findCalc()).each([
  ['en-US', (text) => text, ','],
  ['de-DE', (text) => text.replaceAll('.', ','), ';'],
])('in %s', (locale, local, separator) => {
  let sheets;

  beforeAll(async () => {
    const texts = [];
    for (const [, x, y, settings, asShown = String] of cases) {
      // A title and a margin put the first x in B3.
      const lines = ['My run', '\tx\ty', ...x.map((cell, row) => local(`\t${cell}\t${y[row]}`))];
      const result = await resultFor({ data: asShown(lines.join('\n')), x: ['x'], y: 'y', ...settings });
      const formula = equationOf(result, result.fit, catalogues.en).spreadsheet();
      const beside = (row) => `${quoted(filledDown(formula, row))}\t=(D${row + 3}-C${row + 3})*1000000`;
      texts.push(lines.map((text, i) => (i < 2 ? text : `${text}\t${beside(i - 2)}`)).join('\n'));
    }
    const decimal = separator === ';' ? 'comma' : 'point';
    texts.push(spreadsheetRow(['a, b', 2.125, -1.5e-7, { time: '14:17:30.5' }, '=1+1'], { separator: '\t', decimal }));
    sheets = openInCalc(texts, locale, '\t');
  }, 120_000);

  test.each(cases.map(([title, x], i) => [title, x, i]))('the formula gives y back for %s', (_, x, i) => {
    const misses = sheets[i].slice(2, 2 + x.length).map((row) => row[4]);
    // The miss takes the format of the cells that it is made from.
    const zero = { date: '1899-12-30', time: expect.closeTo(0, 0) };
    expect(misses.map(({ value }) => value)).toEqual(misses.map(({ type }) => zero[type] ?? expect.closeTo(0, 2)));
  });

  test('a copied table keeps its numbers, and its text', () => {
    expect(sheets.at(-1)[0].map(({ value }) => value)).toEqual(['a, b', 2.125, -1.5e-7, 51_450.5, '&apos;=1+1']);
  });

  test('the CSV keeps numbers, dates and times', async () => {
    const data = local('day\tat\ty\n2024-03-05\t14:00\t2\n2024-03-06\t14:30\t3.125\n2024-03-07\t15:00\t4.25');
    const [sheet] = openInCalc([await csvFor({ data, x: ['at'], y: 'y' })], locale, separator);
    expect(sheet[2].slice(0, 6).map(({ value }) => value)).toEqual([
      '2024-03-06',
      52_200,
      3.125,
      3,
      'fitted',
      expect.closeTo(3.125, 12),
    ]);
  });
});
