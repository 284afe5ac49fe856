import { expect, test } from 'vitest';
import { ticksOf } from '../../web/charts/ticks';
import { spreadsheetRow } from '../../web/format/cells';
import { clockTime, isoDate } from '../../web/format/dates';
import { percent, quantity, score } from '../../web/format/numbers';
import { plainScale, printerWithin } from '../../web/format/values';

const dates = { ...plainScale, kind: 'date' };
const hours = { ...plainScale, unit: ':' };

test.each([
  [0.916957, '0.9170'],
  [1, '1.0000'],
  [1 - 2e-16, '1.0000'],
  [0.99999, '0.99999'],
  [0.9999999001, '0.9999999'],
  [-8.21834, '−8.2183'],
  [-1e-17, '0.0000'],
  [-3.2e9, '−3.2×10⁹'],
  [null, '—'],
  [Number.NaN, '—'],
])('the score %s prints as %s', (value, text) => expect(score(value)).toBe(text));

test.each([
  [4.5432, '4.543'],
  [123456.7, '123457'],
  [0.00012341, '0.0001234'],
  [-1.5e-7, '−1.5×10⁻⁷'],
  [1e10, '1×10¹⁰'],
  [100, '100'],
  [0, '0'],
  [Number.NEGATIVE_INFINITY, '−∞'],
])('the quantity %s prints as %s', (value, text) => expect(quantity(value)).toBe(text));

test('a share reads 0% or 100% only when it is', () => {
  expect([1, 0.99996, 0.5, 0.0003, 0].map((share) => percent(share))).toEqual([
    '100%',
    '99.996%',
    '50%',
    '0.03%',
    '0%',
  ]);
});

test('dates print without a time zone', () => {
  expect([19727, 19727.5, -1].map(isoDate)).toEqual(['2024-01-05', '2024-01-05 12:00', '1969-12-31']);
});

test('times print to the millisecond, with seconds where they have or want some', () => {
  expect([0, 51_420, 51_450, 90_000.25, -90].map((seconds) => clockTime(seconds, false))).toEqual([
    '0:00',
    '14:17',
    '14:17:30',
    '25:00:00.25',
    '-0:01:30',
  ]);
  expect(clockTime(36_000, true)).toBe('10:00:00');
});

test('an interval has the digits that show its width', () => {
  const print = (scale, lower, upper) => [lower, upper].map(printerWithin(lower, upper, scale));
  expect(print(plainScale, 589.2961, 589.3039)).toEqual(['589.2961', '589.3039']);
  expect(print(plainScale, 12.3456, 78.9123)).toEqual(['12.35', '78.91']);
  expect(print(hours, 14.2, 14.71)).toEqual(['14:12', '14:43']);
  expect(print(hours, 14.25, 14.2525)).toEqual(['14:15', '14:15:09']);
  expect(print(dates, 19_727.2, 19_741.9)).toEqual(['2024-01-05', '2024-01-20']);
});

test('text that a spreadsheet would run stays text, and numbers stay numbers', () => {
  const cells = ['=1+1', '@SUM(A1)', '-2+3', 'a,"b"', -2.5, Number.NaN, null];
  expect(spreadsheetRow(cells, { separator: ',', decimal: 'point' })).toBe(`'=1+1,'@SUM(A1),'-2+3,"a,""b""",-2.5,,`);
});

test.each([
  [{ min: -0.1, max: 1.1 }, ['0', '0.2', '0.4', '0.6', '0.8', '1']],
  [{ min: 0.99989, max: 0.99996 }, ['0.9999', '0.99992', '0.99994', '0.99996']],
  [{ min: 1.75e12 - 1, max: 1.75e12 + 4001 }, [0, 1, 2, 3, 4].map((step) => `${1.75e12 + 1000 * step}`)],
  [{ min: -1e-30, max: 2.1e-29 }, ['0', '5×10⁻³⁰', '1×10⁻²⁹', '1.5×10⁻²⁹', '2×10⁻²⁹']],
  [{ min: 0.8, max: 1200, kind: 'log' }, ['1', '10', '100', '1000']],
  [{ min: 19_700, max: 19_850, time: dates }, ['2024-01', '2024-02', '2024-03', '2024-04', '2024-05']],
  [{ min: -4400, max: 11_700, time: dates }, ['1960', '1970', '1980', '1990', '2000']],
  [{ min: 11_380, max: 11_401, time: { ...dates, dateStyle: 'yearless' } }, ['1-Mar', '8-Mar', '15-Mar']],
  [{ min: 13.9, max: 15.6, time: hours }, ['14:00', '14:30', '15:00', '15:30']],
  [
    { min: 21.9, max: 25.5, time: { ...hours, turn: 86_400, isOneTurn: true, middle: 23.7 } },
    ['22:00', '23:00', '0:00', '1:00'],
  ],
])('the axis %j has distinct round ticks', (axis, labels) => {
  expect(ticksOf({ title: '', ...axis }, 6).map(({ label }) => label)).toEqual(labels);
});
