import { expect, test, vi } from 'vitest';
import { transformed } from '../../web/analysis/transforms';
import { defaults } from '../../web/settings';
import { chooseY, setErrorBars } from '../../web/state/column-actions';
import { replaceData, typeData } from '../../web/state/data-actions';
import { Store } from '../../web/state/store';
import { defineColumn, editTable } from '../../web/state/table-actions';
import { engine, resultFor } from './support.mjs';

vi.mock('virtual:backend', async () => {
  const backend = await import('../../web/analysis/backend');
  return { default: () => backend };
});

const data = 'L (m),T (s),σ_T (s)\n1,2,0.1\n4,4,0.1\n9,6,0.2\n16,8,0.25';
const yOf = ({ scatter }) => scatter.points.map(({ y }) => y);
const errorsOf = ({ scatter }) => scatter.points.map(({ yError }) => Number(yError.toPrecision(12)));

async function after(store, action) {
  await action;
  await store.inTurn(() => {});
  while (store.state.busy) await new Promise((resolve) => setImmediate(resolve));
  return store.state.result;
}

async function opened(settings) {
  const store = new Store();
  store.open({ ...defaults, data, ...settings });
  await after(store);
  return store;
}

test.each([
  ['square', 'T (s)', 'T² (s²)', '[T]^2'],
  ['root', 'L [m]', '√L (√m)', 'sqrt([L])'],
  ['inverse', 'v (m/s)', '1/v', '1/[v]'],
  ['ln', 'rate constant', 'ln rate constant', 'ln([rate constant])'],
  ['log', '濃度（mM）', 'log₁₀ 濃度', 'log10([濃度])'],
  ['square', 'T²', '(T²)²', '[T²]^2'],
])('%s of %s is named %s', async (kind, source, name, formula) => {
  expect(transformed(kind, [source, 'other'], 0)).toEqual({ name, formula });
  const { table } = await resultFor({ data: `${source}\tother\n1\t2\n4\t3`, computed: `${name} = ${formula}` });
  expect(table.columns[2].computed).toMatchObject({ problem: null, sources: [0] });
});

test('definitions may come in any order, and a measurement counts once in an uncertainty', async () => {
  const result = await resultFor({ data, computed: 'back = T2/T\nT2 = T^2', errors: [['T (s)', '@3']], y: 'back' });
  expect(yOf(result)).toEqual([2, 4, 6, 8]);
  expect(errorsOf(result)).toEqual([0.1, 0.1, 0.2, 0.25]);
});

test.each([
  ['0.5', [2, 4, 6, 8]],
  ['10%', [0.8, 3.2, 7.2, 12.8]],
  ['σ_T (s)', [0.4, 0.8, 2.4, 4]],
  ['root', [4, 16, 36, 64]],
])('an uncertainty of %s in T is 2Tσ in T²', async (size, expected) => {
  const computed = 'T2 = T^2\nroot = sqrt(L)';
  expect(errorsOf(await resultFor({ data, computed, errors: [['T', size]], y: 'T2' }))).toEqual(expected);
});

test('a row with no value is left out, a circle is refused, and only a bent y is on another scale', async () => {
  const computed = 'a = b + 1\nb = a\nlog = ln(L - 1)\nT = 1000*T';
  const result = await resultFor({ data, computed, x: ['@2'], y: 'log' });
  const [a, b, log, rescaled] = result.table.columns.slice(3).map((column) => column.computed);
  expect([a.problem, b.problem, rescaled.problem]).toEqual([{ code: 'circular' }, { code: 'circular' }, null]);
  expect([log.undefinedLines.lines, result.fit.summary.n, result.isTransformed]).toEqual([[2], 3, true]);
  expect((await resultFor({ data, computed, y: '@c4' })).isTransformed).toBe(false);
});

test.each([
  ['V,I,σ_I,σ_V', { σ_I: 'I', σ_V: 'V' }],
  ['V (V),u(V) (V),I (A),I error', { 'u(V) (V)': 'V (V)', 'I error': 'I (A)' }],
  ['T (s),L (m),σ (s),σ_I', { 'σ (s)': 'T (s)' }],
  ['L,T (s),σ_T (ms),SD (%)', {}],
  ['電圧,電流,電流の誤差,電圧の誤差', { 電流の誤差: '電流', 電圧の誤差: '電圧' }],
])('under %s the uncertainties belong so: %j', async (header, expected) => {
  const { columns, uncertaintyColumns } = await engine.readTable(
    `${header}\n1.5,2.2,0.1,0.3\n2.7,4.1,0.1,0.2\n4.1,6.9,0.1,0.4`,
  );
  const pairs = uncertaintyColumns.map(({ column, of }) => [columns[column].name, columns[of].name]);
  expect(Object.fromEntries(pairs)).toEqual(expected);
});

test('ten times every σ is ten times the error at face value, and no change as relative weights', async () => {
  const errorOf = async (weights, size) =>
    (await resultFor({ data: 'x,y\n1,1\n2,3\n3,2', errors: [['y', size]], weights })).fit.summary.standardErrors[1];
  // σ/√Sxx, and √(SSE/(n − 2)/Sxx), with Sxx = 2 and SSE = 1.5.
  expect(await errorOf('errors', '0.1')).toBeCloseTo(0.1 / Math.SQRT2, 12);
  expect(await errorOf('errors', '1')).toBeCloseTo(1 / Math.SQRT2, 12);
  for (const size of ['0.1', '1']) expect(await errorOf('sd', size)).toBeCloseTo(Math.sqrt(0.75), 12);
});

test('σ stays with its column when another becomes y, and is never lent to it', async () => {
  const store = await opened({ weights: 'errors', weightColumn: '@3', computed: 'T2 = T^2' });
  expect(errorsOf(await after(store, chooseY(store, store.state.result, 3)))).toEqual([0.4, 0.8, 2.4, 4]);
  expect((await after(store, chooseY(store, store.state.result, 0))).problem).toEqual({ code: 'no_error_bars' });
  expect(errorsOf(await after(store, setErrorBars(store, store.state.result, 0, '50%')))).toEqual([0.5, 2, 4.5, 8]);
});

test('a computed column follows renames, edits, new columns and a second run, and its source stays', async () => {
  const store = await opened({ errors: [['T (s)', 'σ_T (s)']] });
  await after(store, defineColumn(store, 3, { name: 'T² (s²)', formula: '[T]^2' }));
  await after(store, chooseY(store, store.state.result, 3));
  expect(store.state.settings.data).toBe(data);
  expect(await defineColumn(store, 3, { name: 'me', formula: '2*me' })).toEqual({ code: 'circular' });

  await editTable(store, { column: 1, name: 'period (ms)' });
  await editTable(store, { column: 0, addColumns: 1 });
  const edited = await after(store, editTable(store, { row: 0, column: 2, typed: '3' }));
  expect(store.state.settings.computed).toBe('period² (ms²) = [period]^2');
  expect([yOf(edited), errorsOf(edited)]).toEqual([
    [9, 16, 36, 64],
    [0.6, 0.8, 2.4, 4],
  ]);

  for (const name of ['perio', 'p']) typeData(store, store.state.settings.data.replace(/p\w*/, name));
  expect(yOf(await after(store))).toEqual([9, 16, 36, 64]);
  const header = store.state.settings.data.split('\n')[0];
  expect(yOf(await after(store, editTable(store, { row: 0, column: 2, typed: '5\t1\tnew' })))).toEqual([
    25, 16, 36, 64,
  ]);
  await store.undo();
  expect(header).toBe(',L (m),p (ms),σ_T (s)');

  await after(store, editTable(store, { column: 0, removeColumns: 1 }));
  expect(yOf(await after(store, replaceData(store, `${header.slice(1)}\n1,1,1\n2,3,1\n3,7,1`)))).toEqual([1, 9, 49]);
  const lost = await after(store, editTable(store, { column: 1, removeColumns: 1 }));
  expect(lost.table.columns.at(-1).computed.problem).toMatchObject({ reason: 'unknown_column' });
});

test('pooled replicates share an uncertainty, and outlast the first of them', async () => {
  const store = await opened({
    data: 'x,a,b,c\n1,1,2,3\n2,3,4,5\n3,6,6,6',
    x: ['x'],
    y: 'a',
    moreY: ['b', 'c'],
    pool: true,
  });
  await after(store, setErrorBars(store, store.state.result, 2, '0.5'));
  expect((await after(store, store.edit({ weights: 'errors' }))).fit.summary.n).toBe(9);
  expect((await after(store, editTable(store, { column: 1, removeColumns: 1 }))).fit.summary.n).toBe(6);
});

test('the title outlasts another y, and labels go with their columns in a swap', async () => {
  const store = await opened({ chartTitle: 'Swing', xLabel: 'Length', yMax: 9 });
  await after(store, chooseY(store, store.state.result, 0));
  expect(store.state.settings).toMatchObject({
    chartTitle: 'Swing',
    xLabel: '',
    yLabel: 'Length',
    xMax: 9,
    yMax: null,
  });
});
