// What the reader should know about computed columns and error bars, and what is on offer.
import type { DefinitionProblem } from '../analysis/computed';
import { pinChoices } from '../analysis/pin';
import { find } from '../analysis/references';
import type { Messages } from '../i18n';
import { noErrorBars } from '../settings/errors';
import type { Result } from '../state/store';
import type { Doubt } from './doubts';
import { columnName, type Page } from './page';
import { lineList } from './parts/omissions';

export function definitionMistake(problem: DefinitionProblem, t: Messages): string {
  if (problem.code === 'circular') return t.computed.circular;
  const { reason } = problem;
  return reason === 'unknown_column'
    ? t.computed.unknownColumn
    : reason === 'empty'
      ? t.computed.empty
      : t.formula.mistakes[reason];
}

export function doubtsOfComputed(result: Result, { t }: Page): Doubt[] {
  const { x = [], y } = result.selection ?? {};
  return (result.table?.columns ?? []).flatMap(({ name, computed }, column): Doubt[] => {
    if (computed?.problem) return [[t.sentences(t.computed.broken(name), definitionMistake(computed.problem, t))]];
    const { lines = [], count = 0 } = computed?.undefinedLines ?? {};
    const isUsed = column === y || x.includes(column);
    return count > 0 && isUsed ? [[t.computed.noValue(name, lineList(lines.slice(0, 5), count, t), count)]] : [];
  });
}

export function doubtsOfBars(result: Result, { store, t, shows }: Page): Doubt[] {
  const { table, selection, scatter, settings } = result;
  if (!table || !selection || !scatter) return [];
  const { lines, count } = scatter.withoutBars;
  if (count > 0) return [[t.bars.missing(lineList(lines.slice(0, 5), count, t))]];

  const placeOf = (ref: string) => find(table.columns, ref) ?? 0;
  const plotted = [selection.y, ...selection.x].flatMap((column) => table.columns[column]?.computed?.sources ?? column);
  const offered = table.bars.offered.filter(
    ([ref, size]) => plotted.includes(placeOf(ref)) && !plotted.includes(placeOf(size)),
  );
  const isOpen =
    settings.errors.length === 0 && selection.weighting === 'none' && selection.hasOneX && shows('options');
  if (!isOpen || offered.length === 0 || settings.view !== 'fit') return [];
  const nameOf = (ref: string) => columnName(result, placeOf(ref), t);
  const choose = (errors: typeof settings.errors) => () => store.edit({ errors }, undefined, pinChoices(result));
  return [
    [
      t.sentences(...offered.slice(0, 2).map(([ref, size]) => t.bars.offer(nameOf(size), nameOf(ref)))),
      [t.bars.draw, choose(table.bars.offered)],
      [t.bars.decline, choose([noErrorBars])],
    ],
  ];
}
