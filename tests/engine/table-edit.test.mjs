import { expect, test } from 'vitest';
import { engine, refusal } from './support.mjs';
import { cases, day } from './table-cases.mjs';

const cellsOf = (values) => Object.entries(values).map(([column, value]) => ({ column: Number(column), value }));
const edit = (text, row, values, overrides = {}) => engine.editTable(text, overrides, { row, cells: cellsOf(values) });
const valuesOf = async (text, overrides) =>
  (await engine.readTable(text, overrides)).columns.map(({ values }) => [...values]);

test.each([
  [
    'padding and line ends',
    '\uFEFF# run\r\nx, y\r\n1,  2 \r\n3,4\r\n',
    0,
    { 1: -0.5 },
    '\uFEFF# run\r\nx, y\r\n1,  -0.5 \r\n3,4\r\n',
  ],
  ['a new row, above the total', 'k,v\r\na,1\r\nb,2\r\nTotal,3', 2, { 1: 7 }, 'k,v\r\na,1\r\nb,2\r\n,7\r\nTotal,3'],
  ['decimal commas', 'x;y\n0,5;1\n2;3', 1, { 0: 2.25, 1: 3.5 }, 'x;y\n0,5;1\n2,25;3,5'],
  ['a decimal comma among commas', 'x,y\n"0,5",1\n2,3', 1, { 0: 2.25 }, 'x,y\n"0,5",1\n"2,25",3'],
  [
    'money and percent',
    'a\tb\n5%\t($1,000.50)\n6%\t$7',
    1,
    { 0: 6.5, 1: -2500 },
    'a\tb\n5%\t($1,000.50)\n6.5%\t($2,500)',
  ],
  ['units and errors', 'a\tb\n5 m²\t1 ± 0.1\n6 m²\t2 ± 0.3', 1, { 0: 7, 1: 4 }, 'a\tb\n5 m²\t1 ± 0.1\n7 m²\t4 ± 0.3'],
  [
    'the order of a date',
    'd,v\n25/03/2021,1\n26/03/2021,2',
    0,
    { 0: day('2021-04-05') },
    'd,v\n05/04/2021,1\n26/03/2021,2',
  ],
  ['Japanese dates', 'd,v\n2021年3月4日,1', 1, { 0: day('2021-12-05'), 1: 2 }, 'd,v\n2021年3月4日,1\n2021年12月5日,2'],
  ['a time', 'd,v\n2021-03-04T06:00Z,1', 0, { 0: day('2021-03-05T18:30') }, 'd,v\n2021-03-05T18:30Z,1'],
  ['a label with a separator', 'v,set\n1,train\n2,train', 1, { 1: 'a, "b"' }, 'v,set\n1,train\n2,"a, ""b"""'],
  ['a cell that a short row lacks', 'x,y\n1,2\n3', 1, { 1: 4 }, 'x,y\n1,2\n3,4'],
  ['an emptied cell', 'x y\n1 2\n3 4', 0, { 0: Number.NaN }, 'x\ty\n\t2\n3\t4'],
  ['a blank line in a single column', 'v\n1\n\n3', 1, { 0: 2 }, 'v\n1\n2\n3'],
  ['the only sign of a decimal comma', 'x\ty\n1\t0,5\n2\t1,250', 0, { 1: 2 }, 'x\ty\n1\t2,0\n2\t1,250'],
  ['a number that would read two ways', 'x\ty\n1\t5\n2\t6', 0, { 1: 1.234 }, 'x\ty\n1\t1.2340\n2\t6'],
  [
    'the only sign of a date order',
    'd,v\n01/02/2021,1\n25/03/2021,2',
    1,
    { 0: day('2021-03-05') },
    'd,v\n2021-02-01,1\n2021-03-05,2',
  ],
])('editing keeps the style: %s', (_, text, row, values, expected) => {
  expect(edit(text, row, values)).toBe(expected);
});

test.each([
  ['Markdown', '| x | y |\n|---|---|\n| 1 | 2 |', 1, { 0: 3, 1: 4 }, 'x\ty\n1\t2\n3\t4'],
  ['rows', 'x\t1\t2\t3\ny\t4\t5', 3, { 0: 7, 1: 8 }, 'x\ty\n1\t4\n2\t5\n3\t\n7\t8'],
  ['named lists', 'x = c(1, 2)\ny = c(4, 5)', 2, { 0: 3, 1: 6 }, 'x\ty\n1\t4\n2\t5\n3\t6'],
  ['points', '(1, 2); (3, 4)', 2, { 0: 5, 1: 6 }, '1\t2\n3\t4\n5\t6'],
  ['JSON records', '[{"x":1,"y":2}]', 1, { 0: 3, 1: 4 }, 'x\ty\n1\t2\n3\t4'],
])('another layout becomes tab-separated text: %s', (_, text, row, values, expected) => {
  expect(edit(text, row, values)).toBe(expected);
});

test.each(
  Object.values(cases)
    .flat()
    .map(([title, text, , , overrides]) => [title, text, overrides]),
)('each row can be rewritten, and one added: %s', async (_, text, overrides) => {
  const { columns, rowCount } = await engine.readTable(text, overrides);
  const values = columns.map(({ kind }) => ({ text: 'test', date: day('2023-10-01'), number: 41.5 })[kind]);
  for (let row = 0; row <= rowCount; row++) {
    const expected = columns.map((column, i) => Object.assign([...column.values], { [row]: values[i] }));
    const edited = edit(text, row, values, overrides);
    const { separator, headerLine, orientation, ...others } = overrides ?? {};
    const isRewritten = edited.includes('\t') && (!text.includes('\t') || orientation === 'rows');
    const after = isRewritten ? { ...others, ...(orientation === 'columns' && { orientation }) } : overrides;
    // Remarks after the rows become one more column.
    expect((await valuesOf(edited, after)).slice(0, columns.length), `row ${row}`).toEqual(expected);
  }
});

test.each([
  [{ row: 3, cells: [] }],
  [{ row: -1, cells: [] }],
  [{ row: 0, cells: [{ column: 2, value: 1 }] }],
  [{ row: 0, cells: [{ column: 0, value: Number.POSITIVE_INFINITY }] }],
  [{ row: 0, cells: [null] }],
  [undefined],
])('the edit %j is refused', (wrong) => {
  expect(refusal(() => engine.editTable('x,y\n1,2\n3,4', {}, wrong)).code).toBe('invalid_input');
});
