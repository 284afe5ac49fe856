import type { Engine } from '../engine';
import { type FitRequest, Role, type Weights } from '../engine/fit-types';
import type { Model } from '../engine/model-types';
import type { Table } from '../engine/table-types';
import { scaleOf } from '../format/values';
import { usesErrors } from '../settings/errors';
import { type ExtendedTable, errorsOf } from './extend';
import { isHeldOut } from './names';
import { rowAt, rowKey } from './row-keys';
import { labelOf } from './source';
import { codesIn, expand } from './terms';
import { type Category, type Lines, type Options, rowNumber, type Selection, type Term } from './types';

/** The selected columns, and each row's part in the fit. */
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
  /** 1 for a row that is in the group. */
  inGroup: Uint8Array;
  /** 1 for a row that is in the group and has all its cells. */
  shown: Uint8Array;
  /** Rows of the group with a cell missing. */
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

function weightsOf(table: Table, { weighting, weights }: Selection, yErrors?: Float64Array): Weights | undefined {
  if (usesErrors(weighting)) return yErrors && { standardDeviations: yErrors, absolute: weighting === 'errors' };
  if (weighting === 'column') return weights === null ? undefined : numbersIn(table, weights);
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

export function selectRows(engine: Engine, table: ExtendedTable, selection: Selection, options: Options): Rows {
  const { rowCount, sourceLines } = table;
  const { groups, split } = selection;
  const predictors = selection.x.map((column) => {
    const category = selection.categories.find((other) => other.column === column);
    return category ? codesIn(table, category) : numbersIn(table, column);
  });
  const y = numbersIn(table, selection.y);
  const shown = new Uint8Array(rowCount).fill(1);
  let roles: Uint8Array = new Uint8Array(rowCount);
  const hide = (row: number) => {
    shown[row] = 0;
    roles[row] = Role.excluded;
  };

  if (split.kind === 'column') {
    const testLabel = split.testLabel.toLowerCase();
    forEachLabel(table, split.column, (written) => {
      // Validation rows beside test rows are neither fitted nor mixed into the test score.
      const label = written.toLowerCase();
      const role = label === testLabel ? Role.test : isHeldOut(label) ? Role.excluded : Role.training;
      return (row) => {
        roles[row] = role;
      };
    });
  }
  // A simulated sample's fresh test points are no part of it, however else the rows are split.
  if (options.trueCurve && split.kind !== 'column' && !groups)
    forEachLabel(table, simulatedLabels, (label) => (isHeldOut(label) ? hide : () => {}));
  const unlabelled: Lines = { count: 0, lines: [] };
  if (groups) {
    forEachLabel(table, groups.column, (label) => (row) => {
      if (label !== groups.level) hide(row);
      if (label === '') note(unlabelled, sourceLines[row]);
    });
  }
  const inGroup = shown.slice();
  let incomplete = 0;
  const unknowns: number[] = [];
  for (const values of [
    y,
    ...predictors,
    ...(selection.weights === null ? [] : [numbersIn(table, selection.weights)]),
  ]) {
    for (let row = 0; row < rowCount; row++) {
      if (!Number.isNaN(values[row]) || !shown[row]) continue;
      hide(row);
      incomplete++;
      if (values === predictors[0] && values !== y) unknowns.push(row);
    }
  }
  const isNamed = usesErrors(selection.weighting) && selection.weights !== null;
  const yErrors = isNamed ? numbersIn(table, selection.weights ?? rowNumber) : errorsOf(table.columns[selection.y]);
  const withoutBars: Lines = { count: 0, lines: [] };
  for (let row = 0; yErrors && usesErrors(selection.weighting) && row < rowCount; row++) {
    if (!shown[row] || !Number.isNaN(yErrors[row])) continue;
    roles[row] = Role.excluded;
    note(withoutBars, sourceLines[row]);
  }
  // Split before excluding, so that leaving one row out does not deal the others again.
  if (split.kind === 'random') roles = engine.splitRows({ roles, testShare: options.testShare, seed: options.seed });
  for (const key of options.exclude) {
    const row = rowAt(table, key);
    if (row !== undefined) roles[row] = Role.excluded;
  }

  const weights = weightsOf(table, selection, yErrors);
  return {
    table,
    cellOf: (row) => ({ row, column: selection.y, line: sourceLines[row] ?? 0 }),
    keyOf: (row) => rowKey(table, row),
    x: predictors[0] ?? y,
    ...expand(selection, predictors, roles, options.intercept),
    y,
    xErrors: errorsOf(table.columns[selection.x[0] ?? rowNumber]),
    yErrors,
    weights,
    roles,
    inGroup,
    shown,
    incomplete,
    unknowns,
    unlabelled,
    withoutBars,
  };
}

export function requestOf({ predictors, y, weights, roles }: Rows, model: Model): FitRequest {
  return { x: predictors, y, weights, roles, model };
}
