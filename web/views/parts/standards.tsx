import { Role } from '../../engine/fit-types';
import { extentOf } from '../../format/extent';
import { quantity, signedPercent } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { isLine, usePage } from '../page';
import type { FittedResult } from './equation-text';

/** The error that bioanalytical guidelines commonly allow a calibration standard. */
const tolerance = 0.15;

/** The training rows as calibration standards, each read back through the curve. Null where none can be. */
export function standardsOf({ scatter, fit, settings }: FittedResult, t: Messages) {
  const points = scatter.points
    .map((point, index) => ({
      ...point,
      back: fit.readBack?.x[index] ?? Number.NaN,
      error: fit.readBack?.relativeError[index] ?? Number.NaN,
    }))
    .filter(({ role }) => role === Role.training);
  const known = points.filter(({ error }) => Number.isFinite(error));
  const [worst] = [...known].sort((a, b) => Math.abs(b.error) - Math.abs(a.error));
  if (!worst) return null;
  const blanks = points.filter(({ x }) => x === 0);
  const xRange = extentOf(known.map(({ x }) => x));
  const isWide = xRange.min > 0 && xRange.max >= 20 * xRange.min;
  return {
    points,
    known,
    blanks,
    worst,
    xRange,
    isWide,
    looksLikeCalibration: isWide && points.length <= 100 && (fit.summary.r2 ?? 0) > 0.98,
    wantsWeights:
      settings.weights === 'none' &&
      known.length + blanks.length === points.length &&
      Math.abs(worst.error) > tolerance,
    sentence: t.report.worstStandard(worst.line, quantity(worst.x, 6), signedPercent(worst.error)),
  };
}

/** Whether the page suggests weights for a straight calibration line. */
export function suggestsWeights(result: FittedResult, t: Messages) {
  const standards = isLine(result) ? standardsOf(result, t) : null;
  return standards?.looksLikeCalibration && standards.wantsWeights;
}

/** Beside the R² of a straight calibration line, the error that R² hides. */
export function WorstStandard({ result }: { result: FittedResult }) {
  const { store, t, shows } = usePage();
  const { settings } = result;
  const standards = isLine(result) ? standardsOf(result, t) : null;
  if (!standards?.looksLikeCalibration) return null;
  if (!standards.wantsWeights) return settings.weights === 'none' ? null : <p class="aside">{standards.sentence}</p>;
  // 1/x² gives a blank no weight that could be used.
  const blanks = standards.blanks.map(({ key }) => key);
  const tryWeights = () =>
    blanks.length > 0
      ? store.edit({ weights: '1/x2', exclude: [...settings.exclude, ...blanks] })
      : store.set({ weights: '1/x2' });
  return (
    <div class="notice">
      <p>{t.sentences(standards.sentence, t.report.weightsHelp)}</p>
      {shows('options') && (
        <button type="button" class="small" onClick={tryWeights}>
          {blanks.length > 0 ? t.calibration.tryWithoutBlanks : t.report.tryWeights}
        </button>
      )}
    </div>
  );
}
