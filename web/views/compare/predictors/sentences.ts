import type { Predictor } from '../../../analysis/steps';
import { apart } from '../../../format/worked';
import type { Messages } from '../../../i18n';
import { traitsOf } from '../../../settings/models';
import { columnName, type Drawn, isWeighted, type With } from '../../page';
import { dashesOf } from '../dashes';
import { beatsMean, labelOf, printed, type Share } from '../scores';

export type Stepped = Drawn & With<'steps'>;
type Step = Stepped['steps']['steps'][number];

export const predictorName = (result: Stepped, added: Predictor, t: Messages) =>
  'random' in added ? t.predictors.random(added.random) : columnName(result, added.column, t);

const isRandom = ({ added }: Step) => 'random' in added;

/** Where Q² is highest or, where some steps have none, which they are and what can still be said. */
function q2Of(result: Stepped, t: Messages): string {
  const { steps, bestCount, loneLevels } = result.steps;
  const best = steps[(bestCount ?? 0) - 1];
  const peak = best && { step: bestCount ?? 0, name: predictorName(result, best.added, t), q2: printed('q2', best.q2) };
  const unscored = steps.flatMap(({ q2 }, index) => (q2 === null ? String(index + 1) : []));
  if (unscored.length === 0)
    return peak && steps.length > 1 ? t.predictors[beatsMean(best.q2) ? 'best' : 'noneBeatsMean'](peak) : '';
  const lone = steps.flatMap(({ added, q2 }) => {
    const levels = loneLevels.filter(({ column }) => q2 === null && 'column' in added && added.column === column);
    return levels.length > 0
      ? t.predictors.lone(
          predictorName(result, added, t),
          levels.map(({ level }) => level),
        )
      : [];
  });
  return t.sentences(
    peak ? t.predictors.unscored(unscored) : t.predictors.noQ2,
    ...lone,
    peak && steps.length - unscored.length > 1 ? t.predictors.bestOfRest(peak) : '',
  );
}

export function leadOf(result: Stepped, t: Messages): string {
  const { steps } = result.steps;
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return t.predictors.none;
  if (first.r2 === null) return t.variation.constant;
  return t.sentences(
    traitsOf(result.selection.model).hasSlopePerPredictor ? '' : t.predictors.ownModel,
    first === last
      ? t.predictors.onlyOne
      : t.predictors.rise(printed('r2', first.r2), printed('r2', last.r2), steps.length),
    q2Of(result, t),
    isWeighted(result) ? t.stats.weighted : '',
  );
}

/** A score before and after a step, with enough digits to show a change. Null where either is undefined. */
function changeOf(field: Share, before: Step, after: Step) {
  const [from, to] = [before[field], after[field]];
  if (from === null || to === null) return null;
  const plain = [printed(field, from), printed(field, to)] as const;
  const [was, is] = (plain[0] === plain[1] && apart(from, to)) || plain;
  return { was, is, way: was === is ? 'stays' : to > from ? 'rises' : 'falls' } as const;
}

/** What the newest random predictor did to the scores. */
export function noiseOf(result: Stepped, t: Messages): string {
  const { steps } = result.steps;
  const at = steps.findIndex(({ added }) => 'random' in added && added.random === result.settings.randomPredictors);
  const [before, step] = [steps[at - 1], steps[at]];
  if (!step || step.r2 === null) return '';
  const name = predictorName(result, step.added, t);
  if (!before) return t.predictors.noiseFirst(name, printed('r2', step.r2));
  const changes = (['r2', 'adjustedR2', 'q2'] as const).flatMap((field) => {
    const change = changeOf(field, before, step);
    return change ? { ...change, field } : [];
  });
  const isLucky = changes.some(({ field, way }) => field !== 'r2' && way === 'rises');
  const isPlain = changes.map(({ way }) => way).join() === 'rises,falls,falls';
  return t.sentences(
    t.predictors.noise(name, at + 1),
    ...changes.map(({ field, way, was, is }) => t.predictors[way](labelOf(field, t), was, is)),
    isPlain ? t.predictors.onlyR2 : isLucky ? t.predictors.luck : '',
  );
}

export function remarksOn(result: Stepped, t: Messages): string[] {
  const { steps, skipped, bestCount, notes } = result.steps;
  const randomsInBest = steps.slice(0, bestCount ?? 0).filter(isRandom);
  const namesOf = (entries: { added: Predictor }[]) =>
    t.list(entries.map(({ added }) => predictorName(result, added, t)));
  return [
    steps.length > 1 && t.predictors.order,
    steps.length > 1 && randomsInBest.length > 0 && t.predictors.flattered(namesOf(randomsInBest)),
    ...[...new Set(skipped.map(({ reason }) => reason))].map((reason) =>
      t.predictors.skipped[reason](namesOf(skipped.filter((entry) => entry.reason === reason))),
    ),
    dashesOf(
      (['adjustedR2', 'q2'] as const)
        .filter((field) => steps.some((step) => step[field] === null && step.r2 !== null))
        .map((field) => ({ field, notes })),
      t,
    ),
  ].filter((remark) => typeof remark === 'string');
}
