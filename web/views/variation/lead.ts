import type { Score } from '../../engine/fit-types';
import { isNegative, partOf, percent, score } from '../../format/numbers';
import { workedSum } from '../../format/worked';
import type { Messages } from '../../i18n';
import { isOrdinary, isWeighted } from '../page';
import { mainScore, type Scored, shownScore } from '../parts/statistics';

/** SST as the sum of its parts, with the digits that the sentence, the bars and the derivation all use. */
export const partsOfSst = ({ sst, ssr, sse, remainder, addsUp }: Score) =>
  workedSum(addsUp ? [ssr, '+', sse] : [[ssr, '+', sse], '+', remainder], sst);

function contestOf(yours: Score, best: Score, t: Messages): string {
  const print = partOf(best.sst);
  const numbers = { yours: print(yours.sse), best: print(best.sse), sst: print(best.sst), r2: score(yours.r2) };
  if (numbers.yours === numbers.best) return t.variation.yoursTied(numbers);
  if (isNegative(yours.r2) && numbers.yours !== numbers.sst) return t.variation.yoursNegative(numbers);
  return yours.sse < best.sse ? t.variation.yoursBetter(numbers) : t.variation.yoursWorse(numbers);
}

function accountOf(result: Scored, main: Score, t: Messages): string {
  const { ssr, sse, r2 } = main;
  const { print, result: sst } = partsOfSst(main);
  const numbers = { sst, ssr: print(ssr), sse: print(sse), r2: score(r2), share: percent(r2) };
  if (isOrdinary(result)) return t.variation.lead(numbers);
  return isNegative(r2) ? t.variation.leadNegative(numbers) : t.variation.leadWithRemainder(numbers);
}

export function leadOf(result: Scored, t: Messages): string {
  const main = mainScore(result);
  if (main.r2 === null) return t.variation.constant;
  return t.sentences(
    result.yourLine ? contestOf(shownScore(result.yourLine), main, t) : accountOf(result, main, t),
    isWeighted(result) ? t.variation.weighted : '',
    result.scores.training && result.scores.test ? t.variation.trainingOnly : '',
  );
}
