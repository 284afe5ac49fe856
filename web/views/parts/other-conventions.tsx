import { score } from '../../format/numbers';
import { isLine, isOnLogs, isWeighted, usePage } from '../page';
import type { FittedResult } from './equation-text';
import { applicable, type Scored, type StatName } from './statistics';

/** What stands below R², with what Excel or R would print where that is something else, and what can be folded away. */
export function fitStatistics(result: Scored): { shown: StatName[]; folded: StatName[] } {
  const { fit, scores } = result;
  const differs = [scores.training, scores.test].some(
    (part) => part && score(part.r2) !== score(part.squaredCorrelation),
  );
  const shown: StatName[] = [];
  const folded: StatName[] = [];
  if (fit && 'intercept' in fit.model && fit.model.intercept === false) shown.push('uncenteredR2');
  if (isOnLogs(result)) shown.push('logScaleR2');
  (isLine(result) ? shown : folded).push('pearsonR');
  shown.push('adjustedR2', 'q2');
  (differs ? shown : folded).push('squaredCorrelation');
  return { shown: applicable(result, shown), folded: applicable(result, [...folded, 'rmse', 'mae']) };
}

export function OtherMethod({ result }: { result: FittedResult }) {
  const { fit } = result;
  const { store, t, shows } = usePage();
  if (!fit.otherMethod) return null;
  const { r2, logScaleR2 } = fit.otherMethod;
  const isLog = isOnLogs(result);
  return (
    <p class="aside">
      {isLog
        ? t.fit.directGives(score(r2))
        : (isWeighted(result) ? t.fit.weightedLogGives : t.fit.logGives)(score(r2), score(logScaleR2))}{' '}
      {shows('model') && (
        <button type="button" class="link" onClick={() => store.set({ method: isLog ? 'direct' : 'log' })}>
          {t.fit.useIt}
        </button>
      )}
    </p>
  );
}
