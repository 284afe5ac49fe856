import { expect, test, vi } from 'vitest';
import { createEngine, R2Error } from '../../dist/engine.js';
import { engine } from './support.mjs';

const outcome = (...args) =>
  engine.readTable(...args).catch((error) => (error instanceof R2Error ? error.problem : Promise.reject(error)));

/** A new engine, and a look at the size of its memory. */
async function watchedEngine() {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const watched = await createEngine();
  const { instance } = await instantiate.mock.results.at(-1).value;
  instantiate.mockRestore();
  const memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return { ...watched, bytes: () => memory.buffer.byteLength };
}

test.each([[''], [' \n\t\n'], ['x,y'], ['x,y\n\n'], ['# a comment'], [new Uint8Array(0)]])(
  '%j has no data',
  async (input) => {
    expect(await outcome(input)).toEqual({ code: 'no_data' });
  },
);

test.each([
  [undefined, undefined, 'textOrBytes'],
  [[1, 2], undefined, 'textOrBytes'],
  [new Float64Array(2), undefined, 'textOrBytes'],
  ['1,2', null, 'overrides'],
  ['1,2', { separator: ',' }, 'separator'],
  ['1,2', { headerLine: 1.5 }, 'headerLine'],
  ['1,2', { encoding: 'latin1' }, 'encoding'],
])('the arguments %j, %j are refused', async (input, overrides, argument) => {
  expect(await outcome(input, overrides)).toMatchObject({ code: 'invalid_input', argument });
});

test('each limit gives its refusal, and the engine works afterwards', async () => {
  const tooLarge = (limit, maximum) => ({ code: 'too_large', limit, maximum });
  const wide = (columns) => `${'name,'.repeat(columns - 1)}name\n${'1,'.repeat(columns - 1)}1\n`;
  expect(await outcome('1'.repeat(100_000_001))).toEqual(tooLarge('bytes', 100_000_000));
  expect(await outcome('あ'.repeat(34_000_000))).toEqual(tooLarge('bytes', 100_000_000));
  expect(await outcome(new Uint8Array(100_000_001))).toEqual(tooLarge('bytes', 100_000_000));
  expect(await outcome(wide(1001))).toEqual(tooLarge('columns', 1000));
  expect((await outcome(wide(1000))).columns).toHaveLength(1000);
  expect(await outcome('1,2,3,4,5\n'.repeat(4_000_001))).toEqual(tooLarge('cells', 20_000_000));
  expect(await outcome(wide(1000) + '1\n'.repeat(30_000))).toEqual(tooLarge('cells', 20_000_000));
  for (const text of ['1\n'.repeat(45_000_000), `1${'\n'.repeat(45_000_000)}2`, '[1],'.repeat(24_000_000)]) {
    expect(await outcome(text)).toEqual(tooLarge('cells', 20_000_000));
  }
  expect((await outcome('x,y\n1,2')).rowCount).toBe(1);
});

test('empty columns do not count towards the limit on cells', async () => {
  const table = await outcome(`x,\n${'1,\n'.repeat(10_000_001)}`, { separator: 'comma' });
  expect([table.rowCount, table.columns?.length]).toEqual([10_000_001, 1]);
});

test.each([100, 1000])('blank lines in one column of %i take little memory', async (width) => {
  const watched = await watchedEngine();
  const rest = ','.repeat(width - 1);
  const text = `x${rest}\n1${rest}${'\n'.repeat(190_000)}2${rest}`;
  const { rowCount, columns } = await watched.readTable(text);
  expect([rowCount, columns.length, columns[0].values[190_000]]).toEqual([190_001, 1, 2]);
  expect(watched.bytes()).toBeLessThan(50e6);
});

test.each(['n', '温', '😀'])('a name of a million %s is cut to 500, and stays whole in the text', async (letter) => {
  const text = `${letter.repeat(1_000_000)}\t${letter.repeat(500)}\n1\t2\n2\t3\n`;
  const names = [`${letter.repeat(500)}…`, letter.repeat(500)];
  expect((await engine.readTable(text)).columns.map(({ name }) => name)).toEqual(names);
  expect(engine.readCells(text).names).toEqual(names);
  expect(engine.toGrid(text).text === text).toBe(true);
});

// In quadratic time, any of these would outlast the test's time limit many times over.
test.each([
  '"',
  '"a\n',
  '“',
  '(',
  '[1,',
  '1 ',
  'a ',
  ' ',
  '\n',
  ',',
  '#\n',
  'a,b\n',
  'a,b\n\n1,2\n',
  'Total,1\nb,2\n',
  'x = [1]\n',
  '{"a":1},',
  '[2] 2\n',
  'a: ',
  '1,"',
  '1  2\n3\n',
])('a million of %j take linear time', async (piece) => {
  for (const start of ['', 'x,y\n1,2\n']) {
    const result = await outcome(start + piece.repeat(1_000_000));
    expect(result.rowCount > 0 || ['no_data', 'too_large'].includes(result.code)).toBe(true);
  }
});

test('a million rows of full doubles and a label fit in 150 MB', async () => {
  const watched = await watchedEngine();
  const rows = Array.from({ length: 1_000_000 }, (_, i) => `${i / 7},${-i / 3},${i % 5 ? 'train' : 'test'}`);
  const { columns } = await watched.readTable(`x,y,set\n${rows.join('\n')}`);
  expect(columns.map(({ values }) => values[999_995])).toEqual([999_995 / 7, -999_995 / 3, 'test']);
  expect(watched.bytes()).toBeLessThan(150e6);
});

test('memory levels off over many calls, failing ones included', async () => {
  const watched = await watchedEngine();
  const text = `Run\nx;y;set\n${'1,5;NA;a long label that is not stored in place\n2;3;b\n'.repeat(30)}`;
  let settled = 0;
  for (let call = 0; call < 5000; call++) {
    await watched.readTable(text);
    await watched.readTable(' '.repeat(20_000)).catch(() => {});
    watched.editTable(text, {}, { row: call % 60, cells: [{ column: 0, value: call }] });
    if (call === 50) settled = watched.bytes();
  }
  expect(watched.bytes()).toBe(settled);
});
