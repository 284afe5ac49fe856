import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine, refusal } from './support.mjs';
import { cases, day } from './table-cases.mjs';

const valuesOf = async (text, overrides) =>
  (await engine.readTable(text, overrides)).columns.map(({ values }) => [...values]);

function gridOf(source, overrides) {
  const { text, ...layout } = engine.toGrid(source, overrides);
  return [text, { ...overrides, ...layout, grid: true }];
}

const edit = (text, change) => engine.editTable(...gridOf(text), change);

test.each(
  Object.values(cases)
    .flat()
    .map(([title, text, , , overrides]) => [title, text, overrides]),
)('as a grid a table keeps its names and values, also when a row goes: %s', async (_, source, given) => {
  const { columns, rowCount } = await engine.readTable(source, given);
  const [text, overrides] = gridOf(source, given);
  const own = async (read) => (await engine.readTable(read, overrides)).columns.slice(0, columns.length);
  expect(await own(text)).toEqual(columns);
  for (let row = 0; row < rowCount && rowCount > 2; row++) {
    const after = await own(engine.editTable(text, overrides, { row, removeRows: 1 }));
    columns.forEach(({ values, kind }, index) => {
      if (after[index].kind === 'text' || kind === 'text') return;
      const kept = [...values].filter((_, other) => other !== row);
      const read = kept.map((value, other) => (Number.isNaN(value) ? value : after[index].values[other]));
      expect(read, `row ${row}`).toEqual(kept);
    });
  }
});

test('a plain table is a grid as it stands, and other lines are kept above the header', () => {
  expect(engine.toGrid('1,2\n3,4\n')).toEqual({ text: '1,2\n3,4\n', separator: 'comma', headerLine: 0 });
  expect(engine.toGrid('Run 4\nk;v\na;1,5\n# lamp off\nb;2\nTotal;3,5')).toEqual({
    text: 'Run 4\n# lamp off\n# Total;3,5\nk;v\na;1,5\nb;2',
    separator: 'semicolon',
    headerLine: 4,
  });
});

test('in a grid, no row is a comment, a footer, a total or a header, and no column is dropped', async () => {
  const text = '2019\t2020\t\n# a\t1\t\n\t\t\nTotal\t1\t\nend\t\t';
  const { columns, sourceLines } = await engine.readTable(text, { grid: true });
  expect(columns.map(({ name }) => name)).toEqual(['2019', '2020', '']);
  expect([...sourceLines]).toEqual([2, 3, 4, 5]);
});

test.each([
  ['a trailing zero stays', 'x,y\n1,2\n3,4', '2.50', 'x,y\n1,2.50\n3,4'],
  ['6,4 among decimal points', 'x,y\n1,2.5\n3,4.5', '6,4', 'x,y\n1,6.4\n3,4.5'],
  ['6.4 among decimal commas', 'x;y\n1;2,5\n3;4,5', '6.4', 'x;y\n1;6,4\n3;4,5'],
  ['full-width digits', 'x,y\n1,2\n3,4', '－６', 'x,y\n1,－６\n3,4'],
  ['the column’s unit is added', 'x,y\n1,2 kg\n3,4 kg', '6', 'x,y\n1,6 kg\n3,4 kg'],
  ['an uncertainty stays', 'x,y\n1,2\n3,4', '6 ± 0.2', 'x,y\n1,6 ± 0.2\n3,4'],
  ['a word stays', 'x,y\n1,2\n3,4', 'lost, "gone"', 'x,y\n1,"lost, ""gone"""\n3,4'],
  ['a block makes room', 'x,y\n1,2\n3,4', '5\t6\n7\t8\n9', 'x,y,\n1,5,6\n3,7,8\n,9,'],
])('typing: %s', (_, text, typed, expected) => expect(edit(text, { row: 0, column: 1, typed })).toBe(expected));

test.each([
  [{ row: 1, addRows: 2 }, 'a,b\n1,2\n,\n,\n3,4'],
  [{ row: 0, removeRows: 1 }, 'a,b\n3,4'],
  [{ row: 0, removeRows: 2 }, 'a,b\n,'],
  [{ column: 1, addColumns: 1 }, 'a,,b\n1,,2\n3,,4'],
  [{ column: 0, removeColumns: 1 }, 'b\n2\n4'],
  [{ column: 0, name: 'mass, g' }, '"mass, g",b\n1,2\n3,4'],
  [{ row: 3, column: 0, typed: '7' }, 'a,b\n1,2\n3,4\n,\n7,'],
])('the edit %j', (change, expected) => expect(edit('a,b\n1,2\n3,4', change)).toBe(expected));

test('a table with no header gets one with its first name', () =>
  expect(edit('1,2\n3,4', { column: 1, name: 'v' })).toBe(',v\n1,2\n3,4'));

test('deleting the only sign of a format leaves the other values as they were', async () => {
  for (const [source, kept] of [
    ['x\ty\n1\t0,5\n2\t1,250\n3\t2,500', [1.25, 2.5]],
    ['x\ty\n1\t25/03/2021\n2\t01/04/2021\n3\t01/05/2021', [day('2021-04-01'), day('2021-05-01')]],
  ]) {
    const [text, overrides] = gridOf(source);
    const [, y] = await valuesOf(engine.editTable(text, overrides, { row: 0, removeRows: 1 }), overrides);
    expect(y).toEqual(kept);
  }
});

test.each([
  ['d,v\n1/3/2024,1\n2/3/2024,2', '13/3/2024', ['2024-03-01', '2024-03-02', '2024-03-13'].map(day)],
  ['v,k\n"1,250",1\n"2,500",2', '3,75', [1.25, 2.5, 3.75]],
])('a typed value that settles a doubt stays as it is: %j', async (source, typed, expected) => {
  const [text, overrides] = gridOf(source);
  const edited = engine.editTable(text, overrides, { row: 2, column: 0, typed });
  expect(edited).toContain(typed);
  expect((await valuesOf(edited, overrides))[0]).toEqual(expected);
});

test('cells come as they are written, and those with no value are listed', () => {
  const { names, text, unreadable } = engine.readCells('t,"m, g",k\n1, 2.50 ,"a\nb"\n2,oops,c\n3,NA,d\n4,5,e');
  expect([names, text]).toEqual([['t', 'm, g', 'k'], '1\t2.50\ta b\n2\toops\tc\n3\tNA\td\n4\t5\te']);
  expect([...unreadable]).toEqual([4]);
});

test('whatever is typed into a column of labels comes back, and moves no other cell', () =>
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z#,;"|% /=-]{0,6}$/), { minLength: 1, maxLength: 5 }), (labels) => {
      const rows = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k'].map((label, row) => [label, `${row}`]);
      const [text, overrides] = gridOf(['k,v', ...rows].join('\n'));
      const edited = engine.editTable(text, overrides, { row: 0, column: 0, typed: labels.join('\n') });
      const expected = rows.map(([label, value], row) => `${(labels[row] ?? label).trim()}\t${value}`);
      expect(engine.readCells(edited, overrides).text.split('\n')).toEqual(expected);
    }),
    { seed: 1, numRuns: 1000 },
  ));

test.each([
  [{ row: 1, removeRows: 2 }, 'invalid_input'],
  [{ column: 2, name: 'c' }, 'invalid_input'],
  [{ row: 0, addRows: 2e9 }, 'too_large'],
  [{ row: 2e9, typed: '1' }, 'too_large'],
  [{ column: 0, addColumns: 5000 }, 'too_large'],
])('the edit %j is refused', (change, code) => expect(refusal(() => edit('a,b\n1,2\n3,4', change)).code).toBe(code));

test('rows and columns are changed only in a grid', () =>
  expect(refusal(() => engine.editTable('a,b\n1,2\n3,4', {}, { removeRows: 1 })).code).toBe('invalid_input'));
