import type { Score } from '../../engine/fit-types';
import { isNegative, score } from '../../format/numbers';
import { asScore, worked } from '../../format/worked';
import type { Messages } from '../../i18n';
import { mainScore, type Scored } from '../parts/statistics';

/** R² = r² − bias − scale error, with the digits that the sentence, the bars and the derivation all use. */
export function gapOf({ r2, squaredCorrelation, biasLoss, scaleLoss }: Score) {
  if (r2 === null || squaredCorrelation === null || biasLoss === null || scaleLoss === null) return null;
  const sum = worked([[squaredCorrelation, '-', biasLoss], '-', scaleLoss], score(r2), asScore);
  const { print } = sum;
  return { sum, r2: sum.result, squared: print(squaredCorrelation), bias: print(biasLoss), scale: print(scaleLoss) };
}

interface State {
  /** The predictions are those of linear least squares with an intercept. */
  mustAgree: boolean;
  /** The sliders are on show, and have not been moved. */
  invitesSliders: boolean;
}

export function leadOf(shown: Scored, { mustAgree, invitesSliders }: State, t: Messages): string {
  const main = mainScore(shown);
  if (main.r2 === null) return t.variation.constant;
  const gap = gapOf(main);
  if (!gap) return t.correlation.flat(score(main.r2));
  const squared = score(main.squaredCorrelation);
  const onTest = shown.scores.training && shown.scores.test && gapOf(shown.scores.test);
  if (onTest) return t.sentences(t.correlation.onTraining(gap.r2, squared), t.correlation.onTest(onTest));
  const invitation = invitesSliders ? t.correlation.moveSliders : '';
  if (mustAgree) return t.sentences(t.correlation.equal(gap.r2), invitation);
  if (isNegative(main.correlation)) return t.correlation.reversed(gap);
  return gap.r2 === squared ? t.sentences(t.correlation.nearlyEqual(gap), invitation) : t.correlation.differ(gap);
}
