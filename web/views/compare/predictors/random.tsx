import { limits } from '../../../engine/arguments';
import { maxRandomPredictors } from '../../../settings';
import { usePage } from '../../page';

/** Adds and removes columns of noise, which the table never sees. */
export function RandomPredictors() {
  const { store, settings, result, t } = usePage();
  const { randomPredictors } = settings;
  const most = Math.min(maxRandomPredictors, limits.predictors - (result?.scatter?.terms.length ?? 0));
  const button = (label: string, wanted: number, isPossible: boolean) => (
    <button
      type="button"
      class="small"
      aria-disabled={!isPossible}
      onClick={() => isPossible && store.edit({ randomPredictors: wanted })}
    >
      {label}
    </button>
  );
  return (
    <>
      {button(t.predictors.add, randomPredictors + 1, randomPredictors < most)}
      {button(t.predictors.remove, randomPredictors - 1, randomPredictors > 0)}
    </>
  );
}
