import { describe, expect, test } from 'vitest';
import { exampleSettings } from '../../web/state/examples';
import { toolConventions } from '../../web/views/report/tool-conventions';
import { randomSource } from '../random.mjs';
import { csv, csvFor, resultFor } from './support.mjs';

describe('given predictions', () => {
  // SSE = 5, and SST is 2 about the first column's mean, 8 about the second's.
  test.each([
    ['observed,predicted', -1.5],
    ['Predicted,Observed', 0.375],
    ['実測値,予測値', -1.5],
    ['予測値,実測値', 0.375],
    ['y_pred,y_true', 0.375],
  ])('the header %s sets the roles, and nothing is fitted', async (header, r2) => {
    const { fit, scores } = await resultFor({ data: `${header}\n1,1\n2,3\n3,5` });
    expect(fit).toBeUndefined();
    expect(scores.training.r2).toBeCloseTo(r2, 12);
  });

  test('a chosen model overrules the header', async () => {
    const { fit } = await resultFor({ data: 'observed,predicted\n1,1\n2,3\n3,5', model: 'polynomial' });
    expect(fit.summary.r2).toBeCloseTo(1, 12);
  });

  test('shifting and stretching moves R² and leaves r² alone', async () => {
    const data = 'observed,predicted\n1,1\n2,2\n3,3';
    const { adjusted } = await resultFor({ data, view: 'correlation', shift: 0.5, stretch: 2 });
    expect(adjusted.training.squaredCorrelation).toBeCloseTo(1, 12);
    expect(adjusted.training.r2).toBeCloseTo(1 - 0.25 - 1, 12);
  });
});

describe('roles', () => {
  // The training rows lie on y = 2x. The test rows miss it by 1 each, and have SST = 8.
  const labelled = (train, held) => `x,y,set\n1,2,${train}\n2,4,${train}\n3,6,${train}\n5,9,${held}\n6,13,${held}`;

  test.each([
    ['train', 'test'],
    ['Training', 'Validation'],
    ['トレーニング', 'テスト'],
  ])('a column of %s and %s is found, and test R² uses the test rows’ own mean', async (...labels) => {
    const { fit, scores } = await resultFor({ data: labelled(...labels), x: ['x'], y: 'y' });
    expect(fit.summary.n).toBe(3);
    expect(scores.test.r2).toBeCloseTo(1 - 2 / 8, 12);
  });

  test('validation rows beside test rows are in neither score', async () => {
    const { scatter } = await resultFor({ data: `${labelled('train', 'test')}\n7,0,validation` });
    expect(scatter.counts).toEqual({ training: 3, test: 2, excluded: 1, incomplete: 0 });
  });

  test('leaving a row out does not deal the random split again', async () => {
    const x = Array.from({ length: 40 }, (_, row) => row * 1.5);
    const settings = { data: csv('x,y', x, x.map(Math.sin)), split: 'random' };
    const roles = async (change) =>
      (await resultFor({ ...settings, ...change })).scatter.points.map(({ role }) => role);
    const before = await roles({});
    expect(before.filter((role) => role === 1)).toHaveLength(10);
    expect(await roles({ exclude: ['2'] })).toEqual([2, ...before.slice(1)]);
  });

  test('rows that share a line are left out one by one', async () => {
    const { fit } = await resultFor({ data: '(1, 2), (2, 4), (3, 50), (4, 8)', exclude: ['1.3'] });
    expect([fit.summary.n, fit.summary.r2]).toEqual([3, 1]);
  });

  test('a refusal names the line, and all the rows that share its fault', async () => {
    const { problem, scatter } = await resultFor({
      data: '# note\nx,y\n0,1\n\n-1,2\n2,3\n3,5\n4,6',
      model: 'logarithmic',
    });
    expect(problem).toMatchObject({ code: 'non_positive_x', line: 3, rowKeys: ['3', '5'] });
    expect(scatter.points).toHaveLength(5);
  });
});

test('a large table is drawn as a sample that keeps its outlier, and scored whole', async () => {
  const random = randomSource(3);
  const x = Array.from({ length: 50_000 }, () => random.uniform());
  const y = x.map((value, row) => (row === 31_337 ? 90 : value + random.normal()));
  const { scatter, fit } = await resultFor({ data: csv('x,y', x, y) });
  expect(fit.summary.n).toBe(50_000);
  expect(scatter.points.length).toBeLessThan(2000);
  expect(scatter.points.find(({ row }) => row === 31_337)).toMatchObject({ y: 90, line: 31_339 });
});

describe('each lesson shows what its name says', () => {
  const open = (name, change) => resultFor({ ...exampleSettings[name], ...change });

  test('overfitting', async () => {
    expect((await open('overfitting')).degrees.sweep).toMatchObject({ bestDegree: 2, bestAdjustedDegree: 7 });
  });
  test('Anscombe', async () => {
    expect((await open('anscombe')).series.map(({ panel }) => panel.summary.r2.toFixed(2))).toEqual(
      Array(4).fill('0.67'),
    );
  });
  test('one outlier', async () => {
    expect((await open('outlier')).fit.summary.r2).toBeLessThan(0.5);
    expect((await open('outlier', { exclude: ['11'] })).fit.summary.r2).toBeGreaterThan(0.99);
  });
  test('a negative test R²', async () => {
    const { scores } = await open('negativeTest');
    expect(scores.training.r2).toBeGreaterThan(0.95);
    expect(scores.test.r2).toBeLessThan(0);
  });
  test('r² near 1', async () => {
    const { squaredCorrelation, r2 } = (await open('biased')).scores.training;
    expect(squaredCorrelation).toBeGreaterThan(0.99);
    expect(r2).toBeLessThan(0.4);
  });
  test('through the origin, where tools disagree', async () => {
    const printed = async (degree) =>
      Object.fromEntries(
        toolConventions((await open('origin', { degree })).fit, false).flatMap(({ tools, value }) =>
          tools.map((tool) => [tool, value]),
        ),
      );
    const line = await printed(1);
    expect([line.r, line.newExcel, line.sklearn].map((value) => value.toFixed(4))).toEqual([
      '0.9303',
      '0.9303',
      '-8.2183',
    ]);
    const curve = await printed(2);
    expect(curve.newExcel).toBe((await open('origin', { degree: 2 })).fit.summary.squaredCorrelation);
  });
});

test('the CSV of rows has fitted values and residuals, and keeps a formula as text', async () => {
  const settings = { data: 'name,x,y\n=cmd(),0,0\nb,2,2\nc,4,4\nd,6,9', x: ['x'], y: 'y', exclude: ['5'] };
  const lines = (await csvFor(settings, ['=name', 'x', 'y'])).split('\r\n');
  expect(lines[0]).toBe("'=name,x,y");
  expect(lines[1]).toMatch(/^'=cmd\(\),0,0,2,fitted,/);
  expect(lines[4]).toBe('d,6,9,5,out,6,3,,');
});

test('weights that are not used leave no row out', async () => {
  const { scores } = await resultFor({ data: 'observed,predicted,n\n1,1,5\n2,3,\n3,5,7', weights: 'column' });
  expect(scores.training.n).toBe(3);
});

test('a group that cannot be fitted leaves the others on show', async () => {
  const data = 'g,x,y\na,1,1\na,2,4\na,3,9\nb,1,2\nb,2,3';
  const { problem, series } = await resultFor({ data, x: ['x'], y: 'y', groups: 'g', group: 'b', degree: 2 });
  expect(problem.code).toBe('too_few_distinct_x');
  expect(series.map(({ panel }) => panel?.summary.r2)).toEqual([1, undefined]);
});

test('test rows that cannot be scored are a refusal where there are no others', async () => {
  const data = 'observed,predicted,set\n1e308,-1e308,test\n-1e308,1e308,test\n2,3,val\n3,5,val';
  expect((await resultFor({ data })).problem.code).toBe('out_of_range');
});
