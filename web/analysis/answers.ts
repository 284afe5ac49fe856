// The right answers to an author's questions, from the figure as it stands.
import type { Engine } from '../engine';
import { amountOf } from '../settings/errors';
import { comparison, kindOf, type Question, questionsIn } from '../settings/questions';
import { attempt } from './attempt';
import type { Analysis, Options } from './types';

export type Slip = 'rForR2' | 'r2ForR' | 'percentage' | 'sign' | 'interceptForSlope' | 'slopeForIntercept';

export type Answer =
  | { kind: 'written' }
  /** `slips` are what the usual mistakes would give. */
  | { kind: 'number'; value: number; slips: [Slip, number][] }
  | { kind: 'goal'; isReached: boolean }
  /** The answer cannot be read or names what this fit lacks, its tolerance cannot be read, or it has no value here. */
  | { kind: 'unanswerable'; reason: 'unreadable' | 'tolerance' | 'undefined' };

/** What an answer may name. A formula's parameter hides a result of the same name. */
function resultsOf({
  fit,
  scores,
  adjusted,
  yourLine,
  selection,
}: Analysis): Record<string, number | null | undefined> {
  const { training, test } = adjusted ?? scores ?? {};
  const main = training ?? test;
  const summary = fit?.summary;
  // As they are printed, with 0 for what is only rounding.
  const coefficients =
    summary?.coefficients.map((value, index) =>
      fit?.equation.coefficients[index]?.value === 0 && !fit.isShifted ? 0 : value,
    ) ?? [];
  const isLine = fit && 'degree' in fit.model && fit.model.degree === 1;
  return {
    ...(isLine && { slope: coefficients.at(-1), intercept: coefficients.at(-2) ?? 0 }),
    r2: main?.r2,
    r: selection?.model === 'predictions' ? main?.correlation : summary?.pearsonR,
    adjustedR2: summary?.adjustedR2,
    q2: fit?.validation.q2,
    testR2: test?.r2,
    sse: main?.isExact ? 0 : main?.sse,
    ssr: main?.isFlat ? 0 : main?.ssr,
    sst: main?.sst,
    rmse: main?.isExact ? 0 : main?.rmse,
    n: main?.n,
    chiSquared: summary?.chiSquared,
    yourSse: yourLine?.sse,
    ...Object.fromEntries(summary?.names.map((name, index) => [name, coefficients[index]]) ?? []),
  };
}

function slipsOf(answer: string, value: number, results: ReturnType<typeof resultsOf>): [Slip, number][] {
  const isShare = ['r2', 'adjustedR2', 'q2', 'testR2'].includes(answer);
  const slips: [Slip, number | false | null | undefined][] = [
    ['rForR2', answer === 'r2' && results.r],
    ['rForR2', answer === 'r2' && Math.sqrt(value)],
    ['r2ForR', answer === 'r' && value ** 2],
    ['percentage', isShare && 100 * value],
    ['sign', -value],
    ['interceptForSlope', answer === 'slope' && results.intercept],
    ['slopeForIntercept', answer === 'intercept' && results.slope],
  ];
  return slips.filter((slip): slip is [Slip, number] => Number.isFinite(slip[1]));
}

/** `analyse` gives the analysis of the same table with other options. */
export function answersFor(
  engine: Engine,
  shown: Analysis,
  options: Options,
  analyse: (options: Options) => Analysis,
): Answer[] {
  const onFit = (atX: number[] = []) => analyse({ ...options, view: 'fit', atX });
  const results = resultsOf(shown.scores ? shown : onFit());
  const columns = Object.entries(results).map(([name, value]) => ({ name, values: [value ?? Number.NaN] }));

  /** Null where it cannot be read. */
  function evaluate(formula: string): number | null {
    const [call, inside = ''] = /predict\s*\(((?:[^()]|\([^()]*\))*)\)/.exec(formula) ?? [];
    if (call === undefined) return attempt(() => engine.computeColumn({ formula, columns }).values[0] ?? null);
    const atX = inside.split(/;|, /).map(evaluate);
    if (!atX.every((x) => x !== null) || atX.length !== (shown.selection?.x.length ?? atX.length)) return null;
    const y = atX.every(Number.isFinite) ? onFit(atX).prediction?.bands.fitted[0] : undefined;
    return Number.isFinite(y) ? evaluate(formula.replace(call, `(${y})`)) : Number.NaN;
  }

  function answerTo(question: Question): Answer {
    const kind = kindOf(question);
    if (kind === 'written') return { kind };
    if (question.tolerance && !amountOf(question.tolerance)) return { kind: 'unanswerable', reason: 'tolerance' };
    const parts = question.answer.split(comparison);
    const values = parts.filter((_, index) => index % 2 === 0).map(evaluate);
    if (!values.every((value) => value !== null)) return { kind: 'unanswerable', reason: 'unreadable' };
    if (!values.every(Number.isFinite)) return { kind: 'unanswerable', reason: 'undefined' };
    const [value = 0] = values;
    if (kind === 'number') return { kind, value, slips: slipsOf(question.answer, value, results) };
    const holds = (right: number, index: number) => {
      const [left = 0, sign = ''] = [values[index], parts[2 * index + 1]];
      return left === right ? /[=≤≥]/.test(sign) : left < right === /[<≤]/.test(sign);
    };
    return { kind, isReached: values.slice(1).every(holds) };
  }
  return questionsIn(options.questions).map(answerTo);
}
