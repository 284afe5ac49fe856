import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { randomSource } from '../random.mjs';
import { workbook } from '../workbook.mjs';
import { engine } from './support.mjs';

const hex = (digits) => Buffer.from(digits, 'hex');
const rows = '\n1,2\n3,5\n';
const text = `温度,y${rows}`;
const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
const western = (written) => Buffer.from(written.replace('€', '\x80').replace('–', '\x96'), 'latin1');

test.each([
  ['utf-8', Buffer.from(text)],
  ['utf-8', Buffer.from(`\uFEFF${text}`)],
  ['shift_jis', Buffer.concat([hex('89b79378'), Buffer.from(text.slice(2))])],
  ['utf-16', utf16],
  ['utf-16', utf16.subarray(2)],
  ['utf-16', Buffer.from(utf16).swap16()],
])('a file in %s gives its text', async (encoding, bytes) => {
  expect(await engine.decodeFile(bytes)).toMatchObject({ text, encoding, sheets: [], sheet: null });
  expect((await engine.readTable(Uint8Array.from(bytes).buffer)).columns[0].name).toBe('温度');
});

test.each([
  'T (°C),R',
  'T/°C,p/hPa',
  'µm,x',
  'Año,Ventas',
  'Größe,m²',
  'Durée,Élève',
  'x,Preis €',
  'min – max,y',
  'Å,£',
])('%s is read from Windows-1252, and from UTF-8', async (header) => {
  expect((await engine.decodeFile(western(header + rows))).text).toBe(header + rows);
  expect(await engine.decodeFile(Buffer.from(header + rows))).toEqual({
    text: header + rows,
    encoding: 'utf-8',
    sheets: [],
    sheet: null,
  });
});

test('a letter after a long run of plain rows still tells the encoding', async () => {
  const long = `x,town\n${'1,Bonn\n'.repeat(20_000)}2,Köln\n`;
  expect((await engine.decodeFile(western(long))).text).toBe(long);
});

test('where two encodings hold, a note says so, and a likely one is taken first', async () => {
  const bytes = western(`T (°C),R${rows}`);
  const note = { code: 'ambiguous_encoding', taken: 'windows-1252', other: 'shift_jis' };
  expect((await engine.readTable(bytes)).notes).toEqual([note]);
  expect((await engine.decodeFile(bytes, { likelyEncoding: 'shift_jis' })).text).toBe(`T (ｰC),R${rows}`);
  expect((await engine.readTable(bytes, { encoding: 'windows-1252' })).notes).toEqual([]);
  expect((await engine.decodeFile(western(`x,Preis €${rows}`), { likelyEncoding: 'shift_jis' })).encoding).toBe(
    'windows-1252',
  );
});

test.each([
  'Probe\0\0\0\0\r\nx,y\r\n1,2\r\n3,5',
  'Name,S1\0\0\0,on\nx,y\n1,2\n3,5',
  'x,y\n1\0\0,2\0\n3\0\0,5\0\n\0\0\0',
])('padding does no harm in %j', async (padded) => {
  const { columns } = await engine.readTable(Buffer.from(padded));
  expect(columns.map(({ name, values }) => [name, ...values])).toEqual([
    ['x', 1, 3],
    ['y', 2, 5],
  ]);
});

const random = randomSource(5);

test.each([
  ['a broken archive', workbook({ Data: [[1]] }).slice(0, 200)],
  ['an archive that is no workbook', zipSync({ 'a.xml': strToU8('<a/>') })],
  ['UTF-16 that was taken for another encoding', 'x\0,\0y\0\n\x001\0,\x002\0'],
  ['an old .xls file', hex(`d0cf11e0a1b11ae1${'00'.repeat(16)}3e000300feff0900`)],
  ['packed data', Uint8Array.from({ length: 3000 }, () => random.uniform(0, 256))],
])('%s is refused', async (_, bytes) => {
  await expect(engine.readTable(bytes)).rejects.toMatchObject({ code: 'unreadable_file' });
});
