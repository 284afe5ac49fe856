import { isHeldOut } from '../analysis/names';
import { type Point, rowNumber } from '../analysis/types';
import { Role } from '../engine/fit-types';
import type { TableEdit } from '../engine/table-types';
import { isLarge } from '../settings';
import { readingOverrides } from '../settings/reading';
import { pinChoices } from './pin';
import type { Result, Store } from './store';

export const canEditPoints = ({ settings, selection }: Result) =>
  settings.drag && selection !== undefined && !isLarge(settings.data);

/** A new row would lack its other predictors or its weight. */
export const canAddPoints = (result: Result) =>
  canEditPoints(result) && result.selection?.x.length === 1 && result.selection.weights === null;

/** The points on the chart are still those of the table before. */
const isOutdated = ({ state }: Store) => state.result?.settings.loaded !== state.settings.loaded;

type Rewrite = { edit: TableEdit; gesture: unknown };

/** For a store with a rewrite in flight, the newest one that waits behind it. */
const waiting = new WeakMap<Store, Rewrite | null>();

async function rewrite(store: Store, first: Rewrite) {
  if (isOutdated(store)) return;
  if (waiting.has(store)) return void waiting.set(store, first);
  for (let next: Rewrite | null | undefined = first; next; next = waiting.get(store)) {
    waiting.set(store, null);
    const { edit, gesture } = next;
    const { settings, result } = store.state;
    const data = await store.client.ask((engine) =>
      engine.call('edit', settings.data, readingOverrides(settings), edit),
    );
    if (data === null || !result || store.state.settings.data !== settings.data) break;
    // Moving a point can make a column look like an index, or stop looking like one; the axes must not change.
    if (data === settings.data) continue;
    store.edit({ data }, gesture, pinChoices(result));
  }
  waiting.delete(store);
}

function cellsAt({ selection }: Result, { x, y }: { x?: number; y?: number }): TableEdit['cells'] {
  const cells = [
    { column: selection?.x[0] ?? rowNumber, value: x },
    { column: selection?.y ?? rowNumber, value: y },
  ];
  return cells.flatMap(({ column, value }) => (column === rowNumber || value === undefined ? [] : [{ column, value }]));
}

/** Rewrites the cells of the coordinates given. */
export function movePoint(store: Store, row: number, to: { x?: number; y?: number }, gesture: unknown) {
  const cells = store.state.result ? cellsAt(store.state.result, to) : [];
  if (cells.length > 0) void rewrite(store, { edit: { row, cells }, gesture });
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
  await rewrite(store, { edit: { row: rowCount, cells }, gesture: undefined });
  store.update({ selected: rowCount });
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
