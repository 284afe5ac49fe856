import type { Sweep } from '../../../engine/fit-types';
import { briefScore, isNegative, score } from '../../../format/numbers';
import { apart } from '../../../format/worked';
import type { Messages } from '../../../i18n';
import type { Drawn, With } from '../../page';
import { dashesOf } from '../dashes';
import { beatsMean, fewestRowsToChoose, leaders, rowsToTrust } from '../scores';

export type Swept = Drawn & With<'degrees'>;
type Row = Sweep['degrees'][number];

/** A simpler degree is nearly as good when its cross-validated error is at most this many times the best one's. */
const nearlyTied = 1.05;

export const rowsFitted = ({ degrees, scatter }: Swept) => degrees.panels[0]?.summary.n ?? scatter.counts.training;

export const parametersAt = (degree: number, { settings }: Swept) => degree + Number(settings.intercept);

const rowAt = ({ degrees }: Sweep, degree: number | null) => degrees.find((row) => row.degree === degree);

/** What the highest Q² is worth. */
function verdictOn({ degree, q2 }: Row, result: Swept) {
  if (!isNegative(-(q2 ?? 0))) return 'noneBeatsMean';
  if (rowsFitted(result) < fewestRowsToChoose) return 'tooFew';
  return rowsFitted(result) < rowsToTrust(parametersAt(degree, result)) ? 'tooFewFor' : 'best';
}

/** The degree that Q² recommends, or why it recommends none. */
export function recommendationOf(result: Swept, t: Messages): string {
  const { sweep } = result.degrees;
  const best = rowAt(sweep, sweep.bestDegree);
  if (!best) return t.degrees.noQ2;
  return t.degrees[verdictOn(best, result)]({
    degree: best.degree,
    q2: score(best.q2),
    n: rowsFitted(result),
    k: parametersAt(best.degree, result),
  });
}

export function leadOf(result: Swept, t: Messages): string {
  const { degrees } = result.degrees.sweep;
  const [first, last] = [degrees[0], degrees.at(-1)];
  if (!first || !last || first.r2 === null) return t.variation.constant;
  const rise = first === last ? '' : t.degrees.rise(score(first.r2), score(last.r2), last.degree);
  return t.sentences(rise, recommendationOf(result, t));
}

/** The other degrees that have a claim against the recommended one. */
function rivalsOf(best: Row, sweep: Sweep, t: Messages) {
  const simpler = sweep.degrees.find(
    ({ degree, q2 }) => degree < best.degree && q2 !== null && q2 > 0 && 1 - q2 < nearlyTied * (1 - (best.q2 ?? 1)),
  );
  const peak = rowAt(sweep, sweep.bestAdjustedDegree) ?? best;
  const [there, here] =
    (peak.adjustedR2 !== null && best.adjustedR2 !== null && apart(peak.adjustedR2, best.adjustedR2)) || [];
  const peaksElsewhere = peak.degree > best.degree ? t.degrees.peaksLater : t.degrees.peaksEarlier;
  return [
    simpler && t.degrees.nearlyTied(simpler.degree, score(simpler.q2)),
    there && here && peaksElsewhere({ degree: peak.degree, there, best: best.degree, here }),
  ];
}

/** Below the best degree a negative score is underfitting. Above it, it is overfitting where a lower degree does better. */
function failuresOf(best: Row, { degrees }: Sweep, t: Messages) {
  const failing = degrees.filter(({ testR2 }) => isNegative(testR2));
  const below = failing.find(({ degree }) => degree < best.degree);
  const above = failing.find(
    ({ degree, testR2 }) =>
      degree > best.degree &&
      degrees.some((lower) => lower.degree < degree && (lower.testR2 ?? -Infinity) > (testR2 ?? 0)),
  );
  const unsteady = beatsMean(best.q2) && degrees.find(({ degree, q2 }) => degree > best.degree && isNegative(q2));
  const [top] = leaders(degrees, 'testR2');
  return [
    isNegative(best.testR2)
      ? t.sentences(
          t.degrees.failsTest(best.degree, briefScore(best.testR2)),
          top && beatsMean(top.testR2) ? t.degrees.bestOnTest(top.degree, briefScore(top.testR2)) : '',
        )
      : below && t.degrees.underfit(below.degree, briefScore(below.testR2)),
    above
      ? t.degrees.overfit(above.degree, briefScore(above.testR2))
      : unsteady && t.degrees.unsteady(unsteady.degree, briefScore(unsteady.q2)),
  ];
}

export function remarksOn(result: Swept, t: Messages): string[] {
  const { sweep, truth } = result.degrees;
  const { trueCurve, maxDegree } = result.settings;
  const best = rowAt(sweep, sweep.bestDegree);
  const remarks = [
    truth && trueCurve && t.degrees.truths[trueCurve],
    ...(best && verdictOn(best, result) === 'best' ? rivalsOf(best, sweep, t) : []),
    ...(best ? failuresOf(best, sweep, t) : []),
    sweep.degrees.length < maxDegree && t.degrees.stopped(sweep.degrees.length),
    sweep.degrees.some(({ r2, q2 }) => r2 !== null && q2 === null) &&
      dashesOf([{ field: 'q2', notes: sweep.notes }], t),
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}
