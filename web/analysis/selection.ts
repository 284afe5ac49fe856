import type { Table } from '../engine/table-types';
import { rowNumberRef } from '../settings';
import { type Options, rowNumber, type Selection, type TableSummary } from './types';

const word = (latin: string, japanese: string) => new RegExp(`(^|[^a-z])(${latin})($|[^a-z])|${japanese}`, 'i');
const observedName = word(
  'observed|observations?|obs|actual|measured|true|truth|y_?true|y_?test|y_?obs',
  '実測|観測値|測定値|実績|正解',
);
const predictedName = word('predicted|predictions?|preds?|fitted|forecast|estimated|y_?hat|y_?pred', '予測|推定値|ŷ');
const deviationName = word('sd|std|stdev|sigma|se|sem|err|error|uncertainty', '標準偏差|誤差|σ|±');
const weightName = word('w|weights?', '重み');
const trainingLabel = /^(train(ing)?([ _-]?(set|data))?|calibration|(トレーニング|訓練|学習)用?(データ)?)$/i;
/** In order of preference, where a table has both. */
const heldOutLabels = [
  /^(test(ing)?([ _-]?(set|data))?|テスト用?(データ)?)$/i,
  /^(val(id(ation)?)?|hold-?out|(検証|評価)用?(データ)?)$/i,
];

export const isHeldOut = (label: string) => heldOutLabels.some((pattern) => pattern.test(label));

/** The column that a setting names: by its name, or else by its number from 1. */
function findColumn({ columns }: TableSummary, ref: string): number | undefined {
  if (ref === '') return undefined;
  const named = columns.findIndex((column) => column.ref === ref);
  const index = named >= 0 ? named : Number(ref.replace(/^@/, '')) - 1;
  return columns[index] ? index : undefined;
}

function selectSplit(summary: TableSummary, options: Options): Selection['split'] {
  if (options.split === 'none' || options.split === 'random') return { kind: options.split };
  const levelsIn = (column: number | undefined) => summary.columns[column ?? -1]?.levels ?? null;
  const indices = summary.columns.map((_, index) => index);
  const candidates = [
    findColumn(summary, options.splitColumn),
    indices.find((index) => {
      const levels = levelsIn(index);
      return levels?.some(isHeldOut) && levels.every((level) => isHeldOut(level) || trainingLabel.test(level));
    }),
    options.split === 'column' ? indices.find(levelsIn) : undefined,
  ];
  const column = candidates.find(levelsIn);
  const levels = levelsIn(column);
  if (column === undefined || !levels) return { kind: 'none' };
  const testLabel = [
    levels.find((level) => level === options.testLabel),
    ...heldOutLabels.map((pattern) => levels.find((level) => pattern.test(level))),
    levels.at(-1),
  ].find((level) => level !== undefined);
  return { kind: 'column', column, testLabel: testLabel ?? '' };
}

function selectGroup(summary: TableSummary, options: Options): Selection['groups'] {
  const column = findColumn(summary, options.groups);
  const levels = summary.columns[column ?? -1]?.levels ?? [];
  const level = levels.includes(options.group) ? options.group : levels[0];
  return column === undefined || level === undefined ? null : { column, level };
}

/** Null when no column is numeric. A name that is not in the table counts as no choice. */
export function select(table: Table, summary: TableSummary, options: Options): Selection | null {
  const numeric = table.columns.flatMap(({ kind }, index) => (kind === 'text' ? [] : [index]));
  const chosen = (ref: string) => [findColumn(summary, ref)].find((index) => numeric.includes(index ?? -1));
  const named = (pattern: RegExp, among = numeric) =>
    among.find((index) => pattern.test(table.columns[index]?.name ?? ''));

  const predicted = named(predictedName);
  const observed = named(
    observedName,
    numeric.filter((index) => index !== predicted),
  );
  const hasPredictions = predicted !== undefined && observed !== undefined;
  const chosenX = [...new Set(options.x.map((ref) => (ref === rowNumberRef ? rowNumber : chosen(ref))))].filter(
    (index) => index !== undefined,
  );
  const model = options.model ?? (hasPredictions && chosenX.length === 0 ? 'predictions' : 'polynomial');

  const likelyY = model === 'predictions' ? [observed] : model === 'multiple' ? [table.measurements.at(-1)] : [];
  const yCandidates = [...likelyY, table.suggested.y, ...table.measurements].filter(
    (index) => typeof index === 'number',
  );
  const y = chosen(options.y) ?? yCandidates.find((index) => !chosenX.includes(index)) ?? yCandidates[0];
  if (y === undefined) return null;

  const others = table.measurements.filter((index) => index !== y);
  const likelyX = [model === 'predictions' ? predicted : null, table.suggested.x, ...others];
  const firstX = likelyX.find((index) => typeof index === 'number' && index !== y) ?? rowNumber;
  const allX = chosenX.length > 0 ? chosenX : model === 'multiple' && others.length > 0 ? others : [firstX];
  const x = model === 'multiple' ? allX : allX.slice(0, 1);

  const spare = numeric.filter((index) => index !== y && !x.includes(index));
  // Given predictions are scored as they are, though the sweep of degrees fits even then.
  const weighting = model === 'predictions' && options.view !== 'degrees' ? 'none' : options.weights;
  const weightPattern = { column: weightName, sd: deviationName }[weighting as string];
  const weights = weightPattern && (chosen(options.weightColumn) ?? named(weightPattern, spare) ?? spare.at(-1));

  return {
    model,
    x,
    y,
    weighting,
    weights: weights ?? null,
    groups: selectGroup(summary, options),
    split: selectSplit(summary, options),
  };
}
