import type { Engine } from '../engine';
import type { Column, Table } from '../engine/table-types';
import { readingOverrides } from '../settings/reading';
import { problemOf } from './attempt';
import type { Options, PageProblem, TableSummary } from './types';

const previewRows = 8;
const maxLevels = 12;

export type Reading = { table: Table; summary: TableSummary } | { problem: PageProblem };

/** A cell as a label; empty where it is missing. */
export const labelOf = (cell: number | string | undefined) =>
  cell === undefined || Number.isNaN(cell) ? '' : `${cell}`;

function levelsOf({ kind, values }: Column): string[] | null {
  if (kind === 'date') return null;
  const levels = new Set<number | string>();
  for (const value of values) if (levels.add(value).size > maxLevels + 1) return null;
  const labels = [...levels].map(labelOf).filter((label) => label !== '');
  // Measurements repeat now and then; labels written as numbers repeat all the time.
  const repeats = kind === 'text' ? levels.size < values.length : 2 * levels.size <= values.length;
  return labels.length > 1 && labels.length <= maxLevels && repeats ? labels : null;
}

function summarize({ rowCount, notes, layout, columns, sourceLines }: Table): TableSummary {
  const firstNamed = new Map(columns.map(({ name }, index) => [name, index] as const).reverse());
  return {
    rowCount,
    notes,
    layout,
    columns: columns.map((column, index) => {
      const { name, kind } = column;
      const isUsable = /^[^@,\s]([^,]*[^,\s])?$/.test(name) && firstNamed.get(name) === index;
      return { name, kind, ref: isUsable ? name : `@${index + 1}`, levels: levelsOf(column) };
    }),
    preview: Array.from(sourceLines.subarray(0, previewRows), (line, row) => ({
      line,
      cells: columns.map(({ values }) => values[row] ?? ''),
    })),
  };
}

/** A loaded text. It is read again only when the way to read it changes. */
export class Source {
  private last: { key: string; reading: Promise<Reading> } | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly text: string,
  ) {}

  read(options: Options): Promise<Reading> {
    const overrides = readingOverrides(options);
    const key = JSON.stringify(overrides);
    if (this.last?.key !== key) {
      const reading = this.engine.readTable(this.text, overrides).then(
        (table) => ({ table, summary: summarize(table) }),
        (error) => ({ problem: problemOf(error) }),
      );
      this.last = { key, reading };
    }
    return this.last.reading;
  }
}
