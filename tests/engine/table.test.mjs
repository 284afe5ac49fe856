import { describe, expect, test } from 'vitest';
import { engine } from './support.mjs';
import { cases, readOnly } from './table-cases.mjs';
import { doubtful } from './table-doubts.mjs';

const brief = (note) => [note.reason ?? note.code, note.lines?.join()].filter(Boolean).join(' ');

describe.each(Object.entries({ ...cases, readOnly, ...doubtful }))('%s', (_, list) => {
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
