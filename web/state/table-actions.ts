// What the grid does to the table.

import type { Edit } from '../analysis/revision';
import { rowAt, rowKey } from '../analysis/row-keys';
import { isLarge } from '../settings';
import type { Definition } from '../settings/computed';
import { isUntouchedExample, replaceData } from './data-actions';
import type { Store, Work } from './store';
import { headerOf, holdsNumbers } from './text-change';

/** What stands in the grid while there is no data. */
export const emptyGrid = { names: ['x', 'y'] };

/** Where the reader's own system writes decimal commas, 1,250 is 1.25 with no doubt. */
function startTable(): Partial<Work> {
  const hasCommas = (1.5).toLocaleString().includes(',');
  const layout: Partial<Work> = hasCommas
    ? { data: 'x;y\n;', separator: 'semicolon', decimal: 'comma' }
    : { data: 'x,y\n,', separator: 'comma' };
  return { ...layout, grid: true, headerLine: 1, x: ['@1'], y: '@2' };
}

/**
 * Makes an edit, in its turn, or gives the mistake in its definition. Values that are moved on the chart come as `cells`,
 * and are no part of what was loaded.
 */
export async function rewrite(store: Store, edit: Edit, gesture?: unknown) {
  const before = store.state.settings;
  const start = before.data === '' ? startTable() : {};
  const revision = (await store.client.revise({ ...before, ...start }, edit)) ?? ({ code: 'engine_failed' } as const);
  // A file or an example may have come in meanwhile.
  if (store.state.settings.data !== before.data) return;
  if ('code' in revision) {
    if (revision.code === 'bad_formula' || revision.code === 'circular') return revision;
    return store.update({ refusal: revision });
  }
  const { pinned, cells, haveLinesMoved } = revision;
  if (revision.change.data === before.data && revision.change.computed === before.computed) return;
  const file = before.file && haveLinesMoved ? { ...before.file, notes: [] } : before.file;
  const change = { ...start, ...stillAsBefore(revision.change, before, store.state.settings), file };
  // Undo brings the table back, and leaves the choices as they were on show.
  const lasting = before.data === '' ? {} : stillAsBefore(pinned, before, store.state.settings);
  store.update({ cells });
  if (edit.cells) store.edit(change, gesture, lasting);
  else store.load({ ...change, trueCurve: null }, gesture, lasting);
}

/** What the reader has chosen since `before` is newer than what was pinned from it. */
function stillAsBefore(pinned: Partial<Work>, before: Work, now: Work): Partial<Work> {
  return Object.fromEntries(
    Object.entries(pinned).filter(([key]) => now[key as keyof Work] === before[key as keyof Work]),
  );
}

export const editTable = (store: Store, edit: Edit, gesture?: unknown) =>
  store.inTurn(() => rewrite(store, edit, gesture));

export const clearTable = (store: Store) => store.inTurn(() => replaceData(store, ''));

/** Leaves rows out or, where all of them are out, puts them back. */
export function toggleRows(store: Store, rows: number[]) {
  return store.inTurn(async () => {
    const cells = await store.client.cells(store.state.settings);
    const keys = new Set(rows.flatMap((row) => (cells && row < cells.sourceLines.length ? rowKey(cells, row) : [])));
    const out = new Set(store.state.settings.exclude);
    const areOut = [...keys].every((key) => out.has(key));
    if (keys.size > 0)
      store.edit({ exclude: areOut ? [...out].filter((key) => !keys.has(key)) : [...new Set([...out, ...keys])] });
  });
}

/** Gives each cell that was moved on the chart its text from before, as one step. */
export function restoreMoved(store: Store) {
  return store.inTurn(async () => {
    const gesture = {};
    const { settings } = store.state;
    const cells = await store.client.cells(settings);
    for (const { key, column, text } of settings.moved) {
      const row = cells ? rowAt(cells, key) : undefined;
      if (row !== undefined) await rewrite(store, { row, column, typed: text }, gesture);
    }
    store.edit({ moved: [] }, gesture);
  });
}

export interface PasteTarget {
  row: number;
  column: number;
  /** Whether the whole table is selected. */
  isAll: boolean;
}

/** A table with its own header replaces the data, and other rows go where the cursor is. */
export function pasteInGrid(store: Store, text: string, { row, column, isAll }: PasteTarget) {
  return store.inTurn(async () => {
    const { settings, result } = store.state;
    const target = result?.table?.columns[column];
    const isEmpty = settings.data === '';
    // Rows are never mixed into an example, even one whose points have been dragged.
    const isFree =
      isAll || isEmpty || isUntouchedExample({ ...settings, data: (settings.loaded ?? store.authored).data });
    if (isLarge(text) && holdsNumbers(text) && (isFree || headerOf(text))) return replaceData(store, text);

    const cells = isEmpty ? null : await store.client.cells(settings);
    const room = (cells ?? emptyGrid).names.length - column;
    const block = await store.client.ask((engine) => engine.call('readBlock', text, result?.table?.layout, room));
    const [name = ''] = block?.names ?? [];
    const hasNames = block?.names.some(Boolean);
    // A column that is copied on its own, with or without its name, is one of several to come.
    const isNamesake = !isFree && name !== '' && name === cells?.names[column] && cells.names.length > 1;
    const fillsColumn = block?.names.length === 1 && (isEmpty || isNamesake || (target?.isEmpty && !isAll));
    const isStray = !/\p{Nd}/u.test(text) || (!block?.text.includes('\n') && /\p{L}{3}.*\s.*\p{L}{3}/u.test(text));
    const takesWords = !isAll && !isEmpty && (fillsColumn || target?.kind === 'text' || block?.text.includes('\t'));
    if (!block || (isStray && !takesWords)) return store.update({ refusal: { code: 'no_table_pasted' } });
    const isTable = hasNames || block.text.includes('\n');
    if (isTable && !isStray && !fillsColumn && (hasNames || isFree)) return replaceData(store, text);

    if (target?.computed) return store.update({ refusal: { code: 'computed_column' } });

    const gesture = {};
    if (isNamesake) await rewrite(store, { column, typed: '\n'.repeat(cells.sourceLines.length - 1) }, gesture);
    if (name) await rewrite(store, { column, name }, gesture);
    await rewrite(store, { row: name ? 0 : row, column, typed: block.text }, gesture);
  });
}

/** Adds or changes a computed column. It gives the mistake, where the definition has one, and then changes nothing. */
export async function defineColumn(store: Store, column: number, definition: Definition) {
  const outcome: { mistake?: Awaited<ReturnType<typeof rewrite>> } = {};
  await store.inTurn(async () => {
    outcome.mistake = await rewrite(store, { column, definition });
  });
  return outcome.mistake || null;
}

/** Makes the first row the columns' names, as one step. */
export function takeRowAsNames(store: Store, names: string[]) {
  return store.inTurn(async () => {
    const gesture = {};
    for (const [column, name] of names.entries()) await rewrite(store, { column, name }, gesture);
    await rewrite(store, { row: 0, removeRows: 1 }, gesture);
  });
}
