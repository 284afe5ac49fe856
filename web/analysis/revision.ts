// An edit of the table, and what it makes of all that names a row or a column.
import type { Engine } from '../engine';
import type { Table, TableEdit } from '../engine/table-types';
import { rowNumberRef, type Settings } from '../settings';
import { type Definition, definitionsIn, printDefinitions } from '../settings/computed';
import { readingOverrides } from '../settings/reading';
import { type Cells, cellAt } from './cells';
import { type DefinitionProblem, formulaNames } from './computed';
import { followPlaces, pinByPlace } from './follow';
import { forgetAxes } from './limits';
import type { Choices } from './pin';
import { find, placeRef } from './references';
import { partsOf, rowAt, rowKey } from './row-keys';
import type { Source } from './source';
import { followNames } from './transforms';
import type { Options, PageProblem } from './types';

/** With a `definition`, the edit is of the computed column at `column`, or adds one there. Null deletes it. */
export interface Edit extends TableEdit {
  definition?: Definition | null;
}

/** A cell whose point has been moved on the chart, with its text from before. */
export interface Moved {
  key: string;
  column: number;
  text: string;
}

/** What else names rows and columns, beside the settings. */
export interface Marks extends Pick<Choices, 'curveColumns'> {
  readonly moved: readonly Moved[];
}

export interface Revision {
  /** The choices on show before the edit. */
  pinned: Partial<Settings & Marks>;
  change: Partial<Settings & Marks> & Pick<Settings, 'data' | 'computed'>;
  cells: Cells;
  /** Whether rows now stand on other lines. */
  haveLinesMoved: boolean;
}

/** Where the item at `index` stands once `removed` items at `at` have given way to `added` ones. */
const shifted = (index: number, at = 0, removed = 0, added = 0) =>
  index < at ? index : index < at + removed ? null : index + added - removed;

/** The new text, and how it is to be read. */
function rewritten(engine: Engine, source: Source, table: Table, options: Options, edit: TableEdit) {
  const overrides = readingOverrides(options);
  const { separator, headerLine } = table.layout;
  const { text, ...layout } = options.grid
    ? { text: source.text, separator, headerLine }
    : engine.toGrid(source.text, overrides);
  return {
    data: engine.editTable(text, { ...overrides, ...layout, grid: true }, edit),
    grid: true,
    separator: layout.separator,
    // A table gets a header with its first name.
    headerLine: layout.headerLine || (edit.name === undefined ? 0 : 1),
    orientation: null,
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

/** It throws the engine's refusals. `open` gives the source of a new text. */
export async function revise(
  engine: Engine,
  source: Source,
  options: Options & Marks,
  { definition, ...edit }: Edit,
  open: (text: string) => Source,
): Promise<Revision | PageProblem | DefinitionProblem> {
  const before = await source.read(options);
  if ('problem' in before) return before.problem;
  const { table, summary } = before;
  const pinned = pinByPlace(engine, before, options);
  const isOfText = definition === undefined;
  const text = isOfText ? rewritten(engine, source, table, { ...options, ...pinned }, edit) : { data: source.text };
  const next = isOfText ? open(text.data) : source;
  const plain = await next.plain({ ...options, ...pinned, ...text });
  if ('problem' in plain) return plain.problem;

  // The computed columns stand after those of the text.
  const old = definitionsIn(options.computed);
  const [width, newWidth] = [table.columns.length - old.length, plain.table.columns.length];
  const { column: at = 0 } = edit;
  const listed = isOfText
    ? old
    : [...old.slice(0, at - width), ...(definition ? [definition] : []), ...old.slice(at - width + 1)];
  const placeOf = (column: number) =>
    column < width
      ? shifted(column, at, edit.removeColumns, edit.addColumns)
      : shifted(column + newWidth - width, at, definition === null ? 1 : 0);
  const columns = [...plain.summary.columns, ...listed.map(({ name }) => ({ name, computed: true }))];
  const definitions = followNames(engine, old, formulaNames(table.columns), formulaNames(columns), placeOf);
  if (definition) definitions[at - width] = definition;
  const moves = [...summary.columns.keys()].map((column) => {
    const place = placeOf(column);
    return [placeRef(summary.columns, column), place === null ? '' : placeRef(columns, place)] as const;
  });
  const { ref = '' } = summary.columns[at] ?? {};
  const lostName = /^[@\d]/.test(ref) || find(plain.summary.columns, ref) !== undefined ? '?' : ref;
  // A lone column was fitted against the row number only for want of another.
  const gainsY = table.columns.length === 1 && newWidth > 1 && pinned.x[0] === rowNumberRef;
  const change = {
    ...text,
    computed: printDefinitions(definitions),
    ...followPlaces(pinned, new Map(moves), lostName),
    ...(gainsY && { x: ['@1'], y: '@2', ...forgetAxes({ x: true, y: true }) }),
  };

  const after = await next.read({ ...options, ...pinned, ...change });
  const problem = 'problem' in after ? after.problem : definition && after.table.computed[at]?.problem;
  const cells = await next.cells({ ...options, ...pinned, ...change });
  if (problem || !cells) return problem || { code: 'no_data' };
  const moved = noteMoves(edit.cells ? await source.cells(options) : null, table, options.moved, edit);
  const follow = (key: string) => {
    const row = shifted(rowAt(table, key) ?? -1, edit.row, edit.removeRows, edit.addRows) ?? -1;
    return row >= 0 ? [rowKey(cells, row)] : [];
  };
  return {
    pinned,
    cells,
    change: {
      ...change,
      exclude: options.exclude.map(partsOf).flatMap(([row, column]) => {
        const place = moves.find(([from]) => from === column)?.[1] ?? '';
        return column && !place ? [] : follow(row).map((key) => key + place);
      }),
      moved: moved.flatMap((cell) => {
        const column = placeOf(cell.column);
        return column === null ? [] : follow(cell.key).map((key) => ({ ...cell, key, column }));
      }),
    },
    haveLinesMoved:
      Boolean(edit.removeRows || edit.addRows) || table.sourceLines.at(-1) !== cells.sourceLines[table.rowCount - 1],
  };
}

/** The definitions after a keystroke in the text, which may have changed a name in the header. */
export async function followHeader(engine: Engine, before: Source, after: Source, options: Options): Promise<string> {
  const definitions = definitionsIn(options.computed);
  const [old = [], now = []] = await Promise.all(
    [before, after].map(async (source) => {
      const plain = await source.plain(options);
      return 'problem' in plain ? [] : formulaNames([...plain.table.columns, ...definitions]);
    }),
  );
  const isRenamed = old.length === now.length && old.filter((name, index) => name !== now[index]).length === 1;
  return isRenamed
    ? printDefinitions(followNames(engine, definitions, old, now, (column) => column))
    : options.computed;
}
