// Random runs of what a reader can do, beside a plain list of what the table and the choices should then be.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { rowOf } from '../../web/analysis/cells';
import { rowAt } from '../../web/analysis/row-keys';
import { defaults } from '../../web/settings';
import { chooseX, chooseY } from '../../web/state/column-actions';
import { replaceData, typeData } from '../../web/state/data-actions';
import { chooseModel } from '../../web/state/model-actions';
import { movePoint } from '../../web/state/point-actions';
import { Store } from '../../web/state/store';
import { editTable, pasteInGrid, toggleRows } from '../../web/state/table-actions';

vi.mock('virtual:backend', async () => {
  const backend = await import('../../web/analysis/backend');
  return { default: () => backend };
});

const names = ['Trial', 'Mass', 'Length', 'Width'];
const rows = [
  ['1', '10', '4.1', '7'],
  ['2', '25', '5.9', '3'],
  ['3', '30', '8.2', '9'],
  ['4', '45', '9.9', '4'],
  ['5', '50', '12.4', '8'],
  ['6', '65', '13.5', '2'],
];
const lines = (mark) => [names, ...rows].map((row) => row.join(mark)).join('\n');
const layouts = [
  lines(','),
  `Spring, run 2\n\n${lines('\t')}\nMeasured by hand\n`,
  lines('   '),
  names.map((name, column) => `${name} = [${rows.map((row) => row[column]).join(', ')}]`).join('\n'),
];

async function settled(store) {
  await store.inTurn(() => {});
  while (store.state.busy) await new Promise((resolve) => setImmediate(resolve));
}

async function onShow(store) {
  await settled(store);
  const { settings, result } = store.state;
  const cells = await store.client.cells(settings);
  const out = settings.exclude.map((key) => rowAt(cells, key));
  return {
    names: cells.names,
    rows: Array.from(cells.sourceLines, (_, row) => ({ cells: rowOf(cells, row), isOut: out.includes(row) })),
    x: result.selection.x,
    y: result.selection.y,
    model: result.selection.model,
  };
}

function put(table, row, column, text) {
  while (table.rows.length <= row) table.rows.push({ cells: table.names.map(() => ''), isOut: false });
  table.rows[row].cells[column] = text;
}

function shiftChoices(table, from, by) {
  table.x = table.x.map((column) => (column >= from ? column + by : column));
  if (table.y >= from) table.y += by;
}

/** Each does one thing to the store, and the same to `table`. `value` is a small whole number. */
const actions = {
  type(store, table, row, column, value) {
    put(table, row, column, `${value}.5`);
    return editTable(store, { row, column, typed: `${value},5` });
  },
  empty(store, table, row, column) {
    put(table, row, column, '');
    return editTable(store, { row, column, typed: '' });
  },
  paste(store, table, row, column, value) {
    for (const step of [0, 1, 2]) put(table, row + step, column, `${value + step}`);
    return pasteInGrid(store, `${value}\n${value + 1}\n${value + 2}\n`, { row, column, isAll: false });
  },
  pasteWord: (store, _, row, column) => pasteInGrid(store, 'hello', { row, column, isAll: true }),
  insertRow(store, table, row) {
    table.rows.splice(row, 0, { cells: table.names.map(() => ''), isOut: false });
    return editTable(store, { row, addRows: 1 });
  },
  deleteRow(store, table, row) {
    if (table.rows.length < 3) return;
    table.rows.splice(row, 1);
    return editTable(store, { row, removeRows: 1 });
  },
  insertColumn(store, table, _, column) {
    for (const list of [table.names, ...table.rows.map(({ cells }) => cells)]) list.splice(column, 0, '');
    shiftChoices(table, column, 1);
    return editTable(store, { column, addColumns: 1 });
  },
  deleteColumn(store, table, _, column) {
    if ([table.y, ...table.x].includes(column)) return;
    for (const list of [table.names, ...table.rows.map(({ cells }) => cells)]) list.splice(column, 1);
    shiftChoices(table, column, -1);
    return editTable(store, { column, removeColumns: 1 });
  },
  rename(store, table, _, column, value) {
    table.names[column] = ['predicted', 'observed', 'Mass', 'id', '2020', 'a, b'][value % 6];
    return editTable(store, { column, name: table.names[column] });
  },
  toggle(store, table, row) {
    table.rows[row].isOut = !table.rows[row].isOut;
    return toggleRows(store, [row]);
  },
  move(store, table, row, _, value) {
    put(table, row, table.y, `${value}.25`);
    return movePoint(store, { row }, { y: value + 0.25 }, {});
  },
  typeTitle: (store) => typeData(store, `# note\n${store.state.settings.data}`),
  chooseX(store, table, _, column) {
    Object.assign(table, { x: [column], y: column === table.y ? table.x[0] : table.y });
    chooseX(store, store.state.result, column);
  },
  chooseY(store, table, _, column) {
    Object.assign(table, { x: [column === table.x[0] ? table.y : table.x[0]], y: column });
    chooseY(store, store.state.result, column);
  },
  async passThrough(store, table, _, __, value) {
    chooseModel(store, { model: value % 2 ? 'multiple' : 'predictions' });
    await settled(store);
    table.model = value % 3 ? 'logarithmic' : 'polynomial';
    chooseModel(store, { model: table.model });
  },
  view: (store, _, __, ___, value) => store.set({ view: ['fit', 'variation', 'degrees', 'report'][value % 4] }),
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(actions)),
  fc.nat(99),
  fc.nat(99),
  fc.integer({ min: 1, max: 60 }),
);

test('no choice changes unless an action changed it, a left-out row stays out, and undo restores everything', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...layouts),
      fc.array(step, { minLength: 4, maxLength: 20, size: 'max' }),
      async (data, steps) => {
        const store = new Store();
        store.open(defaults);
        replaceData(store, data);
        store.history.clear();
        const first = await onShow(store);
        expect(first).toMatchObject({ names, rows: rows.map((cells) => ({ cells, isOut: false })) });

        const table = structuredClone(first);
        for (const [name, row, column, value] of steps) {
          await actions[name](store, table, row % table.rows.length, column % table.names.length, value);
          expect(await onShow(store), name).toEqual(table);
        }
        while (store.history.canUndo) await store.undo();
        expect(await onShow(store)).toEqual(first);
        expect(store.state.settings.data).toBe(data);
        while (store.history.canRedo) await store.redo();
        expect(await onShow(store)).toEqual(table);
        store.client.release();
      },
    ),
    { seed: 13, numRuns: 300 },
  ));

test.each([['exponential'], ['multiple', 'power']])(
  'choosing %s before a paste has been read takes no columns from the table before it',
  async (...models) => {
    const store = new Store();
    store.open({ ...defaults, data: 'a,b\n1,2\n2,4\n3,7' });
    await settled(store);
    replaceData(store, lines(','));
    for (const model of models) chooseModel(store, { model });
    expect(await onShow(store)).toMatchObject({ x: [1], y: 2 });
    expect(store.state.result.scores?.training.n).toBe(6);
    store.client.release();
  },
);
