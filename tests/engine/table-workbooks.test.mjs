import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbook } from '../workbook.mjs';
import { engine } from './support.mjs';
import { day } from './table-cases.mjs';

const _ = Number.NaN;
const dated = (value, format = 22) => ({ value, format });
const named = ({ columns }) => Object.fromEntries(columns.map(({ name, values }) => [name, [...values]]));
const read = async (...parts) => named(await engine.readTable(workbook(...parts)));
const rows = [
  ['x', 'y'],
  [1, 5],
  [2, 7],
];
const xy = { x: [1, 2], y: [5, 7] };

const book = workbook({
  Cover: [['Read me']],
  Data: [
    [],
    [null, 'mass\n(g)', 'when', 'lap', 'who'],
    [null, 1.234, dated(44259), dated(1 / 24), '"Al", B'],
    [],
    [null, 2.468, dated(44259 + 10 / 24), dated(1.5), 'Cy'],
  ],
  Single: [['a, b'], [1], [], [0.1 + 0.2]],
});

test('a sheet gives its stored values, on the lines of its rows', async () => {
  expect(await engine.decodeFile(book)).toMatchObject({
    encoding: null,
    sheets: ['Cover', 'Data', 'Single'],
    sheet: 'Data',
  });
  const table = await engine.readTable(book);
  expect(named(table)).toEqual({
    'mass (g)': [1.234, 2.468],
    when: [day('2021-03-04'), day('2021-03-04') + 10 / 24],
    'lap (s)': [3600, 129_600],
    who: ['"Al", B', 'Cy'],
  });
  expect([...table.sourceLines]).toEqual([3, 5]);
  expect(table.formats[0]).toMatchObject({ sheetRow: 3, sheetColumn: 2 });
  expect(table.notes.map(({ code }) => code)).toEqual(['clock_times']);
});

test('another sheet can be chosen', async () => {
  const { columns } = await engine.readTable(book, { sheet: 'Single' });
  expect(columns).toEqual([{ name: 'a, b', kind: 'number', values: Float64Array.of(1, _, 0.1 + 0.2) }]);
  await expect(engine.readTable(book, { sheet: 'Nope' })).rejects.toMatchObject({ code: 'invalid_input' });
});

test('charts and hidden sheets are neither chosen nor listed', async () => {
  const answers = [
    ['x', 'y'],
    [1, 100],
    [2, 200],
  ];
  const bytes = workbook({
    Chart: { isChart: true },
    Key: { rows: answers, state: 'hidden' },
    Secret: { rows: answers, state: 'veryHidden' },
    Data: rows,
  });
  expect(await engine.decodeFile(bytes)).toEqual({
    text: 'x\ty\n1\t5\n2\t7\n',
    encoding: null,
    sheets: ['Data'],
    sheet: 'Data',
  });
  await expect(read({ Cover: [['Read me']], Key: { rows: answers, state: 'hidden' } })).rejects.toMatchObject({
    code: 'no_data',
  });
});

test.each(['1', 'true'])('dates and times count from 1904 where date1904 is %s', async (flag) => {
  const sheet = [
    ['when', 'lap'],
    [dated(42797, 14), dated(90 / 86_400, 21)],
    [dated(42798.25, 22), dated(70, 46)],
  ];
  expect(await read({ sheet }, `<workbookPr date1904="${flag}"/>`)).toEqual({
    when: [day('2021-03-04'), day('2021-03-05T06:00')],
    'lap (s)': [90, 70 * 86_400],
  });
});

test.each(['[$-411]ggge"年"m"月"d"日"', '[$-411]ge.m.d', 'yyyymmdd', 'd"."mmm', 31, 56, 57])(
  'the format %s is a date',
  async (format) => {
    const sheet = [
      ['when', 'y'],
      [dated(44259, format), 5],
      [dated(44270, format), 7],
    ];
    expect((await read({ sheet })).when).toEqual([day('2021-03-04'), day('2021-03-15')]);
  },
);

test.each(['0.0" days"', '0.00E+00', '[Red]0.0', '0\\m', 9, 5, 44])('the format %s is a number', async (format) => {
  expect(
    (
      await read({
        sheet: [
          ['x', 'y'],
          [dated(1, format), 5],
          [dated(2, format), 7],
        ],
      })
    ).x,
  ).toEqual([1, 2]);
});

test('a merged x or label holds for each of its rows, and a merged title for none', async () => {
  const merges = ['A1:C1', 'A3:A6', 'B3:B4', 'B5:B6'].map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  const cells = [['Assay'], ['lot', 'x', 'y'], ['a', 1, 5], [null, null, 6], [null, 2, 7], [null, null, 9]];
  expect(await read({ sheet: { rows: cells, after: `<mergeCells>${merges}</mergeCells>` } })).toEqual({
    lot: [...'aaaa'],
    x: [1, 1, 2, 2],
    y: [5, 6, 7, 9],
  });
});

test('hidden rows and columns are read, and noted', async () => {
  const before = '<cols><col min="2" max="2" hidden="1"/><col min="3" max="16384" hidden="1"/></cols>';
  const table = await engine.readTable(workbook({ sheet: { rows, hiddenRows: [3], before } }));
  expect(named(table)).toEqual(xy);
  expect(table.notes).toEqual([
    { code: 'hidden_rows', lines: [3], count: 1 },
    { code: 'hidden_columns', letters: ['B'] },
  ]);
});

test.each([
  ['no value', [undefined, 0], '', [_, 0], [2]],
  ['0 until the workbook is opened', [0, 0], '<calcPr fullCalcOnLoad="1"/>', [_, _], [2, 3]],
])('formulas that store %s are empty, and noted', async (_title, values, settings, y, lines) => {
  const sheet = [['x', 'y'], ...values.map((value, i) => [i + 1, { formula: `A${i + 2}-2`, value }])];
  const table = await engine.readTable(workbook({ sheet }, settings));
  expect(named(table).y).toEqual(y);
  expect(table.notes[0]).toEqual({ code: 'formulas_without_value', lines, count: lines.length });
});

test('a large sheet is read whole', async () => {
  const long = Array.from({ length: 20_000 }, (_row, i) => [i, i / 8]);
  expect((await engine.readTable(workbook({ long }))).columns[1].values.at(-1)).toBe(19_999 / 8);
});

test('a workbook past a limit is refused before it is unpacked or filled out', async () => {
  const bomb = zipSync({ 'xl/s0.xml': new Uint8Array(100_000_001) }, { level: 1 });
  await expect(engine.readTable(bomb)).rejects.toMatchObject({ code: 'too_large', limit: 'bytes' });
  const far = { rows: [[1]], extraRows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' };
  await expect(read({ far })).rejects.toMatchObject({ code: 'too_large', limit: 'cells' });
});

test('a small sheet opens in a fraction of the time of the large one beside it', async () => {
  const both = workbook({ Small: rows, Large: Array.from({ length: 50_000 }, (_, i) => [i, 2 * i]) });
  const timeOf = async (sheet) => {
    const start = performance.now();
    expect(await engine.decodeFile(both, { sheet })).toMatchObject({ sheets: ['Small', 'Large'] });
    return performance.now() - start;
  };
  const large = await timeOf('Large');
  expect(Math.min(await timeOf(), await timeOf(), await timeOf())).toBeLessThan(large / 30);
});
