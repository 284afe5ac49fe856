// Which series there are, and which of them is on show.
import { pinChoices, refOf } from '../analysis/pin';
import type { SeriesKey } from '../analysis/types';
import type { Settings } from '../settings';
import { barsStayingWithY } from './column-actions';
import type { Result, Store } from './store';

export function showSeries(store: Store, { table, selection }: Result, { level, column }: SeriesKey) {
  const shownY = table && selection && column !== selection.ys[0] ? refOf(table, column) : '';
  store.set({ group: level, shownY });
}

/** A column that becomes a y gives up its place as x. */
export function chooseYs(store: Store, result: Result, ys: number[], change: Partial<Settings> = {}) {
  const { table, selection } = result;
  if (!table || !selection) return;
  const [y = '', ...moreY] = ys.map((column) => refOf(table, column));
  const x = selection.x.filter((column) => !ys.includes(column)).map((column) => refOf(table, column));
  store.edit(
    { x, y, moreY, curveColumns: null, ...barsStayingWithY(result), ...change },
    undefined,
    pinChoices(result),
  );
}

/** Adds a y column or takes it away. The last one stays. */
export function toggleY(store: Store, result: Result, column: number) {
  const ys = result.selection?.ys ?? [];
  const chosen = ys.includes(column) ? ys.filter((other) => other !== column) : [...ys, column];
  if (chosen.length > 0) chooseYs(store, result, chosen);
}

/** `groups` names the column of labels, or is '' for none. */
export function groupBy(store: Store, { table, selection }: Result, groups: string) {
  const refs = (columns: number[] = []) => (table ? columns.map((column) => refOf(table, column)) : []);
  const [xs, ys] = [refs(selection?.x), refs(selection?.ys)];
  // Within a group the column has one value, so it gives up its place on an axis.
  const isOnAxis = groups !== '' && [...xs, ys[0]].includes(groups);
  const hasOthers = selection?.hasOneX === false && selection.model !== 'predictions' && ys[0] !== groups;
  const columns = hasOthers ? { x: xs.filter((ref) => ref !== groups) } : { x: [], y: '' };
  store.edit({ groups, group: '', ...(isOnAxis && { ...columns, yourLine: [], atX: [], atY: null }) });
}
