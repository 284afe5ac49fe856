import { pinChoices, refOf } from '../analysis/pin';
import { catalogues } from '../i18n';
import { traitsOf } from '../settings/models';
import type { Result } from '../state/store';
import { seriesName } from '../views/series/names';

/** The `detail` of an `r2-result` event: the numbers on show, as a copy that the host's script may keep or change. */
export function plainResult(result: Result) {
  const { settings, problem, fit, scores, adjusted, degrees, series, comparison, table, selection } = result;
  const { model = null, x = [] } = pinChoices(result);
  const y = model && table && selection ? refOf(table, selection.y) : null;
  const shown = adjusted ?? scores;
  const isMoved = adjusted && (settings.shift !== 0 || settings.stretch !== 1);
  return structuredClone({
    view: settings.view,
    model,
    degree: traitsOf(model).hasDegree ? settings.degree : null,
    x,
    y,
    problem: problem ?? null,
    r2: null as number | null,
    ...(shown?.training ?? shown?.test),
    pearsonR:
      (fit ?? degrees?.panels[0])?.summary.pearsonR ??
      (model === 'predictions' ? (scores?.training ?? scores?.test)?.correlation : null) ??
      null,
    ...(fit &&
      !isMoved && {
        ...fit.summary,
        q2: fit.validation.q2,
        r2Lower: fit.r2Interval.r2Lower,
        r2Upper: fit.r2Interval.r2Upper,
        ...(fit.pattern && { patternPValue: fit.pattern.patternPValue }),
      }),
    ...(degrees && {
      ...degrees.sweep.degrees[settings.degree - 1],
      degrees: degrees.sweep.degrees,
      bestDegree: degrees.sweep.bestDegree,
    }),
    test: shown?.test ?? null,
    ...(series && {
      series: series.map((one) => ({
        label: seriesName(result, one, catalogues.en),
        problem: one.problem,
        r2: null as number | null,
        ...one.panel?.summary,
      })),
      comparison,
    }),
  });
}
