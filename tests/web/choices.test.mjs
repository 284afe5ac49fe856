import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plainResult } from '../../web/embed/plain-result';
import { pinAll } from '../../web/embed/share/pins';
import { inYearsOf } from '../../web/format/values';
import { catalogues } from '../../web/i18n';
import { readSettings } from '../../web/settings/link';
import { doubtsAbout } from '../../web/views/doubts';
import { equationOf } from '../../web/views/parts/equation-text';
import { rowCounts } from '../../web/views/parts/omissions';
import { csvFor, resultFor } from './support.mjs';

const shown = async (settings) => plainResult(await resultFor(settings));

describe('given predictions', () => {
  // SSE = 5, and SST is 2 about the first column's mean, 8 about the second's.
  const rows = '\n1,1\n2,3\n3,5';

  test.each([
    'Experimental,Predicted',
    'target,prediction',
    '実験値,予測値',
    'Data,Model',
    'yield,forecast',
    'measured,mine',
  ])('under %s the first column is observed, and the second once they are swapped', async (header) => {
    const swapped = header.split(',').reverse().join();
    expect((await shown({ data: header + rows, model: 'predictions' })).r2).toBeCloseTo(-1.5, 12);
    expect((await shown({ data: swapped + rows, model: 'predictions' })).r2).toBeCloseTo(0.375, 12);
  });

  test.each(['y,yhat', 'y,ŷ', 'Y,y_pred', 'price,predicted price', '売上,予測売上'])(
    '%s is scored unasked',
    async (header) => {
      expect(await shown({ data: header + rows })).toMatchObject({
        model: 'predictions',
        r2: expect.closeTo(-1.5, 12),
      });
    },
  );

  test.each(['Experimental,Predicted', 'measured,theory'])('%s is fitted, with an offer', async (header) => {
    const { selection } = await resultFor({ data: header + rows });
    expect(selection).toMatchObject({ model: 'polynomial', predictions: { observed: 0, predicted: 1 } });
  });
});

describe('a column that a setting names', () => {
  const data = 'who,mass (g),length\na,1,2\nb,2,4\nc,4,7';

  test.each([
    [{ x: ['weight'] }, 'unknown_column', 'x'],
    [{ y: '@4' }, 'unknown_column', 'y'],
    [{ y: 'mass (kg)' }, 'unknown_column', 'y'],
    [{ y: 'who' }, 'text_column', 'y'],
    [{ model: 'multiple', x: ['mass (g)', 'age'] }, 'unknown_column', 'x'],
    [{ groups: 'sex' }, 'unknown_column', 'groups'],
    [{ splitColumn: 'set' }, 'unknown_column', 'splitColumn'],
    [{ weights: 'sd', weightColumn: 'sd' }, 'unknown_column', 'weightColumn'],
  ])('gives no fit for %j', async (settings, code, setting) => {
    expect(await shown({ data, ...settings })).toMatchObject({ problem: { code, setting }, r2: null, y: null });
  });

  test('is found under the unit that the first release gave to times', async () => {
    const times = 'Zeit;T\n22 Uhr;5\n23 Uhr;4\n0 Uhr;1';
    expect(await shown({ data: times, x: ['Zeit (Uhr)'] })).toMatchObject({ x: ['Zeit'], problem: null });
  });

  test('is found without its unit, and ignored where it is not read', async () => {
    expect(await shown({ data, x: ['length'], y: 'mass', weightColumn: 'sd' })).toMatchObject({
      y: 'mass (g)',
      problem: null,
    });
  });
});

describe('groups', () => {
  // In group g, y = g·x.
  const table = (count) =>
    Array.from({ length: 3 * count }, (_, i) => [1 + Math.floor(i / 3), i % 3]).map(([g, x]) => `${g},${x},${g * x}`);
  const data = (count) => ['g,x,y', ...table(count)].join('\n');

  test('the column of groups is on neither axis', async () => {
    const result = await shown({
      data: 'a,b,c\n1,5,10\n2,7,21\n1,6,12\n2,9,27\n1,8,16\n2,4,12',
      groups: 'a',
      group: '2',
    });
    expect(result).toMatchObject({ x: ['b'], y: 'c', coefficients: [expect.closeTo(0, 12), expect.closeTo(3, 12)] });
  });

  test('any of many is fitted alone, and drawn with its dozen', async () => {
    const { fit, series } = await resultFor({ data: data(30), groups: 'g', group: '27' });
    expect(fit.summary.coefficients[1]).toBeCloseTo(27, 12);
    expect(series.filter(({ scatter }) => scatter).map(({ level }) => level)).toEqual([
      '25',
      '26',
      '27',
      '28',
      '29',
      '30',
    ]);
  });

  test('too many are refused', async () => {
    expect((await shown({ data: data(400), groups: 'g' })).problem.code).toBe('too_many_labels');
  });

  test('rows with no label are counted as left out', async () => {
    const result = await resultFor({ data: `${data(2)}\n,5,5`, groups: 'g' });
    expect(result.scatter.unlabelled).toEqual({ count: 1, lines: [8] });
    expect(rowCounts(result)).toEqual({ rows: 3, leftOut: 1 });
  });

  test('the CSV has each row’s residual in its own group', async () => {
    const rows = (await csvFor({ data: `${data(2)}\n,5,5`, groups: 'g' })).trim().split('\r\n').slice(1);
    expect(
      rows.map((row) =>
        row
          .split(',')
          .slice(4, 6)
          .map((cell) => (cell && Number(cell) >= -1 ? Math.round(cell) + 0 : cell)),
      ),
    ).toEqual([...[0, 1, 2, 0, 2, 4].map((fitted) => ['fitted', fitted]), ['out', '']]);
  });
});

// Sxy = −7, Sxx = 5 and Syy = 10.
test.each([
  {},
  { degree: 2 },
  { model: 'exponential' },
  { intercept: false },
  { view: 'degrees' },
  { model: 'predictions' },
])('the correlation of x and y has its sign with %j', async (settings) => {
  expect((await shown({ data: 'x,y\n1,5\n2,4\n3,2\n4,1', ...settings })).pearsonR).toBeCloseTo(-7 / Math.sqrt(50), 13);
});

test.each([
  ['t,y\n2024-03-05 09:00:00,1\n2024-03-05 09:00:10,6\n2024-03-05 09:00:20,11', 'The slope is 0.5 per second.'],
  ['t,y\n9:00:00,1\n9:05:00,7\n9:10:00,13', 'The slope is 0.02 per second, or 1.2 per minute.'],
  ['t,y\n2020-01-01,0\n2022-09-27,1000\n2025-06-23,2000', 'The slope is 1 per day, or 365.3 per year.'],
])('a slope over time has the units of its span', async (data, sentence) => {
  const result = await resultFor({ data });
  expect(equationOf(result, result.fit, catalogues.en).lines).toContain(sentence);
});

test.each([
  ['22:00 23:00 0:00 1:00', '25.5'],
  ['11:00 12:00 1:00 2:00', '13.5'],
  ['0:00 1:00 2:00 3:00', ' 1.5'],
])('the legend for the times %s has 1:30 as %s', async (times, value) => {
  const result = await resultFor({ data: ['t,y', ...times.split(' ').map((time, y) => `${time},${y}`)].join('\n') });
  for (const t of Object.values(catalogues)) expect(equationOf(result, result.fit, t).notes[0]).toContain(value);
});

test.each([
  ['V,σ_V\n5.1,0.1\n6.3,0.2\n7.2,0.15', 'x is the row number'],
  ['Mass,Mass error\n5.1,0.1\n6.3,0.2\n7.2,0.15', 'x is the row number'],
  ['Year,Month,Sales\n2019,11,4\n2019,12,5\n2020,1,7', 'x is Year alone and ignores Month'],
  ['Year,Month,Sales\n2019,Nov,4\n2019,Dec,5\n2020,Jan,7', 'x is Year alone and ignores Month'],
  ['Date,Time,T\n2024-03-01,9:00,5\n2024-03-01,15:00,9\n2024-03-02,9:00,3', 'x is Date alone and ignores Time'],
  ['Storage,Price\n16,49\n32,59\n64,79\n2048,999', '“999” in Price is being used as a value'],
])('beside the result for %j stands “%s”', async (data, sentence) => {
  const result = await resultFor({ data });
  const doubts = doubtsAbout(result, { settings: result.settings, t: catalogues.en, shows: () => true });
  expect(doubts[0][0]).toContain(sentence);
});

test('a date that is typed for days with no year loses its own year', async () => {
  const { scale } = (await resultFor({ data: 'Date,H\n15-Dec,2\n22-Dec,4\n12-Jan,9' })).table.columns[0];
  const daysOn = (iso) => inYearsOf(scale, Date.parse(iso) / 86_400_000) - scale.first;
  expect(['2027-01-20', '2002-01-20', '1990-12-01'].map(daysOn)).toEqual([36, 36, -14]);
});

test('Share writes down each reading that could have gone another way', async () => {
  const result = await resultFor({ data: 't;y\n22:00;0,182\n23:00;0,365\n0:00;1.093\n1:00;1,470' });
  expect(await pinAll(result, resultFor)).toMatchObject({ runOn: true, strayMark: 'decimal' });
});

const figures = new URL('../../../shared/cases/figures.json', import.meta.url);
const sharedCases = existsSync(figures)
  ? JSON.parse(readFileSync(figures, 'utf8')).filter(({ id }) =>
      /^(choices\/|formula\/|compare\/(categorical|models|predictors)|lab\/)/.test(id),
    )
  : [{}];

/** Numbers to six digits. */
const loosely = (value) =>
  typeof value === 'number'
    ? expect.closeTo(value, 6 - Math.ceil(Math.log10(Math.abs(value) || 1)))
    : Array.isArray(value)
      ? value.map(loosely)
      : value && typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, loosely(part)]))
        : value;

test.skipIf(!existsSync(figures)).each(sharedCases)('the shared figure $id', async ({ settings, expect: wanted }) => {
  const link = readSettings((name) => settings[name] ?? null);
  expect(link.problem).toBeUndefined();
  const { models, ...rest } = wanted;
  const detail = await shown(link.settings);
  expect(detail).toMatchObject(loosely(rest));
  for (const model of models?.includes ?? [])
    expect(detail.models).toContainEqual(expect.objectContaining(loosely(model)));
});
