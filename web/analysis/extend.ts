// What the settings add to a table as it was read: uncertainties, and computed columns.
import type { Engine } from '../engine';
import { R2Error } from '../engine/error';
import { tableLimits } from '../engine/table-input';
import type { Column, Table, TableNote } from '../engine/table-types';
import { plainScale } from '../format/values';
import { definitionsIn, maxDefinitions } from '../settings/computed';
import { amountOf, type ErrorBars } from '../settings/errors';
import { type Computed, computeColumns } from './computed';
import { find } from './references';
import type { ColumnSummary, Options } from './types';

export interface ExtendedTable extends Table {
  /** By column; none for a column of the text. */
  computed: (Computed | undefined)[];
  bars: { inForce: readonly ErrorBars[]; offered: readonly ErrorBars[] };
}

export const errorsOf = (column?: Column) => (column?.kind === 'text' ? undefined : column?.uncertainties);

/** The columns that are another's uncertainty by their names. */
const offeredBars = ({ uncertaintyColumns, columns }: Table): ErrorBars[] =>
  uncertaintyColumns
    .filter(
      ({ of }, index) => uncertaintyColumns.findIndex((other) => other.of === of) === index && !errorsOf(columns[of]),
    )
    .map(({ column, of }) => [`@${of + 1}`, `@${column + 1}`]);

/** To fit with error bars is to accept those on offer. */
const barsInForce = (table: Table, { errors, weights }: Options) =>
  errors.length === 0 && weights === 'errors' ? offeredBars(table) : errors;

function withBars(
  columns: Column[],
  bars: readonly ErrorBars[],
  placeOf: (ref: string) => number | undefined,
): Column[] {
  const sizes = new Map(bars.map(([ref, size]) => [placeOf(ref), size]));
  return columns.map((column, index) => {
    const size = sizes.get(index);
    if (size === undefined || column.kind === 'text') return column;
    const amount = amountOf(size);
    const uncertainties = amount
      ? column.values.map((value) => (amount.isShare ? amount.value * Math.abs(value) : amount.value))
      : columns[placeOf(size) ?? -1]?.values;
    return uncertainties instanceof Float64Array ? { ...column, uncertainties } : column;
  });
}

function missingIn({ values }: Column, column: number, { sourceLines }: Table): TableNote[] {
  const lines = sourceLines.filter((_, row) => Number.isNaN(values[row]));
  return lines.length > 0
    ? [{ code: 'missing_cells', column, lines: [...lines.subarray(0, 200)], count: lines.length }]
    : [];
}

/** It throws a refusal where the table would be too large. */
export function extend(engine: Engine, table: Table, own: ColumnSummary[], options: Options): ExtendedTable {
  const definitions = definitionsIn(options.computed);
  const { columns, rowCount } = table;
  if (definitions.length > maxDefinitions)
    throw new R2Error({ code: 'too_large', limit: 'columns', maximum: columns.length + maxDefinitions });
  if (rowCount * (columns.length + definitions.length) > tableLimits.cells)
    throw new R2Error({ code: 'too_large', limit: 'cells', maximum: tableLimits.cells });

  const named = [...own, ...definitions.map(({ name }) => ({ name, ref: name, scale: plainScale, computed: true }))];
  const placeOf = (ref: string) => (ref === '' ? undefined : find(named, ref));
  const bars = barsInForce(table, options);
  const compute = (sources: Column[]) => computeColumns(engine, sources, rowCount, definitions);
  // An uncertainty may itself be computed, as √N is for a count N, and must be known before it is propagated.
  const isComputedSize = ([, size]: ErrorBars) => !amountOf(size) && (placeOf(size) ?? 0) >= columns.length;
  const sizes = bars.some(isComputedSize) ? compute(columns).map(({ column }) => column) : [];
  const sources = withBars([...columns, ...sizes], bars, placeOf).slice(0, columns.length);
  const added = compute(sources);
  return {
    ...table,
    columns: withBars([...sources, ...added.map(({ column }) => column)], bars, placeOf),
    formats: [...table.formats, ...added.map(() => ({ ...plainScale, decimal: table.layout.decimal }))],
    notes: [...table.notes, ...added.flatMap(({ column }, index) => missingIn(column, columns.length + index, table))],
    bars: { inForce: bars, offered: offeredBars(table) },
    computed: [...columns.map(() => undefined), ...added.map(({ computed }) => computed)],
  };
}
