// A figure that hides its table is shared with only the cells that it can show.
import type { Engine } from '../engine';
import type { Column } from '../engine/table-types';
import { printValue } from '../format/values';
import { defaults, pick, type Settings } from '../settings';
import { definitionsIn, printDefinitions } from '../settings/computed';
import { readingKeys } from '../settings/reading';
import { analyse } from './analyse';
import { type Cells, rowOf } from './cells';
import { formulaNames } from './computed';
import { errorsOf } from './extend';
import { pinByPlace } from './follow';
import { type Choices, mapChoices } from './pin';
import { type Reach, reachOf } from './reach';
import { find, placeRef } from './references';
import { partsOf, rowAt, rowKey } from './row-keys';
import { select } from './selection';
import { labelOf, type Read, Source } from './source';
import { followNames } from './transforms';
import { type Analysis, type Options, rowNumber, type Selection } from './types';

export interface Trimmed {
  change: Partial<Settings>;
  /** The names of the columns that are left; empty for one that has none. */
  names: string[];
  rowCount: number;
}

/** The columns of the text and the rows that stay. A row that is null stays empty, to keep the others' numbers. */
interface Part {
  columns: number[];
  rows: (number | null)[];
  reach: Reach;
}

const quoted = (cell: string) => (/["\t\n\r]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** The part as a grid. The columns that are `respelled` have their values in full, in place of their cells as written. */
function write({ table, summary }: Read, cells: Cells, part: Part, respelled: number[]) {
  const { decimal } = table.layout;
  function cellOf(row: number, column: number, written = '') {
    const [own, scale] = [table.columns[column], summary.columns[column]?.scale];
    const value = own?.values[row];
    const isUnknown = part.reach.rows[row] === 'unknown';
    if (column === part.reach.sampleNames) return isUnknown ? written : '';
    if (typeof value !== 'number' || !scale) return labelOf(value);
    // What stands in place of a number may be a remark, such as "off sick". Only an unknown's name is shown.
    if (Number.isNaN(value)) return isUnknown && part.reach.xColumns.includes(column) ? written : '';
    if (!respelled.includes(column)) return written;
    const numbers = [value, errorsOf(own)?.[row] ?? Number.NaN].filter((number) => !Number.isNaN(number));
    return numbers.map((number) => printValue({ ...scale, turn: 0, dateStyle: 'full' }, number, decimal)).join(' ± ');
  }
  const names = part.columns.map((at) => (respelled.includes(at) ? table.columns[at]?.name : cells.names[at]) ?? '');
  const rows = part.rows.map((row) => {
    const written = rowOf(cells, row ?? -1);
    return part.columns.map((column) => (row === null ? '' : cellOf(row, column, written[column])));
  });
  const hasHeader = names.some(Boolean);
  const lines = [...(hasHeader ? [names] : []), ...rows].map((line) => line.map(quoted).join('\t') || '""');
  const dates = part.columns.map((column) => table.formats[column]).find((format) => format?.kind === 'date');
  return {
    data: lines.join('\n'),
    grid: true,
    separator: 'tab',
    headerLine: hasHeader ? 1 : 0,
    orientation: null,
    decimal,
    dateOrder: dates?.dateOrder ?? null,
    // The codes for no value are gone, so what looks like one now is a value.
    keepCodes: true,
  } as const;
}

function isSameColumn(before: Column | undefined, after: Column | undefined, rows: Part['rows']): boolean {
  if (!before || !after || before.name !== after.name || after.values.length !== rows.length) return false;
  const describe = (column: Column, row: number) => `${labelOf(column.values[row])} ${errorsOf(column)?.[row] ?? NaN}`;
  return rows.every((row, index) => row === null || describe(before, row) === describe(after, index));
}

/** A cell may be read otherwise among fewer neighbours, so the part is read back. Null if it cannot be written. */
async function writeFaithfully(engine: Engine, plain: Read, cells: Cells, part: Part, options: Options) {
  let respelled: number[] = [];
  for (let tries = 0; tries < 2; tries++) {
    const text = write(plain, cells, part, respelled);
    const source = new Source(engine, text.data);
    const read = await source.plain({ ...options, ...text });
    const columns = 'problem' in read ? [] : read.table.columns;
    respelled = part.columns.filter(
      (at, index) => at !== part.reach.sampleNames && !isSameColumn(plain.table.columns[at], columns[index], part.rows),
    );
    if (respelled.length === 0) return { text, source };
  }
  return null;
}

/** The choices and the computed columns, once only the `kept` columns are left. */
function followColumns(engine: Engine, { table, summary }: Read, kept: number[], options: Options & Choices) {
  const columns = summary.columns.filter((_, column) => kept.includes(column));
  const placeOf = (column = -1) => (kept.includes(column) ? kept.indexOf(column) : null);
  const [before, after] = [formulaNames(table.columns), formulaNames(columns)];
  const follow = (ref: string) => {
    const column = ref ? find(summary.columns, ref) : undefined;
    const place = placeOf(column);
    if (place === null) return column === undefined ? ref : '';
    const own = columns[place]?.ref ?? '@';
    return own.startsWith('@') ? placeRef(columns, place) : own;
  };
  const errors = options.errors.filter(([column]) => !column || follow(column));
  return {
    ...mapChoices({ ...options, errors }, follow),
    computed: printDefinitions(followNames(engine, definitionsIn(options.computed), before, after, placeOf)),
  };
}

function followExcluded({ exclude }: Options, before: Read, after: Read, { rows, reach }: Part) {
  const newRows = new Map(rows.map((row, index) => [row, index]));
  return exclude.map(partsOf).flatMap(([key, column]) => {
    const row = newRows.get(rowAt(before.table, key) ?? -1);
    const place = reach.columns.indexOf(find(before.summary.columns, column) ?? -1);
    if (row === undefined || (column && place < 0)) return [];
    return rowKey(after.table, row) + (column && placeRef(after.summary.columns, place));
  });
}

/** `at-x` gives a text predictor's level by its place, which changes when the level's first row goes. */
function followLevels({ atX }: Options, before: Selection, after: Selection | null) {
  return atX.map((value, index) => {
    const [old, now] = [before, after].map((own) => own?.categories.find(({ column }) => column === own.x[index]));
    return old && now ? Math.max(now.levels.indexOf(old.levels[value] ?? ''), 0) : value;
  });
}

/** Rounding may differ where the levels of a text predictor come in another order. */
function isSameResult(before: Analysis, after: Analysis): boolean {
  const numbers = ({ scores, fit, degrees, scatter, series, calibration }: Analysis) => [
    ...(series?.flatMap(({ panel }) => panel?.summary.r2 ?? []) ?? []).sort(),
    ...(calibration?.samples.map(({ answers }) => answers[0]?.x) ?? []),
    ...[scatter?.counts.training, scatter?.counts.test, scores?.training?.r2, scores?.test?.r2, fit?.validation.q2],
    ...(degrees?.sweep.degrees.flatMap(({ r2, q2 }) => [r2, q2]) ?? []),
  ];
  const others = numbers(after);
  return numbers(before).every((value, index) => {
    const [one, other] = [value ?? 2, others[index] ?? 2];
    return one === other || Math.abs(one - other) <= 1e-9 * Math.max(1, Math.abs(one));
  });
}

const withoutLayout = (text: string) => text.replace(/[\s,;|"]/g, '');

/** Null where no smaller table is sure to give the same figure, as when there is no figure yet. */
export async function trim(engine: Engine, source: Source, given: Options): Promise<Trimmed | null> {
  const read = await source.read(given);
  const selection = 'problem' in read ? null : select(engine, read.table, read.summary, given);
  const cells = await source.cells(given);
  if ('problem' in read || !cells || !selection || selection.problem) return null;
  const options = {
    ...given,
    ...pinByPlace(engine, read, { ...given, curveColumns: null }),
    // Earlier choices may have left their names behind.
    ...(selection.weights === null && pick(defaults, ['weightColumn'])),
    ...(selection.split.kind !== 'column' && pick(defaults, ['splitColumn', 'testLabel'])),
    ...(!selection.groups && pick(defaults, ['group'])),
  };
  const reach = reachOf(engine, read, selection, options);
  const { columns: kept, rows: parts } = reach;
  const rows = parts.map((part, row) => (part ? row : null));
  const part: Part = {
    columns: kept.filter((column) => !read.table.computed[column]),
    rows: selection.x.includes(rowNumber) ? rows : rows.filter((row) => row !== null),
    reach,
  };
  // Without the uncertainties that the settings add, which stay settings.
  const plain = await source.read({ ...given, computed: '', errors: [], weights: 'none' });
  const written = 'problem' in plain ? null : await writeFaithfully(engine, plain, cells, part, options);
  if (!written) return null;

  const { curveColumns: _, ...choices } = followColumns(engine, read, kept, options);
  const moved = { ...options, ...written.text, ...choices };
  const after = await written.source.read(moved);
  if ('problem' in after) return null;
  const exclude = followExcluded(options, read, after, part);
  const atX = followLevels(options, selection, select(engine, after.table, after.summary, moved));
  const { curveColumns: __, ...change } = { ...moved, exclude, atX };
  if (!isSameResult(analyse(engine, read, given), analyse(engine, after, change))) return null;

  // A text that has nothing to lose stays as its author wrote it.
  const hasAll = kept.length === read.table.columns.length && !parts.includes(null);
  const isWhole = hasAll && withoutLayout(source.text) === withoutLayout(change.data);
  const asWritten = { data: source.text, ...pick(given as Settings, [...readingKeys, 'exclude']) };
  const all = Object.entries({ ...change, ...(isWhole && asWritten) });
  const isChanged = ([key, value]: [string, unknown]) =>
    key === 'data' || `${value}` !== `${given[key as keyof Options]}`;
  return {
    change: Object.fromEntries(all.filter(isChanged)),
    names: after.table.columns.map(({ name }) => name),
    rowCount: parts.filter(Boolean).length,
  };
}
