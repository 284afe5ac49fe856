import type { Statistic } from '../engine/fit-types';
import { defaults, pick, type Settings, settingKeys } from '../settings';
import { traitsOf } from '../settings/models';
import { type Candidate, candidatesFor, hasNoLimit, keyOf, modelKeys } from './candidates';
import { pinChoices } from './pin';
import type { Analysis } from './types';

/** One model's fit, or its refusal. */
export interface CandidateFit extends Analysis {
  candidate: Candidate;
}

export interface Models {
  /** Those that are ready, in their final order. */
  trials: CandidateFit[];
  total: number;
  /** The folds of every Q²; null for leave-one-out. */
  folds: number | null;
  /** The AICc of the mean of y alone, on the same rows. It comes last. */
  meanAicc: Statistic;
}

/** Above this the engine gives curves, but not lines, 10 folds in place of leave-one-out. Here all get the same. */
const mostLeftOut = 200;
const foldsOfLargeTable = 10;

/** The model that ignores x. */
const meanAlone: Candidate = { model: 'formula', formula: 'a + 0*x' };

const trialKeys = settingKeys.filter((key) => !['data', 'lang', 'theme'].includes(key));

/** Fits the models of the Models view, each by a request of its own, so that other requests can come between. */
export class ModelTrials {
  /** The last comparison's answers. Adopting a model, or a change of theme, fits nothing again. */
  private known = { data: '', answers: new Map<string, Analysis>() };

  constructor(private readonly analyse: (settings: Settings) => Promise<Analysis>) {}

  /** Yields the analysis as far as it has got before each wait, and at last the whole. Stop asking, and it stops. */
  async *addTo(analysis: Analysis, settings: Settings): AsyncGenerator<Analysis> {
    const { selection, scatter } = analysis;
    const isWanted = settings.view === 'models' && settings.hide.length === 0;
    if (!isWanted || !selection || !scatter || !traitsOf(selection.model).kind) return yield analysis;

    const candidates = candidatesFor(selection, scatter, settings);
    const { training } = scatter.counts;
    const asked = settings.folds !== null && settings.folds < training ? settings.folds : null;
    const folds = asked ?? (training > mostLeftOut ? foldsOfLargeTable : null);
    const shared = {
      ...settings,
      ...pinChoices(analysis),
      ...pick(defaults, [...modelKeys, 'questions']),
      folds,
      logX: scatter.logX,
    };
    const planOf = (candidate: Candidate) => {
      // Only a formula has a unit of time, so one that is left open stays open.
      const own = { ...shared, timeUnit: settings.timeUnit, ...candidate };
      return { candidate, own, key: JSON.stringify(pick(own, trialKeys)) };
    };
    const [plans, mean] = [candidates.map(planOf), planOf(meanAlone)];
    const kept = this.known.data === settings.data ? [...this.known.answers] : [];
    const answers = new Map(kept.filter(([key]) => [...plans, mean].some((plan) => plan.key === key)));
    this.known = { data: settings.data, answers };

    const inUse = keyOf({ ...settings, model: selection.model });
    const trials: CandidateFit[] = [];
    const soFar = (meanAicc: Statistic = null) => ({
      ...analysis,
      models: { trials: [...trials], total: plans.length, folds, meanAicc },
    });
    const answerTo = async ({ own, key }: typeof mean) => {
      const answer = answers.get(key) ?? (await this.analyse(own));
      if (answer.problem?.code !== 'engine_failed') answers.set(key, answer);
      return answer;
    };
    for (const plan of plans) {
      const { candidate, key } = plan;
      if (!answers.has(key)) yield soFar();
      const answer = await answerTo(plan);
      const misleads = answer.fit && hasNoLimit(candidate, answer.fit.summary) && keyOf(candidate) !== inUse;
      trials.push(misleads ? { problem: { code: 'no_limit' }, candidate } : { ...answer, candidate });
    }
    const summary = selection.hasOneX ? (await answerTo(mean)).fit?.summary : undefined;
    yield soFar(summary?.aicc);
  }
}

export const isUnfinished = ({ models }: Analysis) => models !== undefined && models.trials.length < models.total;
