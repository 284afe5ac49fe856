// The expected numbers are R's, from tests/engine/r/calibration.R.
import { expect, test } from 'vitest';
import { en } from '../../web/i18n/en';
import { omissionsOf, rowCounts } from '../../web/views/parts/omissions';
import { csvFor, resultFor } from './support.mjs';

const standards = ['0,0.004', '2,0.148', '4,0.309', '6,0.447', '8,0.611', '10,0.748'];
const table = (...rows) => ['conc,A', ...standards, ...rows].join('\n');
const named = (heading, ...rows) => [`${heading},conc,A`, ...standards.map((row) => `Std,${row}`), ...rows].join('\n');
const report = (data, settings) => resultFor({ data, view: 'report', ...settings });
const samplesIn = ({ calibration }) => calibration.samples.map(({ name, lines }) => [name, lines.length]);
const near = (x, lower, upper) => ({
  x: expect.closeTo(x, 8),
  lower: expect.closeTo(lower, 8),
  upper: expect.closeTo(upper, 8),
});
const river = ['River,0.402', 'River,0.411', 'River,0.405'];

test('replicates give one result, with the narrower interval of their mean', async () => {
  const result = await report(table(...river, ',0.402'));
  const [three, one] = result.calibration.samples.map(({ answers }) => answers[0]);
  expect(three).toMatchObject(near(5.37577028143, 5.19673082125, 5.55549791745));
  expect(one).toMatchObject(near(5.32240645448, 5.04906621861, 5.59633713708));
  // The symmetric interval of chemCal's formula.
  expect((three.upper - three.lower) / 2).toBeCloseTo(0.179301145019, 3);
  expect(rowCounts(result)).toEqual({ rows: 6, leftOut: 0 });
  expect(omissionsOf(result, en)).toEqual([]);
});

test('unknowns are held against the limits and the standards', async () => {
  const { calibration } = await report(table('A,0.01', 'B,0.05', 'C,0.4', 'D,0.9'));
  expect(calibration.limits.detectionLimit).toBeCloseTo(0.300779766201, 10);
  expect(calibration.limits.quantitationLimit).toBeCloseTo(0.911453836972, 10);
  expect(calibration.samples.map(({ answers }) => answers[0].remarks)).toEqual([
    ['belowDetection'],
    ['belowQuantitation'],
    [],
    ['outside'],
  ]);
});

test.each([
  [
    'more names than standards',
    table(...river, ...river, '試料1,0.2'),
    [
      ['River', 6],
      ['試料1', 1],
    ],
  ],
  [
    'names below a blank line',
    table('', 'Unknown 1,0.3', 'Sample B,0.2', '試料1,0.1'),
    [
      ['Unknown 1', 1],
      ['Sample B', 1],
      ['試料1', 1],
    ],
  ],
  ['a footer', table('', 'Sample size,6'), []],
  [
    'a column of names',
    named('Site', 'Pond,,0.3', 'Tap,?,0.2', 'Pond,,0.31'),
    [
      ['Pond', 2],
      ['Tap', 1],
    ],
  ],
  [
    'a column of types',
    named('Type', 'Unknown,,0.3', 'Unknown,,0.2'),
    [
      ['', 1],
      ['', 1],
    ],
  ],
])('samples are found with %s', async (_, data, samples) => {
  expect(samplesIn(await report(data))).toEqual(samples);
});

test('a mistake, a mark for a gap and a row left out by hand are no unknowns', async () => {
  const result = await report(table('oops,0.8', '12,0.9', 'O.5,0.04', 'NA,0.3', 'Pond,0.3', 'Tap,0.2'), {
    exclude: ['13'],
  });
  expect(samplesIn(result)).toEqual([['Pond', 1]]);
  expect(rowCounts(result)).toEqual({ rows: 7, leftOut: 4 });
  expect(omissionsOf(result, en)).toEqual([
    'Lines 8, 10: conc cannot be read (“oops”)',
    'Line 11: no value for conc',
    'Line 13: left out by hand',
  ]);
});

test('a computed x has unknowns only where its source is empty', async () => {
  const result = await report(table('Pond,0.3'), { computed: 'L = ln(conc)', x: ['L'], y: 'A' });
  expect(samplesIn(result)).toEqual([['Pond', 1]]);
  expect(omissionsOf(result, en)).toEqual(['Line 2: no value for L']);
});

test('an unknown’s own σ is used, and one with none is kept', async () => {
  const data = ['conc,A,sd', ...standards.map((row) => `${row},0.01`), ',0.402,0.03', ',0.402,'].join('\n');
  const result = await report(data, { weights: 'sd', weightColumn: 'sd' });
  const [own, none] = result.calibration.samples.map(({ answers }) => answers[0]);
  expect(own).toMatchObject(near(5.32240645448, 4.55611116183, 6.08929219385));
  expect(none).toEqual({ x: own.x, lower: null, upper: null, remarks: ['needsWeight'] });
  expect(omissionsOf(result, en)).toEqual([]);
});

test('each group reads its own unknowns', async () => {
  const data = 'plate,conc,A\nP,1,1\nP,2,2\nP,3,3\nP,,2.5\nQ,1,2\nQ,2,4\nQ,3,6\nQ,,2.5';
  const result = await report(data, { groups: 'plate', group: 'Q' });
  expect(result.calibration.samples).toMatchObject([{ lines: [9], answers: [{ x: expect.closeTo(1.25, 9) }] }]);
  expect(omissionsOf(result, en)).toEqual([]);
});

test('the CSV has every unknown and every standard of a long table', async () => {
  const rows = Array.from({ length: 2000 }, (_, i) => `S,${i},${2 * i + 1}\nU${i},,${i + 1}`);
  const data = `Sample,conc,A\n${rows.join('\n')}`;
  const { calibration, fit } = await report(data);
  expect([calibration.samples.length, calibration.sampleCount]).toEqual([384, 2000]);
  expect(fit.readBack.x.length).toBeGreaterThan(1000);
  const csv = await csvFor({ data }, ['header'], en.calibration);
  const [standard, unknown] = csv
    .trim()
    .split('\r\n')
    .slice(-2)
    .map((row) => row.split(','));
  expect(Number(standard[12])).toBeCloseTo(1999, 6);
  expect([unknown[4], unknown[9], Number(unknown[12])]).toEqual(['Unknown', 'U1999', expect.closeTo(999.5, 6)]);
});

test.each(['1/x', '1/x2', '1/y'])('every blank that %s cannot weight is named at once', async (weights) => {
  const { problem } = await report('x,y\n0,0\n0,0\n1,2\n0,0\n2,4.1\n3,5.9', { weights });
  expect(problem.rowKeys).toEqual(['2', '3', '5']);
});

test('the interval for R² is missing, with its reason, where it does not hold', async () => {
  const { r2Interval } = (await report(table(), { intercept: false })).fit;
  expect(r2Interval).toMatchObject({ r2Lower: null, notes: [{ code: 'not_ordinary' }] });
});
