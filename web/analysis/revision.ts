// An edit of the table, and what it makes of all that names a row or a column.
import type { Engine } from '../engine';
import type { Table, TableEdit } from '../engine/table-types';
import { columnKeys, pick, rowNumberRef, type Settings } from '../settings';
import { readingOverrides } from '../settings/reading';
import { type Cells, cellAt } from './cells';
import { forgetAxes } from './limits';
import { mapColumns, pinChoices } from './pin';
import { countingOf } from './plan';
import { References } from './references';
import { rowAt, rowKey } from './row-keys';
import { select } from './selection';
import type { Source } from './source';
import type { Options, TableSummary } from './types';

/** A cell whose point has been moved on the chart, with its text from before. */
export interface Moved {
  key: string;
  column: number;
  text: string;
}

/** What else names rows and columns, beside the settings. */
export interface Marks {
  /** The curve's columns, set aside while a model with columns of its own is on show. */
  readonly curveColumns: Pick<Settings, 'x' | 'y'> | null;
  readonly moved: readonly Moved[];
}

export interface Revision {
  /** The choices on show before the edit, none of them left to a guess. */
  pinned: Partial<Settings & Marks>;
  change: Partial<Settings & Marks> & Pick<Settings, 'data'>;
  cells: Cells;
  /** Whether rows now stand on other lines. */
  haveLinesMoved: boolean;
}

/** Where the item at `index` stands once `removed` items at `at` have given way to `added` ones. */
const shifted = (index: number, at = 0, removed = 0, added = 0) =>
  index < at ? index : index < at + removed ? null : index + added - removed;

/** The columns by their places, which hold through a change of name. */
function pin(engine: Engine, table: Table, summary: TableSummary, options: Options, { curveColumns }: Marks) {
  const selection = select(engine, table, summary, options) ?? undefined;
  const formula = selection && { counting: countingOf(table, selection, options) };
  const choices = { ...options, ...pinChoices({ table: summary, selection, formula }) };
  const references = new References(summary.columns, options);
  const place = (ref: string) => {
    const column = references.column('x', ref);
    return column === undefined ? ref : `@${column + 1}`;
  };
  // -999 stays a missing value, whatever the values around it become.
  const has = (code: string) => table.notes.some((note) => note.code === code);
  return {
    ...pick(choices as Settings, ['model', 'split', 'testLabel', 'group', 'timeUnit']),
    ...(has('missing_codes') && !has('possible_codes') && { keepCodes: false }),
    ...mapColumns(pick(choices as Settings, columnKeys), place),
    curveColumns: curveColumns && mapColumns(curveColumns, place),
  };
}

function followColumns(pinned: ReturnType<typeof pin>, { column, removeColumns, addColumns }: TableEdit) {
  const follow = (ref: string) => {
    const place = /^@\d+$/.test(ref) ? shifted(Number(ref.slice(1)) - 1, column, removeColumns, addColumns) : undefined;
    return place === undefined ? ref : place === null ? '' : `@${place + 1}`;
  };
  const columns = mapColumns(pick(pinned as typeof pinned & Settings, columnKeys), follow);
  const isLost = (key: 'weightColumn' | 'splitColumn') => pinned[key] !== '' && columns[key] === '';
  return {
    ...columns,
    curveColumns: pinned.curveColumns && mapColumns(pinned.curveColumns, follow),
    ...forgetAxes({ x: columns.x.length < pinned.x.length, y: columns.y === '' && pinned.y !== '' }),
    // No other column takes over such a part unasked.
    ...(isLost('weightColumn') && { weights: 'none' as const }),
    ...(isLost('splitColumn') && { split: 'none' as const }),
  };
}

/** The cells that a move changes join those moved before, and cells that are typed over leave them. */
function noteMoves(before: Cells | null, table: Table, moved: readonly Moved[], edit: TableEdit) {
  const { row = 0, column = 0, cells = [], typed } = edit;
  const lines = typed?.split('\n') ?? [];
  const isTypedOver = (cell: Moved) =>
    lines[(rowAt(table, cell.key) ?? -1) - row]?.split('\t')[cell.column - column] !== undefined;
  const key = rowKey(table, row);
  const fresh = (row < table.rowCount ? cells : [])
    .filter((cell) => !moved.some((other) => other.key === key && other.column === cell.column))
    .map((cell) => ({ key, column: cell.column, text: cellAt(before, row, cell.column) }));
  return [...moved.filter((cell) => !isTypedOver(cell)), ...fresh];
}

/** Null where there is no table to edit. It throws the engine's refusals. `open` gives the source of a new text. */
export async function revise(
  engine: Engine,
  source: Source,
  options: Options,
  marks: Marks,
  edit: TableEdit,
  open: (text: string) => Source,
): Promise<Revision | null> {
  const reading = await source.read(options);
  if ('problem' in reading) return null;
  const { table, summary } = reading;
  const pinned = pin(engine, table, summary, options, marks);

  const overrides = readingOverrides({ ...options, ...pinned });
  const { separator, headerLine } = table.layout;
  const { text, ...layout } = options.grid
    ? { text: source.text, separator, headerLine }
    : engine.toGrid(source.text, overrides);
  const data = engine.editTable(text, { ...overrides, ...layout, grid: true }, edit);
  const grid = {
    grid: true,
    separator: layout.separator,
    // A table gets a header with its first name.
    headerLine: layout.headerLine || (edit.name === undefined ? 0 : 1),
    orientation: null,
  };

  const cells = await open(data).cells({ ...options, ...pinned, ...grid });
  if (!cells) return null;
  const moved = noteMoves(edit.cells ? await source.cells(options) : null, table, marks.moved, edit);
  const follow = (key: string) => {
    const row = shifted(rowAt(table, key) ?? -1, edit.row, edit.removeRows, edit.addRows) ?? -1;
    return row >= 0 ? [rowKey(cells, row)] : [];
  };
  // A lone column was fitted against the row number only for want of another.
  const gainsY = table.columns.length === 1 && cells.names.length > 1 && pinned.x[0] === rowNumberRef;
  return {
    pinned,
    cells,
    change: {
      data,
      ...grid,
      ...followColumns(pinned, edit),
      ...(gainsY && { x: ['@1'], y: '@2', ...forgetAxes({ x: true, y: true }) }),
      exclude: options.exclude.flatMap(follow),
      moved: moved.flatMap((cell) => {
        const column = shifted(cell.column, edit.column, edit.removeColumns, edit.addColumns);
        return column === null ? [] : follow(cell.key).map((key) => ({ ...cell, key, column }));
      }),
    },
    haveLinesMoved:
      Boolean(edit.removeRows || edit.addRows) || table.sourceLines.at(-1) !== grid.headerLine + table.rowCount,
  };
}
