import type { Engine } from '../engine';
import type { Column, Table } from '../engine/table-types';
import { printValue, type Scale, scaleOf } from '../format/values';
import { readingKey, readingOverrides } from '../settings/reading';
import { problemOf } from './attempt';
import { type Cells, cellsOf } from './cells';
import type { Options, PageProblem, TableSummary } from './types';

const previewRows = 8;
/** A 384-well plate's worth. */
export const maxLevels = 384;

export type Reading = { table: Table; summary: TableSummary } | { problem: PageProblem };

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

function summarize(text: string, table: Table): TableSummary {
  const { rowCount, notes, layout, columns, sourceLines } = table;
  const former = formerRefs(text, table);
  const firstNamed = new Map(columns.map(({ name }, index) => [name, index] as const).reverse());
  return {
    rowCount,
    notes,
    layout,
    columns: columns.map((column, index) => {
      const { name, kind } = column;
      const isUsable = /^[^@,\s]([^,]*[^,\s])?$/.test(name) && firstNamed.get(name) === index;
      const scale = scaleOf(table, index);
      const ref = isUsable && former.length === 0 ? name : `@${index + 1}`;
      const isEmpty = column.kind !== 'text' && column.values.every(Number.isNaN);
      return { name, kind, isEmpty, ref, formerRef: former[index], levels: levelsOf(column, scale), scale };
    }),
    preview: Array.from(sourceLines.subarray(0, previewRows), (line, row) => ({
      line,
      cells: columns.map(({ values }) => values[row] ?? ''),
    })),
  };
}

/** A loaded text. It is read again only when the way to read it changes. */
export class Source {
  private last: { key: string; reading: Promise<Reading>; cells?: Cells } | null = null;

  constructor(
    private readonly engine: Engine,
    readonly text: string,
  ) {}

  read(options: Options): Promise<Reading> {
    return this.readWith(options).reading;
  }

  /** Null where there is no table. */
  async cells(options: Options): Promise<Cells | null> {
    const last = this.readWith(options);
    const reading = await last.reading;
    if ('problem' in reading) return null;
    last.cells ??= cellsOf(this.engine.readCells(this.text, readingOverrides(options)), reading.table.sourceLines);
    return last.cells;
  }

  private readWith(options: Options) {
    const key = readingKey(options);
    if (this.last?.key !== key) {
      const reading = this.engine.readTable(this.text, readingOverrides(options)).then(
        (table) => ({ table, summary: summarize(this.text, table) }),
        (error) => ({ problem: problemOf(error) }),
      );
      this.last = { key, reading };
    }
    return this.last;
  }
}
