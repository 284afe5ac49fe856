import { score } from '../../format/numbers';
import { isOnLogs, isWeighted, usePage } from '../page';
import type { FittedResult } from './equation-text';
import type { Scored, StatName } from './statistics';

/** The R² values of a fit, with what Excel or R would print where that is something else. */
export function fitStatistics(result: Scored): StatName[] {
  const model = result.fit?.model;
  const others: StatName[] = [];
  if (model && 'intercept' in model && model.intercept === false) others.push('uncenteredR2');
  if (isOnLogs(result)) others.push('logScaleR2');
  return ['r2', ...others, 'pearsonR', 'adjustedR2', 'squaredCorrelation', 'q2', 'rmse'];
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
