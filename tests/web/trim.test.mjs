import { expect, test } from 'vitest';
import { Source } from '../../web/analysis/source';
import { trim } from '../../web/analysis/trim';
import { defaults } from '../../web/settings';
import { spell } from '../../web/settings/link';
import { exampleSettings } from '../../web/state/examples';
import { randomSource } from '../random.mjs';
import { engine, resultFor } from './support.mjs';

/** The settings that Share would write for a figure with its table hidden; null where it refuses. */
async function shared(change) {
  const { data, ...options } = { ...defaults, table: 'hide', views: [change.view ?? 'fit'], ...change };
  const trimmed = await trim(engine, new Source(engine, data), options);
  return trimmed && { ...options, data, ...trimmed.change };
}

/** What a reader sees, apart from the numbers of lines. */
async function seen(settings) {
  const { problem, scatter, scores, fit, prediction, degrees, table, selection } = await resultFor(settings);
  return {
    problem: problem?.code,
    names: [...selection.x, selection.y].map((column) => table.columns[column]?.name),
    points: scatter.points.map(({ x, y, role, xError, yError, fitted }) => [x, y, role, xError, yError, fitted]),
    r2: [scores?.training?.r2, scores?.test?.r2, fit?.validation.q2],
    coefficients: fit?.summary.coefficients,
    predicted: prediction?.bands,
    degrees: degrees?.sweep.degrees.map(({ r2, q2 }) => [r2, q2]),
  };
}

test('names, other columns, remarks and the lines around the table are gone', async () => {
  const data =
    '# Class 3B, private\nname,hours,fee,score\nAiko,1,900,2\nBen,2,750,4\nCho,7,810,off sick\nDev,3,100,5\nEli,4,20,4\nFay,5,60,5\nTotal,22,2640,20';
  const settings = await shared({ data, x: ['hours'], y: 'score', exclude: ['5', '7'] });
  expect(settings.data).toBe('hours\tscore\n1\t2\n2\t4\n3\t5\n4\t4\n5\t5');
  expect(settings).toMatchObject({ x: ['hours'], y: 'score', exclude: ['5'] });
});

test('a table with nothing to lose stays as it was written', async () => {
  const data = 'x;y\r\n1;2,5\r\n\r\n2;4\r\n3;5\r\n4;4\r\n';
  expect(await shared({ data, exclude: ['4'] })).toMatchObject({ data, exclude: ['4'], grid: false });
});

test('rows keep their numbers where those are x', async () => {
  const settings = await shared({ data: 'name,y\nAiko,2\nBen,\nCho,5\nDev,9', x: ['@row'], y: 'y' });
  expect(settings.data).toBe('y\n2\n""\n5\n9');
});

test('other groups stay only where a view or a control can show them', async () => {
  const figure = { data: 'g,x,y\na,1,1\nb,1,7\na,2,3\nb,2,8\na,3,2\nb,3,6\n,4,4', groups: 'g', controls: [] };
  expect((await shared({ ...figure, view: 'variation' })).data).toBe('g\tx\ty\na\t1\t1\na\t2\t3\na\t3\t2');
  expect((await shared(figure)).data.split('\n')).toHaveLength(7);
});

test('an unknown stays only where the Report can read it', async () => {
  const data = 'x,y\n1,2\n2,4\n3,5\n4,4\n,3.25';
  expect((await shared({ data })).data).not.toContain('3.25');
  expect((await shared({ data, view: 'report' })).data).toContain('3.25');
});

test('only the unknowns keep their names', async () => {
  const data =
    'Sample,x,y,by\nstd A,1,2,Aiko\nstd B,2,4,Ben\nstd C,3,6.1,Cho\nriver,,3,Dev\nriver,,3.2,Eli\nwell,,5,Fay';
  const settings = await shared({ data, view: 'report' });
  expect(settings.data).toBe('Sample\tx\ty\n\t1\t2\n\t2\t4\n\t3\t6.1\nriver\t\t3\nriver\t\t3.2\nwell\t\t5');
  expect((await resultFor(settings)).calibration.samples.map(({ name }) => name)).toEqual(['river', 'well']);
});

test('other predictions stay only where Compare scores them', async () => {
  const data = 'name,observed,predicted A,predicted B\nAiko,1,1.1,2\nBen,2,2.2,2\nCho,3,2.9,4\nDev,4,4.3,3';
  const figure = { data, model: 'predictions', x: ['predicted A'], y: 'observed' };
  expect((await shared(figure)).data).toMatch(/^observed\tpredicted A\n/);
  expect((await shared({ ...figure, views: ['fit', 'models'] })).data).toMatch(/^observed\tpredicted A\tpredicted B\n/);
});

test('a prediction stays at its level when the first row of a level goes', async () => {
  const data = 'kind,x,y\nb,0,\na,1,1\nb,2,13\na,3,2\nb,4,15\na,5,6';
  const settings = await shared({ data, model: 'multiple', x: ['kind', 'x'], y: 'y', atX: [0, 3] });
  expect(settings).toMatchObject({ atX: [1, 3], baselines: [['kind', 'b']] });
});

test.each([
  [
    'days that only a dropped row tells from months',
    'day,y\n25/01/2024,\n01/02/2024,1\n02/03/2024,3\n03/04/2024,2',
    'day',
  ],
  ['a clock that passes midnight', 't,y\n23:00:00,1\n23:50:00,\n00:10:00,3\n06:00:00,\n12:00:00,\n23:30:00,2', 't'],
  ['thousands that another column settles', 'x\tz\ty\n1\t0.5\t1,234\n2\t0.7\t2,345\n3\t0.2\t4,100', 'x'],
  ['a code for no value', 'x,z,y\n1,0,2\n2,0,-999\n3,0,5\n4,0,4\n5,0,6\n6,0,7', 'x'],
  ['units in cells and in a row', 'who,x,y\n,s,\nA,1,2%\nB,2,4%\nC,3,5%', '@2'],
  ['± cells', 'who,x,y\nA,1,2 ± 0.1\nB,2,4 ± 0.2\nC,3,5 ± 0.1', 'x'],
  ['a table along rows', 'z,7,7,8,1,3\nx,1,2,3,4,5\ny,2,4,5,4,5', 'x'],
  ['lists', 'z = [7, 7, 8, 1]\nx = [1, 2, 3, 4]\ny = [2, 4, 5, 4]', 'x'],
  ['Markdown', '| who | x | y |\n|---|---|---|\n| A | 1 | 2 |\n| B | 2 | 4 |\n| C | 3 | 5 |', 'x'],
])('the figure is the same with %s', async (_, data, x) => {
  const figure = { data, x: [x], y: 'y' };
  const settings = await shared(figure);
  expect(await seen(settings)).toEqual(await seen(figure));
  expect((await resultFor(settings)).table.columns).toHaveLength(2);
});

test.each(Object.entries(exampleSettings))('the example %s is the same', async (_, figure) => {
  expect(await seen(await shared(figure))).toEqual(await seen(figure));
});

test('a figure whose columns are not known is refused', async () => {
  expect(await shared({ data: 'name,x,y\nAiko,1,2\nBen,2,4', y: 'height' })).toBeNull();
});

test('random figures stay the same, and hold no secret', async () => {
  const { uniform, pick } = randomSource(16);
  for (let trial = 0; trial < 150; trial++) {
    const [separator, mark] = pick([
      [',', '.'],
      ['\t', '.'],
      [';', ','],
    ]);
    const number = (from, to) => uniform(from, to).toFixed(2).replace('.', mark);
    const makers = {
      SECRETname: (row) => `SECRET${row}`,
      SECRETfee: (row) => `${777000 + 7 * row}`,
      a: () => number(1, 9),
      b: () => number(1, 9),
      y: () => (uniform() < 0.1 ? pick(['', 'SECRET remark']) : number(1, 50)),
      w: () => number(0.5, 2),
      kind: (row) => (row % 2 ? 'red' : 'blue'),
      set: (row) => (row % 5 === 2 ? 'test' : 'train'),
    };
    const names = Object.keys(makers)
      .map((name) => [uniform(), name])
      .sort()
      .map(([, name]) => name);
    const rows = Array.from({ length: 40 }, (_, row) => names.map((name) => makers[name](row)));
    const lines = [names, ...rows].map((line) => line.join(separator));
    const figure = {
      data: [...pick([[], ['# SECRET class', '']]), ...lines, ...pick([[], ['', 'Source: SECRET']])].join('\n'),
      y: pick(['y', `@${names.indexOf('y') + 1}`]),
      view: pick(['fit', 'variation', 'degrees', 'models', 'predictors', 'report']),
      exclude: pick([[], ['7', '12', '30'], [`9@${names.indexOf('y') + 1}`, `11@${names.indexOf('b') + 1}`]]),
      folds: pick([null, 4]),
      ...pick([
        { x: ['a'] },
        { x: ['@row'] },
        { x: ['a'], moreY: ['b'], pool: pick([true, false]), shownY: pick(['', 'b']) },
        { x: ['a', 'b'], model: 'multiple' },
        { x: ['a'], model: 'formula', formula: 'p*a + q' },
        {
          x: ['c'],
          computed: 'unused = SECRETfee*2\nd = b^2\nc = a + d',
          errors: [
            ['b', 'w'],
            ['SECRETfee', '1'],
          ],
        },
      ]),
      ...pick([
        {},
        { weights: 'column', weightColumn: 'w' },
        { weights: 'sd', weightColumn: 'w' },
        { weightColumn: 'SECRETfee' },
      ]),
      ...pick([{ split: 'none' }, { split: 'random', seed: trial }, { split: 'column', splitColumn: 'set' }]),
      ...pick([{}, { groups: 'kind', group: 'red' }]),
    };
    const settings = await shared(figure);
    expect(settings, JSON.stringify(figure)).not.toBeNull();
    expect(String(spell(settings))).not.toMatch(/SECRET|777\d\d\d/);
    expect(await seen(settings)).toEqual(await seen(figure));
  }
});
