import { describe, expect, test } from 'vitest';
import { engine, expectDigits, refusal } from './support.mjs';

const columns = [
  { name: 'L (m)', values: [3, 8], uncertainties: [0.3, 0.2] },
  { name: 'T (s)', values: [2, 4], uncertainties: [0.1, 0.3] },
  { name: 'rate constant', values: [1, Math.E] },
  { name: 'ln(T)', formula: 'ln(T)' },
  { name: 'T² (s²)', formula: 'T^2' },
];
const compute = (formula, given = columns) => engine.computeColumn({ formula, columns: given });

describe('computeColumn', () => {
  test.each([
    ['T^2', [4, 16], [0.4, 2.4]],
    ['T*T', [4, 16], [0.4, 2.4]],
    ['[T (s)] − [T]', [0, 0], [0, 0]],
    ['L/T', [1.5, 2], [1.5 * Math.hypot(0.1, 0.05), 2 * Math.hypot(0.025, 0.075)]],
    ['[T²]/T', [2, 4], [0.1, 0.3]],
    ['exp([ln(T)])', [2, 4], [0.1, 0.3]],
    ['ln(L)', [Math.log(3), Math.log(8)], [0.1, 0.025]],
    ['ln([rate constant]) + 1', [1, 2], undefined],
    ['2π', [2 * Math.PI, 2 * Math.PI], undefined],
  ])('%s', (formula, values, uncertainties) => {
    expectDigits(compute(formula), { values, uncertainties }, 13);
  });

  test('a row with no value is NaN, and so is a σ that is not known', () => {
    const given = [
      { name: 'v', values: [0, -1, null, 4, 0], uncertainties: [0, 1, 1, null, 1] },
      { name: 'w', formula: '1/v' },
    ];
    const lists = (formula) => Object.values(compute(formula, given)).map((list) => [...list]);
    expect(lists('√v')).toEqual([
      [0, NaN, NaN, 2, 0],
      [0, NaN, NaN, NaN, NaN],
    ]);
    expect(lists('v^0')[0]).toEqual([1, 1, NaN, 1, 1]);
    expect(lists('1/w')[0]).toEqual([NaN, -1, NaN, 4, NaN]);
  });

  test('rows past the first block are computed, and no rows give no values', () => {
    const values = Float64Array.from({ length: 700 }, (_, row) => row);
    const doubled = values.map((value) => 2 * value);
    expect(compute('2a', [{ name: 'a', values, uncertainties: values }])).toEqual({
      values: doubled,
      uncertainties: doubled,
    });
    expect(compute('2a', [{ name: 'a', values: [] }]).values).toHaveLength(0);
  });

  test.each([
    ['L/mass', 'unknown_column', 2, 4],
    ['2 + [speed]', 'unknown_column', 4, 7],
    ['x', 'unknown_column', 0, 1],
    ['L = T', 'unexpected', 2, 1],
    ['', 'empty', 0, 0],
  ])('%j is refused', (formula, reason, position, length) => {
    expect(refusal(() => compute(formula)).problem).toEqual({ code: 'bad_formula', reason, position, length });
  });

  test('a computed column sees only the columns before it, so there is no circle', () => {
    const circle = [columns[0], { name: 'a', formula: 'b' }, { name: 'b', formula: 'a' }];
    expect(refusal(() => compute('b', circle)).reason).toBe('unknown_column');
    expect([...compute('L', circle).values]).toEqual([3, 8]);
  });

  test.each([[[]], [[null]], [[{ name: 1, values: [1] }]], [[columns[3]]], [[columns[0], { name: 'a', values: [1] }]]])(
    'the columns %j are refused',
    (given) => {
      expect(refusal(() => compute('1', given)).code).toBe('invalid_input');
    },
  );
});

test('readColumnFormula says where each column is named, and prefers a whole name', () => {
  expect(engine.readColumnFormula('log(T)/[温度 (K)] + [T]', ['T (s)', '温度 (K)', 'T'])).toEqual({
    mentions: [
      { column: 2, position: 4, length: 1 },
      { column: 1, position: 7, length: 8 },
      { column: 2, position: 18, length: 3 },
    ],
    logs: [{ position: 0, length: 3 }],
  });
});
