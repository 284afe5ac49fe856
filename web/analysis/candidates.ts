// The models that are worth trying on a table.
import type { Fit } from '../engine/fit-types';
import { defaults, pick, type Settings } from '../settings';
import {
  curves,
  type ModelName,
  readyMadeNames,
  readyMadeWith,
  settingsOf,
  traitsOf,
  typedFormulaIn,
} from '../settings/models';
import type { Scatter, Selection } from './types';

/** The settings that shape a model. */
export const modelKeys = ['degree', 'intercept', 'method', 'formula', 'fixed', 'start'] as const;

/** A model, with those settings that bear on it and no others. */
export type Candidate = { model: ModelName } & Partial<Pick<Settings, (typeof modelKeys)[number]>>;

/** Each ready-made curve once: a·b^x is the exponential again. */
export const distinctCurves = [...curves, ...readyMadeNames.filter((name) => name !== 'growthFactor')];

export function candidateOf(given: Candidate): Candidate {
  const settings = { ...defaults, ...given };
  const { hasDegree, hasInterceptOption, hasLogMethod, hasFormula } = traitsOf(given.model);
  return {
    model: given.model,
    ...(hasDegree && pick(settings, ['degree'])),
    ...(hasInterceptOption && pick(settings, ['intercept'])),
    ...(hasLogMethod && pick(settings, ['method'])),
    ...(hasFormula && pick(settings, ['formula', 'fixed', 'start'])),
  };
}

export const keyOf = (candidate: Candidate) => JSON.stringify(candidateOf(candidate));

/** With a negative tau, the rise to a limit fits growth that has none, and its name would mislead. */
export const hasNoLimit = ({ formula = '' }: Candidate, { names, coefficients }: Fit) =>
  readyMadeWith(formula) === 'riseToLimit' && (coefficients[names.indexOf('tau')] ?? 0) < 0;

/** Dates have no natural 0, so only a model that is the same from any first day suits them. */
function suitsDates({ model, intercept }: Candidate) {
  const { canShift, hasFormula } = traitsOf(model);
  return hasFormula || (canShift && intercept !== false);
}

const polynomials: Candidate[] = [
  { model: 'polynomial', degree: 1 },
  { model: 'polynomial', degree: 1, intercept: false },
  { model: 'polynomial', degree: 2 },
  { model: 'polynomial', degree: 3 },
];

/** The models to compare. The reader's own come last, so that a change of model moves no other row. */
export function candidatesFor({ model, hasOneX }: Selection, scatter: Scatter, settings: Settings): Candidate[] {
  const ofOneX = [...polynomials, ...distinctCurves.map(settingsOf)];
  const usual: Candidate[] = hasOneX
    ? ofOneX.filter((candidate) => !scatter.isOverDates || suitsDates(candidate))
    : [{ model: 'multiple' }];
  const typed = hasOneX && typedFormulaIn(settings);
  const own: Candidate[] = [...(typed ? [{ ...typed, model: 'formula' as const }] : []), { ...settings, model }];
  return [...new Map([...usual, ...own].map((candidate) => [keyOf(candidate), candidateOf(candidate)])).values()];
}
