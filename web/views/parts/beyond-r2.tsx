// What R² alone does not say: whether the curve has the points' shape, and how sure R² is.
import { percent, probability, score } from '../../format/numbers';
import type { Result } from '../../state/store';
import { usePage } from '../page';
import type { FittedResult } from './equation-text';
import { suggestsWeights } from './standards';

/** A bend is pointed out when chance would seldom give it, and it is not lost in the scatter. */
const [highestP, leastShare] = [0.01, 0.05];

export function Bend({ result }: { result: FittedResult }) {
  const { store, settings, t } = usePage();
  const { patternPValue = null, bendShare } = result.fit.pattern ?? {};
  if (patternPValue === null || patternPValue >= highestP || (bendShare ?? 0) < leastShare) return null;
  // In a wide calibration, scatter that grows with x passes for a bend. A real one is still there under weights.
  const mayBeScatter = suggestsWeights(result, t);
  const weighted = result.fit.weightedPattern?.patternPValue ?? null;
  if (mayBeScatter && weighted !== null && weighted >= 0.05) return null;
  const p = probability(patternPValue);
  return (
    <p class="aside bend">
      {t.sentences(
        t.beyondR2.bend(/^\d/.test(p) ? `p = ${p}` : `p ${p}`),
        mayBeScatter && weighted === null ? t.beyondR2.orScatter : '',
      )}{' '}
      {settings.views.includes('models') && (
        <button type="button" class="link" onClick={() => store.set({ view: 'models' })}>
          {t.beyondR2.toModels}
        </button>
      )}
    </p>
  );
}

export function R2Interval({ result }: { result: Result }) {
  const { t } = usePage();
  if (!result.fit) return null;
  const { r2Lower, r2Upper, notes } = result.fit.r2Interval;
  const level = percent(result.settings.confidence, 2);
  if (r2Lower !== null && r2Upper !== null)
    return <p class="aside r2-interval">{t.beyondR2.interval(level, score(r2Lower), score(r2Upper))}</p>;
  const note = notes.find((candidate) => 'fields' in candidate);
  return (
    <p class="aside r2-interval">{t.beyondR2.noInterval(note ? t.stats.reasons[note.code] : t.stats.undefined)}</p>
  );
}
