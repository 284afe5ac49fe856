import type { SeriesKey } from '../../analysis/types';
import type { Messages } from '../../i18n';
import type { Result } from '../../state/store';
import { columnName } from '../page';

export function seriesName(result: Result, { level, column }: SeriesKey, t: Messages): string {
  const { ys = [], isPooled } = result.selection ?? {};
  return [level, ys.length > 1 && !isPooled && columnName(result, column, t)].filter(Boolean).join(' · ');
}
