import { isHeldOut } from '../analysis/names';
import { type Point, rowNumber, type Scatter } from '../analysis/types';
import { Role } from '../engine/fit-types';
import type { TableEdit } from '../engine/table-types';
import { isLarge } from '../settings';
import { usesErrors } from '../settings/errors';
import { showSeries } from './series-actions';
import type { Result, State, Store } from './store';
import { editTable, rewrite } from './table-actions';

export function canEditPoints(result: Result) {
  const { settings, selection } = result;
  const hasCells = isWritable(result, selection?.y) || isWritable(result, selection?.x[0]);
  return settings.drag && hasCells && !isLarge(settings.data);
}

/** A new row would lack its other predictors, its weight, or what a column is computed from. */
export function canAddPoints(result: Result) {
  const { x = [], y = rowNumber, weights, weighting = 'none' } = result.selection ?? {};
  const isComputed = [...x, y].some(
    (column) => result.table?.columns[column]?.computed || result.selection?.categories.length,
  );
  return canEditPoints(result) && x.length === 1 && weights === null && !usesErrors(weighting) && !isComputed;
}

/** The points on the chart are still those of the table before. */
const isOutdated = ({ state }: Store) => state.result?.settings.loaded !== state.settings.loaded;

/** For a store whose move has not had its turn yet: the newest place of the point. */
const waiting = new WeakMap<Store, { edit: TableEdit; gesture: unknown }>();

/** The row number and a computed column have no cells to rewrite, and a text column has no numbers. */
export const isWritable = ({ table }: Result, column = rowNumber) =>
  column !== rowNumber && !table?.columns[column]?.computed && table?.columns[column]?.kind !== 'text';

/** The readings of a row share its x, so one of them cannot take that along. */
export const canMoveX = (result: Result) =>
  isWritable(result, result.selection?.x[0]) && result.selection?.ys.length === 1;

/** A reading's cell in the table. With no column, it is in the y on show. */
type Reading = Pick<Point, 'row'> & Partial<Pick<Point, 'column'>>;

/** The reading that the reader has picked on a chart or in the grid. */
export function pickedIn({ result, selected, selectedColumn }: State): Reading | null {
  const { y, ys = [] } = result?.selection ?? {};
  return selected === null ? null : { row: selected, column: ys.find((column) => column === selectedColumn) ?? y };
}

/** The point that is drawn for a reading, and its series where there are several. */
export function findPoint(result: Result | null, reading: Reading | null) {
  const { row, column = result?.selection?.y } = reading ?? {};
  const pointIn = (scatter?: Scatter | null) =>
    scatter?.points.find((point) => point.row === row && point.column === column);
  const series = result?.series?.find(({ scatter }) => pointIn(scatter));
  return { point: pointIn((series ?? result)?.scatter), series };
}

/** Picking a point also puts its series on show. */
export function pickPoint(store: Store, reading: Reading | null) {
  const { result } = store.state;
  const { series } = findPoint(result, reading);
  store.update({ selected: reading?.row ?? null, selectedColumn: reading?.column ?? null });
  if (result && series && !series.isOnShow && !isOutdated(store)) showSeries(store, result, series);
}

function cellsAt(
  result: Result,
  { x, y }: { x?: number; y?: number },
  yColumn = result.selection?.y,
): NonNullable<TableEdit['cells']> {
  const { selection } = result;
  const cells = [
    { column: selection?.x[0] ?? rowNumber, value: x },
    { column: yColumn ?? rowNumber, value: y },
  ];
  return cells.flatMap(({ column, value }) =>
    !isWritable(result, column) || value === undefined ? [] : [{ column, value }],
  );
}

/** Rewrites the cells of the coordinates given. */
export function movePoint(store: Store, { row, column }: Reading, to: { x?: number; y?: number }, gesture: unknown) {
  const cells = store.state.result ? cellsAt(store.state.result, to, column) : [];
  if (cells.length === 0 || isOutdated(store)) return;
  const edit = { row, cells };
  const last = waiting.get(store);
  if (last && last.gesture === gesture) return void Object.assign(last, { edit });
  const move = { edit, gesture };
  waiting.set(store, move);
  return store.inTurn(() => {
    if (waiting.get(store) === move) waiting.delete(store);
    return rewrite(store, move.edit, gesture);
  });
}

/** Adds a training row to the group on show, and selects it. */
export async function addPoint(store: Store, at: { x: number; y: number }) {
  const { result, busy } = store.state;
  if (busy || !result?.table || !result.selection) return;
  const { columns, rowCount } = result.table;
  const { groups, split } = result.selection;
  // A label of dates or numbers is written as text, and read back as one.
  const label = (column: number, level = '') => ({
    column,
    value: columns[column]?.kind === 'number' ? Number(level) : level,
  });
  const cells = cellsAt(result, at);
  if (groups) cells.push(label(groups.column, groups.level));
  if (split.kind === 'column') {
    cells.push(
      label(
        split.column,
        columns[split.column]?.levels?.find((level) => level !== split.testLabel && !isHeldOut(level)),
      ),
    );
  }
  await editTable(store, { row: rowCount, cells });
  store.update({ selected: rowCount, selectedColumn: null });
}

export function leaveOut(store: Store, keys: readonly string[]) {
  store.edit({ exclude: [...new Set([...store.state.settings.exclude, ...keys])] });
}

export function togglePoint(store: Store, { key, role }: Point) {
  const { exclude } = store.state.settings;
  if (isOutdated(store)) return;
  if (exclude.includes(key)) store.edit({ exclude: exclude.filter((other) => other !== key) });
  else if (role !== Role.excluded) leaveOut(store, [key]);
}
