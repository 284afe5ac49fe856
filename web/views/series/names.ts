import type { SeriesKey } from '../../analysis/types';
import type { Messages } from '../../i18n';
import type { Result } from '../../state/store';
import { columnName } from '../page';

export function seriesName(result: Result, { level, column }: SeriesKey, t: Messages): string {
  const { ys = [], isPooled } = result.selection ?? {};
  return [level, ys.length > 1 && !isPooled && columnName(result, column, t)].filter(Boolean).join(' · ');
}

/** What an axis that holds these y columns is called. */
export function yTitle(result: Result, columns: number[], t: Messages): string {
  const names = [
    ...new Set(columns.map((column) => result.table?.columns[column]?.name || columnName(result, column, t))),
  ];
  if (columns.length === 1) return columnName(result, columns[0] ?? 0, t);
  return names.length > 3 ? `${names[0]} … ${names.at(-1)}` : t.list(names);
}

/** The y columns of the fit on show. */
export const fittedColumns = ({ selection }: Result) =>
  !selection ? [] : selection.isPooled ? selection.ys : [selection.y];
