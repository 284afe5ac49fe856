import { chooseYs } from '../state/series-actions';
import type { Result } from '../state/store';
import type { Doubt } from './doubts';
import { columnName, columnNames, type Page } from './page';

/** The offer to pool columns such as Rep 1, Rep 2 and Rep 3, until the reader has answered it. */
export function replicateOffer(result: Result, { store, t, shows }: Page): Doubt | null {
  const { selection, settings } = result;
  if (!selection?.hasOneX || settings.pool !== null || !shows('columns')) return null;
  const { replicates, x, y, ys } = selection;
  if (replicates.length === 0 || ys.length > 1) return null;
  const now = replicates.some((column) => x.includes(column))
    ? t.series.againstEachOther
    : t.series.onlyOne(columnName(result, y, t));
  return [
    t.sentences(t.series.lookAlike(columnNames(result, replicates, t)), now),
    [t.series.pool, () => chooseYs(store, result, replicates, { pool: true })],
    [t.series.asSeries, () => chooseYs(store, result, replicates, { pool: false })],
    [t.series.decline, () => store.edit({ pool: false })],
  ];
}
