import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine } from './support.mjs';

const shared = new URL('../../../shared/cases/', import.meta.url);
const hasCases = existsSync(new URL('tables', shared));

function check(
  table,
  { columns = [], names = [], exactNames, differences, noColumnNamed, rowCount, suggested, noted },
) {
  for (const [i, values] of columns.entries()) {
    const name = names[i] ?? '';
    const from = (list) => list.map((value) => (value ?? Number.NaN) - (differences ? list[0] : 0));
    const candidates = table.columns.filter((column) =>
      exactNames ? column.name === name : column.name.includes(name),
    );
    const near = (value) => (typeof value !== 'number' || Number.isNaN(value) ? value : expect.closeTo(value, 9));
    const isText = typeof values[0] === 'string';
    expect(candidates.map((column) => (isText ? column.values : from([...column.values])))).toContainEqual(
      isText ? values : from(values).map(near),
    );
  }
  if (noColumnNamed) expect(table.columns.map(({ name }) => name)).not.toContain(noColumnNamed);
  if (rowCount) expect(table.rowCount).toBe(rowCount);
  for (const [axis, allowed] of Object.entries(suggested ?? {}))
    expect([allowed].flat()).toContain(table.suggested[axis]);
  if (noted) expect(table.notes).not.toEqual([]);
}

describe.skipIf(!hasCases).each(['tables', 'misreads'])('the shared %s', (folder) => {
  const read = (file) => readFileSync(new URL(`${folder}/${file}`, shared));
  const cases = hasCases ? Object.entries(JSON.parse(read('expected.json'))) : [['none']];
  test.each(cases)('%s', async (file, expected) => {
    const table = await engine.readTable(read(file));
    check(table, expected);
    if (folder === 'tables')
      expect(table.notes.some(({ code }) => code.startsWith('ambiguous'))).toBe(Boolean(expected.ambiguous));
  });
});
