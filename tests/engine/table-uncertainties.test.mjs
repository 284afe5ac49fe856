import { expect, test } from 'vitest';
import { engine, expectDigits } from './support.mjs';

const textOf = (name, cells) => [`x\t${name}`, ...cells.map((cell, row) => `${row + 1}\t${cell}`)].join('\n');
const read = async (name, cells) => (await engine.readTable(textOf(name, cells))).columns[1];

test.each([
  ['0.52 ± 0.05', 0.52, 0.05],
  ['-0.52±0.05', -0.52, 0.05],
  ['0.52 +/- 0.05', 0.52, 0.05],
  ['0.52 +- .05', 0.52, 0.05],
  ['0,52 ± 0,05', 0.52, 0.05],
  ['5 ± 0,5', 5, 0.5],
  ['1,234 ± 0,005', 1.234, 0.005],
  ['1,234.5 ± 1,000', 1234.5, 1000],
  ['-40 ± 5%', -40, 2],
  ['40 m ± 5 %', 40, 2, 'y (m)'],
  ['40% ± 5%', 40, 5, 'y (%)'],
  ['(40 ± 5)%', 40, 5, 'y (%)'],
  ['5.2 ± 0.3 mV', 5.2, 0.3, 'y (mV)'],
  ['5.2 mV ± 0.3 mV', 5.2, 0.3, 'y (mV)'],
  ['5 ± 2 eV', 5, 2, 'y (eV)'],
  ['$5 ± $2', 5, 2, 'y ($)'],
  ['(5.2 ± 0.3)', 5.2, 0.3],
  ['(5.2 ± 0.3)e-3', 0.0052, 0.0003],
  ['(−5.2 ± 0.3) × 10⁻³ kg', -0.0052, 0.0003, 'y (kg)'],
  ['5.2e-3 ± 3e-4', 0.0052, 0.0003],
  ['5.2 ± 0.3*', 5.2, 0.3],
])('%s', async (cell, value, uncertainty, name = 'y') => {
  const expected = { name, values: [value, value], uncertainties: [uncertainty, uncertainty] };
  expectDigits(await read('y', [cell, cell]), expected, 14);
});

test('under a name in percent, ± 5% is in that unit', async () => {
  expect([...(await read('Yield (%)', ['40 ± 5%', '60 ± 3%'])).uncertainties]).toEqual([5, 3]);
});

test('a cell with no uncertainty, or with a doubtful one, has NaN', async () => {
  const { values, uncertainties } = await read('y', ['1 ± 0.1', '2', '', '4 ± 0.3 × 10⁻³', '5 ± 0.5', '6']);
  expect([...values]).toEqual([1, 2, NaN, NaN, 5, 6]);
  expect([...uncertainties]).toEqual([0.1, NaN, NaN, NaN, 0.5, NaN]);
});

test('a plain column has none', async () => {
  expect(await read('y', ['1', '2*'])).not.toHaveProperty('uncertainties');
});

test.each(['(5.2 ± 0.3)e-3', '(5.2 ± 0.3) × 10⁻³', '5.2 ± 5%'])('a value typed over %s is read back', async (cell) => {
  const text = engine.editTable(textOf('y', [cell, cell]), {}, { row: 1, cells: [{ column: 1, value: 0.006 }] });
  expect((await engine.readTable(text)).columns[1].values[1]).toBe(0.006);
});
