import { isHeldOut } from '../../analysis/names';
import { find } from '../../analysis/references';
import { lineOfKey, partsOf } from '../../analysis/row-keys';
import type { TableNote } from '../../engine/table-types';
import { count } from '../../format/numbers';
import type { Messages } from '../../i18n';
import type { Result } from '../../state/store';
import { columnName, isInUse } from '../page';

/** Runs of lines as ranges: 1–4, 9. */
export function lineList(lines: number[], total: number, t: Messages): string {
  const runs: [number, number][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && line <= last[1] + 1) last[1] = line;
    else runs.push([line, line]);
  }
  const list = t.list(runs.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`)));
  return t.data.lines(total > lines.length ? t.data.andMore(list, count(total - lines.length)) : list, total);
}

const omissionCodes = ['lines_left_out', 'missing_cells', 'unreadable_cells', 'missing_codes'] as const;
type Omission = Extract<TableNote, { code: (typeof omissionCodes)[number] }>;

const isOmission = (note: TableNote): note is Omission => omissionCodes.some((code) => code === note.code);

function reasonOf(note: Omission, result: Result, t: Messages): string {
  if (note.code === 'lines_left_out') return t.data.reasons[note.reason];
  const name = columnName(result, note.column, t);
  if (note.code === 'missing_cells') return t.data.missing(name);
  return (note.code === 'missing_codes' ? t.data.coded : t.data.unreadable)(name, note.example);
}

/** What was left out, and why, in the order of the text. Cells of columns that are not in use leave no row out. */
export function omissionsOf(result: Result, t: Messages): string[] {
  const keys = result.settings.exclude.map(partsOf);
  const byReader = (column: string) =>
    keys.flatMap(([row, own]) => (own === column ? lineOfKey(row) : [])).sort((a, b) => a - b);
  const groups = (result.table?.notes ?? [])
    .flatMap((note) => (isOmission(note) && isInUse(note, result) ? { ...note, why: reasonOf(note, result, t) } : []))
    .map(({ lines, count: total, why }) => ({ lines, total, why }));
  for (const ref of new Set(keys.map(([, column]) => column))) {
    const [lines, column] = [byReader(ref), find(result.table?.columns ?? [], ref) ?? -1];
    if (!ref) groups.push({ lines, total: lines.length, why: t.data.byReader });
    else if (result.selection?.ys.includes(column))
      groups.push({ lines, total: lines.length, why: t.series.byReader(columnName(result, column, t)) });
  }
  const withoutBars = result.scatter?.withoutBars;
  if (withoutBars?.count) groups.push({ lines: withoutBars.lines, total: withoutBars.count, why: t.bars.noneOnLine });
  const unlabelled = result.scatter?.unlabelled;
  if (unlabelled?.count && result.selection?.groups) {
    const why = t.data.missing(columnName(result, result.selection.groups.column, t));
    groups.push({ lines: unlabelled.lines, total: unlabelled.count, why });
  }
  const unweighted = (result.fit?.summary.notes ?? []).flatMap((note) =>
    note.code === 'rows_left_out' && note.reason === 'zero_weight' ? t.data.zeroWeights(count(note.count)) : [],
  );
  const split = result.selection?.split;
  const labels =
    split?.kind === 'column'
      ? result.table?.columns[split.column]?.levels?.filter(
          (level) => level.toLowerCase() !== split.testLabel.toLowerCase(),
        )
      : [];
  const heldBack = labels?.filter(isHeldOut) ?? [];
  return groups
    .sort((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0))
    .map(({ lines, total, why }) => t.data.omission(lineList(lines, total, t), why))
    .concat(unweighted, heldBack.map(t.data.heldBack));
}

/** Rows in use, and lines that are not. A row of units has gone into the names, so it is in neither. Nor is an unknown. */
export function rowCounts({ table, scatter, fit, unknowns }: Result) {
  const skipped = (table?.notes ?? []).reduce(
    (sum, note) => sum + (note.code === 'lines_left_out' && note.reason !== 'extra_header' ? note.count : 0),
    0,
  );
  if (!scatter) return { rows: table?.rowCount ?? 0, leftOut: skipped };
  const { training, test, excluded, incomplete } = scatter.counts;
  const fitted = fit?.summary.n ?? training;
  return {
    rows: fitted + test,
    leftOut: skipped + training - fitted + excluded + incomplete - (unknowns?.count ?? 0) + scatter.unlabelled.count,
  };
}
