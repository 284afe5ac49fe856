import type { Engine } from '../engine';
import { limits } from '../engine/arguments';
import { tableLimits } from '../engine/table-input';
import type { Table } from '../engine/table-types';
import { amountOf, usesErrors } from '../settings/errors';
import { traitsOf } from '../settings/models';
import {
  deviationName,
  findPredictions,
  findReplicates,
  heldOutLabels,
  isHeldOut,
  trainingLabel,
  weightName,
} from './names';
import { find, References } from './references';
import { labelOf, labelsOf } from './source';
import { type Category, type Options, rowNumber, type Selection, type TableSummary } from './types';

interface Choice {
  engine: Engine;
  table: Table;
  summary: TableSummary;
  options: Options;
  references: References;
}

/** The column that a setting names for its labels, and those labels. */
function labelled({ table, summary, options, references }: Choice, setting: 'groups' | 'splitColumn') {
  const column = references.column(setting, options[setting]);
  const [cells, scale] = [table.columns[column ?? -1], summary.columns[column ?? -1]?.scale];
  if (column === undefined || !cells || !scale) return undefined;
  const levels = summary.columns[column]?.levels ?? labelsOf(cells, scale);
  return levels ? { column, levels, scale } : references.refuse('too_many_labels', setting, options[setting]);
}

function selectSplit(choice: Choice): Selection['split'] {
  const { summary, options } = choice;
  if (options.split === 'none' || options.split === 'random') return { kind: options.split };
  const candidates = summary.columns.flatMap(({ levels }, column) => (levels ? [{ column, levels }] : []));
  const found =
    labelled(choice, 'splitColumn') ??
    candidates.find(
      ({ levels }) => levels.some(isHeldOut) && levels.every((level) => isHeldOut(level) || trainingLabel.test(level)),
    ) ??
    (options.split === 'column' ? (candidates.find(({ levels }) => levels.length <= 12) ?? candidates[0]) : undefined);
  if (!found) return { kind: 'none' };
  const { column, levels } = found;
  const testLabel = [
    levels.find((level) => level === options.testLabel),
    ...heldOutLabels.map((pattern) => levels.find((level) => pattern.test(level))),
    levels.at(-1),
  ].find((level) => level !== undefined);
  return { kind: 'column', column, testLabel: testLabel ?? '' };
}

function selectGroup(choice: Choice): Selection['groups'] {
  const found = labelled(choice, 'groups');
  if (!found) return null;
  const { column, levels, scale } = found;
  const { group } = choice.options;
  // A date or a time may be written in any way that the table could have it.
  const asRead = scale.kind === 'text' ? group : labelOf(choice.engine.readValue(group, scale, scale.middle), scale);
  const level = [group, asRead].find((label) => levels.includes(label)) ?? levels[0];
  return level === undefined ? null : { column, level, levels };
}

function selectCategories({ table, summary, options, references }: Choice, x: number[]): Category[] {
  let room = Math.min(limits.predictors, tableLimits.cells / table.rowCount - 1) - x.length;
  return x.flatMap((column) => {
    const [cells, { ref = '', scale } = {}] = [table.columns[column], summary.columns[column]];
    if (cells?.kind !== 'text' || !scale) return [];
    const levels = labelsOf(cells, scale);
    room -= (levels?.length ?? Number.POSITIVE_INFINITY) - 2;
    if (!levels || room < 0) return references.refuse('too_many_levels', 'x', ref) ?? [];
    const [, wanted] = options.baselines.find(([named]) => find(summary.columns, named) === column) ?? [];
    return { column, levels, baseline: levels.find((level) => level === wanted) ?? levels[0] ?? null };
  });
}

function selectWeights(
  { table, summary, options, references }: Choice,
  weighting: Selection['weighting'],
  y: number,
  spare: number[],
) {
  if (weighting !== 'column' && !usesErrors(weighting)) return null;
  const named = references.numbers('weightColumn', options.weightColumn);
  if (named !== undefined || weighting === 'errors') return named ?? null;
  const likely = (pattern: RegExp, among: number[]) =>
    among.find((index) => pattern.test(table.columns[index]?.name ?? ''));
  if (weighting === 'column') return likely(weightName, spare) ?? spare.at(-1) ?? null;
  if (summary.columns[y]?.hasErrors || options.errors.length > 0) return null;
  // σ_I never serves for V.
  const ownerOf = (index: number) => table.uncertaintyColumns.find(({ column }) => column === index)?.of;
  const free = spare.filter((index) => ownerOf(index) === undefined);
  return spare.find((index) => ownerOf(index) === y) ?? likely(deviationName, free) ?? free.at(-1) ?? null;
}

/** A column of uncertainties may stand between two replicates. */
function replicatesOf({ columns, uncertaintyColumns }: Table, numeric: number[], y: number): number[] {
  const readings = numeric.filter((index) => !uncertaintyColumns.some(({ column }) => column === index));
  const names = readings.map((index) => columns[index]?.name ?? '');
  return findReplicates(names, readings.indexOf(y)).flatMap((place) => readings[place] ?? []);
}

/** Null when no column is numeric. */
export function select(engine: Engine, table: Table, summary: TableSummary, options: Options): Selection | null {
  const references = new References(summary.columns, options);
  const choice = { engine, table, summary, options, references };
  const isColumn = (index: number | null | undefined) => typeof index === 'number';
  const takesText = traitsOf(options.model).hasSlopePerPredictor;
  const chosenX = [...new Set(options.x.map((ref) => references[takesText ? 'column' : 'numbers']('x', ref)))].filter(
    isColumn,
  );
  const chosenY = references.numbers('y', options.y);
  const groups = selectGroup(choice);
  const split = selectSplit(choice);
  const nameOf = (index: number) => table.columns[index]?.name ?? '';

  // A column that sorts the rows into groups or sets is neither x nor y, unless it is chosen as one.
  const isFree = (index: number) => index !== groups?.column && !(split.kind === 'column' && index === split.column);
  const numeric = table.columns.flatMap(({ kind }, index) => (kind === 'text' || !isFree(index) ? [] : [index]));
  const measurements = table.measurements.filter(isFree);
  const suggested = [table.suggested.x, table.suggested.y].filter(isColumn);
  const remaining = [...new Set([...suggested.filter(isFree), ...measurements, ...numeric])];
  const [likelyX, likelyY] = suggested.every(isFree)
    ? [table.suggested.x, table.suggested.y]
    : remaining.length > 1
      ? remaining.slice(0, 2).sort((a, b) => a - b)
      : [null, remaining[0]];

  const names = findPredictions(numeric.map(nameOf));
  const [observed, predicted] = [numeric[names.observed ?? -1], numeric[names.predicted ?? -1]];
  const model = options.model ?? (names.isSure && chosenX.length === 0 ? 'predictions' : 'polynomial');
  const isGiven = model === 'predictions';
  const { hasSlopePerPredictor: takesAll, hasFormula } = traitsOf(model);

  const yCandidates = [
    isGiven ? observed : takesAll ? measurements.at(-1) : null,
    likelyY,
    ...measurements,
    likelyX,
  ].filter(isColumn);
  const moreY = isGiven ? [] : options.moreY.map((ref) => references.numbers('moreY', ref)).filter(isColumn);
  const y =
    chosenY ??
    yCandidates.find(
      (index) => !chosenX.includes(index) && !moreY.includes(index) && !(isGiven && index === predicted),
    ) ??
    yCandidates[0];
  if (y === undefined) return null;

  const ys = [...new Set([y, ...moreY.filter((index) => isFree(index) && !chosenX.includes(index))])];
  const isPooled = ys.length > 1 && options.pool === true;
  const shownY = isPooled || !options.shownY ? y : find(summary.columns, options.shownY);

  const others = measurements.filter((index) => !ys.includes(index));
  // Beside the y that the engine suggests, its x stands even where that is the row number.
  const lastResort = numeric.length === ys.length + 1 && (isGiven || y !== likelyY) ? numeric : [];
  const xCandidates = [isGiven ? predicted : null, likelyX, ...others, ...lastResort];
  const firstX = xCandidates.find((index) => isColumn(index) && !ys.includes(index)) ?? rowNumber;
  const allX = chosenX.length > 0 ? chosenX : takesAll && others.length > 0 ? others : [firstX];
  const x = takesAll || hasFormula ? allX : allX.slice(0, 1);

  const spare = numeric.filter((index) => !ys.includes(index) && !x.includes(index));
  // Given predictions are scored as they are, though the sweep of degrees fits even then.
  const weighting = isGiven && options.view !== 'degrees' ? 'none' : options.weights;
  const weights = selectWeights(choice, weighting, y, spare);
  for (const [column, size] of options.errors) {
    references.numbers('errors', column);
    if (column && !amountOf(size)) references.numbers('errors', size);
  }

  return {
    model,
    hasOneX: !isGiven && !takesAll && x.length === 1,
    x,
    categories: selectCategories(choice, x),
    y: ys.find((index) => index === shownY) ?? y,
    ys,
    isPooled,
    replicates: replicatesOf(table, numeric, y),
    weighting,
    weights,
    groups,
    split,
    predictions: observed !== undefined && predicted !== undefined ? { observed, predicted } : null,
    problem: references.problem,
  };
}
