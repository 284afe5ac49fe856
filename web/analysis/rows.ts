import type { Engine } from '../engine';
import { type FitRequest, Role, type Weights } from '../engine/fit-types';
import type { Model } from '../engine/model-types';
import type { Table } from '../engine/table-types';
import { scaleOf } from '../format/values';
import { usesErrors } from '../settings/errors';
import { type ExtendedTable, errorsOf } from './extend';
import { isHeldOut } from './names';
import { placeRef } from './references';
import { partsOf, rowAt, rowKey } from './row-keys';
import { labelOf } from './source';
import { codesIn, expand } from './terms';
import { type Category, type Lines, type Options, rowNumber, type Selection, type Term } from './types';

/** The rows of one fit. Each is one reading of y, so a row of the table gives one for each column that is pooled. */
export interface Rows {
  table: ExtendedTable;
  /** Where the reading at this index stands in the table. */
  cellOf(index: number): { row: number; column: number; line: number };
  /** What names it in the `exclude` setting. */
  keyOf(index: number): string;
  /** The first predictor, and all of them. */
  x: Float64Array;
  predictors: Float64Array[];
  /** What each of `predictors` is. A text column has several. */
  terms: Term[];
  categories: Category[];
  y: Float64Array;
  xErrors: Float64Array | undefined;
  yErrors: Float64Array | undefined;
  weights: Weights | undefined;
  roles: Uint8Array;
  /** 1 for a row that has all its cells. */
  shown: Uint8Array;
  /** Rows with a cell missing. */
  incomplete: number;
  /** Those of them that have a y, and lack the first predictor. */
  unknowns: number[];
  unlabelled: Lines;
  withoutBars: Lines;
}

/** The column in which the simulator marks its test points. */
const simulatedLabels = 2;

export function numbersIn(table: Table, column: number): Float64Array {
  const values = table.columns[column]?.values;
  if (column !== rowNumber && values instanceof Float64Array) return values;
  return new Float64Array(table.rowCount).map((_, row) => row + 1);
}

function weightsOf({ weighting }: Selection, column?: Float64Array, yErrors?: Float64Array): Weights | undefined {
  if (usesErrors(weighting)) return yErrors && { standardDeviations: yErrors, absolute: weighting === 'errors' };
  if (weighting === 'column') return column;
  return weighting === 'none' ? undefined : weighting;
}

function note(lines: Lines, line = 0) {
  if (lines.count++ < 200) lines.lines.push(line);
}

/** Visits every row with what `visitorFor` gave for its label, which is asked once for each. */
function forEachLabel(table: Table, column: number, visitorFor: (label: string) => (row: number) => void) {
  const scale = scaleOf(table, column);
  const visitors = new Map<number | string, (row: number) => void>();
  table.columns[column]?.values.forEach((cell, row) => {
    if (!visitors.has(cell)) visitors.set(cell, visitorFor(labelOf(cell, scale)));
    visitors.get(cell)?.(row);
  });
}

/** The role that a column of labels gives each row of the table. */
function labelledRoles(table: Table, { split }: Selection): Uint8Array {
  const roles = new Uint8Array(table.rowCount);
  if (split.kind !== 'column') return roles;
  const testLabel = split.testLabel.toLowerCase();
  forEachLabel(table, split.column, (written) => {
    // Validation rows beside test rows are neither fitted nor mixed into the test score.
    const label = written.toLowerCase();
    const role = label === testLabel ? Role.test : isHeldOut(label) ? Role.excluded : Role.training;
    return (row) => {
      roles[row] = role;
    };
  });
  return roles;
}

function rowsByLabel(table: Table, { groups }: Selection): Map<string, number[]> {
  const members = new Map<string, number[]>();
  if (!groups) return members;
  forEachLabel(table, groups.column, (label) => {
    const rows = members.get(label) ?? [];
    members.set(label, rows);
    return (row) => rows.push(row);
  });
  return members;
}

/** A simulated sample's fresh test points are no part of it, however else the rows are split. Null for other data. */
function simulatedSample(table: Table, { split }: Selection, { trueCurve }: Options): number[] | null {
  if (!trueCurve || split.kind === 'column' || !table.columns[simulatedLabels]) return null;
  const rows: number[] = [];
  forEachLabel(table, simulatedLabels, (label) => (isHeldOut(label) ? () => {} : (row) => rows.push(row)));
  return rows;
}

/** For each row that the reader has left out, the places of its columns that are out. '' stands for them all. */
function leftOutOf(table: Table, { exclude }: Options): Map<number | undefined, string[]> {
  const leftOut = new Map<number | undefined, string[]>();
  for (const [key, column] of exclude.map(partsOf)) {
    const row = rowAt(table, key);
    leftOut.set(row, [...(leftOut.get(row) ?? []), column]);
  }
  return leftOut;
}

/** Gives the rows of any planned fit. It passes over the table once, and each fit then costs only its own rows. */
export type RowsOf = (selection: Selection) => Rows;

export function sortRows(engine: Engine, table: ExtendedTable, whole: Selection, options: Options): RowsOf {
  const { sourceLines } = table;
  const { split, ys, isPooled, weighting } = whole;
  const [labelled, members, leftOut] = [
    labelledRoles(table, whole),
    rowsByLabel(table, whole),
    leftOutOf(table, options),
  ];
  const unlabelled: Lines = { count: 0, lines: [] };
  for (const row of members.get('') ?? []) note(unlabelled, sourceLines[row]);
  const named = table.columns.map(({ name }, column) => ({ name, computed: table.computed[column] }));
  const xColumns = whole.x.map((column) => {
    const category = whole.categories.find((other) => other.column === column);
    return category ? codesIn(table, category) : numbersIn(table, column);
  });
  const weightColumn = whole.weights === null ? undefined : numbersIn(table, whole.weights);
  // A column of standard deviations belongs to the first y, and so to no other series.
  const hasNamedErrors = (column: number) => usesErrors(weighting) && weightColumn && (isPooled || column === ys[0]);
  const errorsIn = (column: number) => (hasNamedErrors(column) ? weightColumn : errorsOf(table.columns[column]));

  return ({ groups, y: shownY }) => {
    const columns = isPooled ? ys : [shownY];
    const own = groups ? (members.get(groups.level) ?? []) : simulatedSample(table, whole, options);
    const count = (own?.length ?? table.rowCount) * columns.length;
    const rowOf = (index: number) => {
      const place = Math.floor(index / columns.length);
      return own?.[place] ?? place;
    };
    const columnOf = (index: number) => columns[index % columns.length] ?? shownY;
    /** For each reading, its row's value in the list of its y column, or in the only list. */
    function gather(...lists: (Float64Array | undefined)[]): Float64Array {
      if (lists[0] && !own && !isPooled) return lists[0];
      return new Float64Array(count).map((_, index) => lists[index % lists.length]?.[rowOf(index)] ?? Number.NaN);
    }
    const gatherAny = (...lists: (Float64Array | undefined)[]) => (lists.some(Boolean) ? gather(...lists) : undefined);
    const predictors = xColumns.map((values) => gather(values));
    const y = gather(...columns.map((column) => numbersIn(table, column)));
    const yErrors = gatherAny(...columns.map(errorsIn));
    const weights = usesErrors(weighting) && !hasNamedErrors(shownY) ? undefined : gatherAny(weightColumn);

    const shown = new Uint8Array(count).fill(1);
    let roles: Uint8Array = new Uint8Array(count);
    for (let index = 0; split.kind === 'column' && index < count; index++)
      roles[index] = labelled[rowOf(index)] as number;
    let incomplete = 0;
    const unknowns: number[] = [];
    for (const values of [y, ...predictors, ...(weights ? [weights] : [])]) {
      for (let index = 0; index < count; index++) {
        if (!Number.isNaN(values[index]) || !shown[index]) continue;
        shown[index] = 0;
        roles[index] = Role.excluded;
        incomplete++;
        if (values === predictors[0] && values !== y) unknowns.push(index);
      }
    }
    const withoutBars: Lines = { count: 0, lines: [] };
    for (let index = 0; yErrors && usesErrors(weighting) && index < count; index++) {
      if (!shown[index] || !Number.isNaN(yErrors[index])) continue;
      roles[index] = Role.excluded;
      note(withoutBars, sourceLines[rowOf(index)]);
    }
    // Split before excluding, so that leaving one row out does not deal the others again.
    if (split.kind === 'random') roles = engine.splitRows({ roles, testShare: options.testShare, seed: options.seed });
    const places = columns.map((column) => placeRef(named, column));
    const leftOutAs = (index: number) =>
      leftOut.get(rowOf(index))?.find((place) => place === '' || place === places[index % places.length]);
    for (let index = 0; leftOut.size > 0 && index < count; index++) {
      if (leftOutAs(index) !== undefined) roles[index] = Role.excluded;
    }

    return {
      table,
      cellOf: (index) => ({ row: rowOf(index), column: columnOf(index), line: sourceLines[rowOf(index)] ?? 0 }),
      keyOf: (index) =>
        rowKey(table, rowOf(index)) + (leftOutAs(index) ?? (ys.length > 1 ? places[index % places.length] : '')),
      x: predictors[0] ?? y,
      ...expand(whole, predictors, roles, options.intercept),
      y,
      xErrors: gatherAny(errorsOf(table.columns[whole.x[0] ?? rowNumber])),
      yErrors,
      weights: weightsOf(whole, weights, yErrors),
      roles,
      shown,
      incomplete,
      unknowns,
      unlabelled,
      withoutBars,
    };
  };
}

export function requestOf({ predictors, y, weights, roles }: Rows, model: Model): FitRequest {
  return { x: predictors, y, weights, roles, model };
}
