import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbook } from '../workbook.mjs';
import { engine } from './support.mjs';
import { day } from './table-cases.mjs';

const hex = (digits) => Buffer.from(digits, 'hex');
const text = '温度,y\n1,2\n3,5\n';
const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');

test.each([
  ['utf-8', Buffer.from(text)],
  ['utf-8', Buffer.from(`\uFEFF${text}`)],
  ['shift_jis', Buffer.concat([hex('89b79378'), Buffer.from(text.slice(2))])],
  ['utf-16', utf16],
  ['utf-16', Buffer.from(utf16).swap16()],
])('a file in %s gives its text', async (encoding, bytes) => {
  expect(await engine.decodeFile(bytes)).toEqual({ text, encoding, sheets: [], sheet: null });
  expect((await engine.readTable(Uint8Array.from(bytes).buffer)).columns[0].name).toBe('温度');
});

test('Windows-1252 is read when it is asked for', async () => {
  const bytes = Buffer.from('H\xF6he;Preis \x80\n1;2\n', 'latin1');
  const { columns } = await engine.readTable(bytes, { encoding: 'windows-1252' });
  expect(columns.map(({ name }) => name)).toEqual(['Höhe', 'Preis €']);
});

const book = workbook({
  Cover: [['Read me']],
  Data: [
    [],
    [null, 'mass\n(g)', 'when', 'lap', 'who'],
    [null, 1.234, { date: 44259 }, { time: 1 / 24 }, '"Al", B'],
    [],
    [null, 2.468, { date: 44259 + 10 / 24 }, { time: 1.5 }, 'Cy'],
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
  expect(Object.fromEntries(table.columns.map(({ name, values }) => [name, [...values]]))).toEqual({
    'mass (g)': [1.234, 2.468],
    when: [day('2021-03-04'), day('2021-03-04') + 10 / 24],
    'lap (s)': [3600, 129_600],
    who: ['"Al", B', 'Cy'],
  });
  expect([...table.sourceLines]).toEqual([3, 5]);
  expect(table.notes.map(({ code }) => code)).toEqual(['clock_times']);
});

test('another sheet can be chosen', async () => {
  const { columns } = await engine.readTable(book, { sheet: 'Single' });
  expect(columns).toEqual([{ name: 'a, b', kind: 'number', values: Float64Array.of(1, Number.NaN, 0.1 + 0.2) }]);
  await expect(engine.readTable(book, { sheet: 'Nope' })).rejects.toMatchObject({ code: 'invalid_input' });
});

test('a large sheet is read without a worker', async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => [i, i / 8]);
  expect((await engine.readTable(workbook({ Long: rows }))).columns[1].values.at(-1)).toBe(19_999 / 8);
});

test.each([
  ['a broken archive', book.slice(0, 200)],
  ['an archive that is no workbook', zipSync({ 'a.xml': strToU8('<a/>') })],
  ['UTF-16 without a BOM', Buffer.from('x,y\n1,2\n3,4', 'utf16le')],
  ['the same, as text', 'x\0,\0y\0\n\x001\0,\x002\0'],
  ['an old .xls file', hex(`d0cf11e0a1b11ae1${'00'.repeat(16)}3e000300feff0900`)],
])('%s is refused', async (_, bytes) => {
  await expect(engine.readTable(bytes)).rejects.toMatchObject({ code: 'unreadable_file' });
});

test('a workbook past a limit is refused before it is unpacked or filled out', async () => {
  const bomb = zipSync({ 'xl/s0.xml': new Uint8Array(100_000_001) }, { level: 1 });
  await expect(engine.readTable(bomb)).rejects.toMatchObject({ code: 'too_large', limit: 'bytes' });
  const far = workbook({ Far: [[1]] }, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
  await expect(engine.readTable(far)).rejects.toMatchObject({ code: 'too_large', limit: 'cells' });
});
