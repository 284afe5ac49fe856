import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine } from './support.mjs';
import { cases, readOnly } from './table-cases.mjs';

const brief = (note) => [note.reason ?? note.code, note.lines?.join()].filter(Boolean).join(' ');

describe.each(Object.entries({ ...cases, readOnly }))('%s', (_, list) => {
  test.each(list.map(([title, text, columns, notes = [], overrides]) => [title, text, columns, notes, overrides]))(
    '%s',
    async (_, text, columns, notes, overrides) => {
      const table = await engine.readTable(text, overrides);
      const named = table.columns.map(({ name, values }) => [name, [...values]]);
      if (Array.isArray(columns)) expect(named).toEqual(columns.map((values) => ['', values]));
      else expect(Object.fromEntries(named)).toEqual(columns);
      expect(table.notes.map(brief)).toEqual(notes);
    },
  );
});

test('the layout is reported, and reads the same when it is given back', async () => {
  const text = 'Run 4\n\nx;y\n0,5;7\n"2";"a\nb"\n\n3;9';
  const table = await engine.readTable(text);
  expect(table.layout).toEqual({ separator: 'semicolon', decimal: 'comma', headerLine: 3, orientation: 'columns' });
  expect([...table.sourceLines]).toEqual([4, 5, 8]);
  expect(await engine.readTable(text, table.layout)).toEqual(table);
});

test('a note on two readings names both, and lists of lines stop at 200', async () => {
  const { notes } = await engine.readTable(`x\ty\n1\t1,250\n${'2\tNA\n'.repeat(300)}`);
  expect(notes[0]).toEqual({ code: 'ambiguous_decimal', column: 1, example: '1,250', taken: 'point', other: 'comma' });
  expect(notes[1]).toMatchObject({ code: 'missing_cells', column: 1, count: 300, lines: { length: 200 } });
});

test('typing a table key by key never changes the rows already typed', async () => {
  for (const separator of [',', ', ', '\t', ' ', ';']) {
    const rows = [
      [1, 20.5],
      [2, -4],
      [30, 6],
      [4, 1000],
      [5.5, 7],
    ];
    const text = [['x', 'y'], ...rows].map((row) => row.join(separator)).join('\n');
    for (let length = text.indexOf('\n2') + 1; length <= text.length; length++) {
      const typed = text.slice(0, length);
      const whole = rows.slice(0, typed.split('\n').length - 2);
      const { columns, suggested } = await engine.readTable(typed);
      expect(
        columns.map(({ name }) => name),
        typed,
      ).toEqual(['x', 'y']);
      expect(
        whole.map((_, row) => columns.map(({ values }) => values[row])),
        typed,
      ).toEqual(whole);
      expect(suggested, typed).toEqual({ x: 0, y: 1 });
    }
  }
});

test.each([
  ['a,b,c\n5,1,2\n3,7,9\n4,2,2', 0, 1, [0, 1, 2]],
  ['run,b\n1,5\n2,3\n3,9', 0, 1, [1]],
  ['Conc,Rep1,Rep2\n1,5,6\n2,3,4\n3,9,8', 0, 1, [0, 1, 2]],
  ['1,5,6\n2,3,4\n3,9,8', 1, 2, [1, 2]],
  ['x,y,z\n1,5,2\n2,3,8\n3,9,1', 0, 1, [0, 1, 2]],
  ['trial,k,mass,force\n1,7,5,2\n2,7,3,8\n3,7,9,1', 2, 3, [2, 3]],
  ['Student ID,hours,score\n507,5,2\n112,3,8\n930,9,1', 1, 2, [1, 2]],
  ['Student ID,score\n507,2\n112,8\n930,1', null, 1, [1]],
  ['y,w,x\n5,1,2\n3,7,9\n4,2,2', 2, 0, [0, 1, 2]],
  ['level,when\n5,2020-01-03\n3,2020-01-09', 1, 0, [0, 1]],
  ['5\t1\n3\t2\n9\t3', 0, 1, [0]],
  ['who,v\na,5\nb,3', null, 1, [1]],
  ['a,b\nup,red\ndown,blue', null, null, []],
])('the suggested columns of %j', async (text, x, y, measurements) => {
  expect(await engine.readTable(text)).toMatchObject({ suggested: { x, y }, measurements });
});

const shared = new URL('../../../shared/cases/tables/', import.meta.url);

test.skipIf(!existsSync(shared))('every shared table gives its columns', async () => {
  const expected = JSON.parse(readFileSync(new URL('expected.json', shared), 'utf8'));
  for (const [file, { columns = [], names = [], noted, ambiguous }] of Object.entries(expected)) {
    const table = await engine.readTable(readFileSync(new URL(file, shared)));
    for (const [i, values] of columns.entries()) {
      const candidates = table.columns.filter(({ name }) => name.includes(names[i] ?? ''));
      expect(
        candidates.map((column) => [...column.values]),
        file,
      ).toContainEqual(values.map((value) => value ?? Number.NaN));
    }
    if (noted) expect(table.notes, file).not.toEqual([]);
    expect(
      table.notes.some(({ code }) => code.startsWith('ambiguous')),
      file,
    ).toBe(Boolean(ambiguous));
  }
});
