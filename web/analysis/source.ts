import type { Engine } from '../engine';
import type { Column, Table } from '../engine/table-types';
import { printValue, type Scale, scaleOf } from '../format/values';
import { readingKey, readingOverrides, tableKey } from '../settings/reading';
import { problemOf } from './attempt';
import { type Cells, cellsOf, type OwnCells } from './cells';
import { type ExtendedTable, errorsOf, extend } from './extend';
import { placeRef } from './references';
import type { Options, PageProblem, TableSummary } from './types';

const previewRows = 8;
/** A 384-well plate's worth. */
export const maxLevels = 384;

/** `texts` gives the cells as they are written, which are read only once they are asked for. */
export type Read = { table: ExtendedTable; summary: TableSummary; texts: () => OwnCells };
export type Reading = Read | { problem: PageProblem };

/** A cell as a label; empty where it is missing. */
export const labelOf = (cell: number | string | undefined, scale?: Scale) =>
  cell === undefined || Number.isNaN(cell) ? '' : scale?.kind === 'date' ? printValue(scale, Number(cell)) : `${cell}`;

/** A column's different labels, in order of appearance. Null where there are too many. */
export function labelsOf({ values }: Column, scale: Scale): string[] | null {
  const cells = new Set<number | string>();
  for (const value of values) if (cells.add(value).size > maxLevels + 1) return null;
  const labels = [...cells].map((cell) => labelOf(cell, scale)).filter((label) => label !== '');
  return labels.length <= maxLevels ? labels : null;
}

function levelsOf(column: Column, scale: Scale): string[] | null {
  const labels = labelsOf(column, scale) ?? [];
  // Measurements repeat now and then; labels written as numbers repeat all the time.
  const repeats =
    column.kind === 'text' ? labels.length < column.values.length : 2 * labels.length <= column.values.length;
  return labels.length > 1 && repeats ? labels : null;
}

/** The first release named the columns under "# a b" as "#", "a" and "b". We now write their numbers instead. */
function formerRefs(text: string, { layout, columns }: Table): string[] {
  const header = layout.separator === 'space' ? text.slice(0, 100_000).split(/\r\n?|\n/)[layout.headerLine - 1] : '';
  const words = header?.trim().split(/\s+/) ?? [];
  const haveMoved = /^[#%/]+$/.test(words[0] ?? '') && words[0] !== columns[0]?.name;
  return haveMoved && words.length === columns.length ? words : [];
}

function summarizeColumn(table: Table, index: number, column: Column) {
  const { name, kind } = column;
  const scale = scaleOf(table, index);
  const isEmpty = column.kind !== 'text' && column.values.every(Number.isNaN);
  return { name, kind, isEmpty, levels: levelsOf(column, scale), scale };
}

/** A column goes by its name where that is plain and its own. */
function withRefs<Named extends { name: string; computed?: unknown }>(columns: Named[], byPlace: boolean) {
  const firstNamed = new Map(columns.map(({ name }, index) => [name, index] as const).reverse());
  return columns.map((column, index) => {
    const isUsable = /^[^@,=\s]([^,=]*[^,=\s])?$/.test(column.name) && firstNamed.get(column.name) === index;
    return { ...column, ref: isUsable && !byPlace ? column.name : placeRef(columns, index) };
  });
}

function summarize(text: string, table: Table) {
  const former = formerRefs(text, table);
  const columns = table.columns.map((column, index) => ({
    ...summarizeColumn(table, index, column),
    formerRef: former[index],
  }));
  return { table, summary: { columns: withRefs(columns, former.length > 0) } };
}

type Plain = ReturnType<typeof summarize>;

function extended(engine: Engine, { table: own, summary }: Plain, options: Options): Omit<Read, 'texts'> {
  const table = extend(engine, own, summary.columns, options);
  const { rowCount, notes, layout, sourceLines, bars } = table;
  const columns = table.columns.map((column, index) => {
    const computed = table.computed[index];
    const rows = computed?.undefinedRows ?? [];
    const undefinedLines = { lines: rows.slice(0, 200).map((row) => sourceLines[row] ?? 0), count: rows.length };
    return {
      ...(summary.columns[index] ?? summarizeColumn(table, index, column)),
      hasErrors: errorsOf(column) !== undefined,
      computed: computed && {
        formula: computed.formula,
        problem: computed.problem,
        sources: computed.sources,
        undefinedLines,
      },
    };
  });
  const preview = Array.from(sourceLines.subarray(0, previewRows), (line, row) => ({
    line,
    cells: table.columns.map(({ values }) => values[row] ?? ''),
  }));
  const byPlace = summary.columns.some(({ formerRef }) => formerRef !== undefined);
  return { table, summary: { rowCount, notes, layout, bars, preview, columns: withRefs(columns, byPlace) } };
}

/** Keeps the last value, for as long as its key stays the same. */
function lastOnly<Value>() {
  let last: { key: string; value: Value } | undefined;
  return (key: string, make: () => Value) => {
    if (last?.key !== key) last = { key, value: make() };
    return last.value;
  };
}

const refused = (error: unknown) => ({ problem: problemOf(error) });

/** A loaded text. It is read again only when the way to read it changes. */
export class Source {
  private readonly lastPlain = lastOnly<Promise<Plain | { problem: PageProblem }>>();
  private readonly lastReading = lastOnly<Promise<Reading>>();
  private readonly lastTexts = lastOnly<OwnCells>();

  constructor(
    private readonly engine: Engine,
    readonly text: string,
  ) {}

  /** Without what the settings add. */
  plain(options: Options) {
    return this.lastPlain(readingKey(options), () =>
      this.engine.readTable(this.text, readingOverrides(options)).then((table) => summarize(this.text, table), refused),
    );
  }

  read(options: Options): Promise<Reading> {
    return this.lastReading(tableKey(options), () =>
      this.plain(options)
        .then((plain) =>
          'problem' in plain
            ? plain
            : { ...extended(this.engine, plain, options), texts: () => this.texts(plain.table, options) },
        )
        .catch(refused),
    );
  }

  private texts({ sourceLines }: Table, options: Options) {
    return this.lastTexts(readingKey(options), () =>
      cellsOf(this.engine.readCells(this.text, readingOverrides(options)), sourceLines),
    );
  }

  /** Null where there is no table. */
  async cells(options: Options): Promise<Cells | null> {
    const reading = await this.read(options);
    if ('problem' in reading) return null;
    const texts = reading.texts();
    return { ...texts, computed: reading.table.columns.slice(texts.names.length) };
  }
}
