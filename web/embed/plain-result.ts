import { pinChoices, refOf } from '../analysis/pin';
import { catalogues } from '../i18n';
import { traitsOf } from '../settings/models';
import type { Result } from '../state/store';
import { seriesName } from '../views/series/names';

/** The rows of the Models view. A model that cannot be fitted has its `problem`, and no scores. */
function plainModels({ table, models, rivals }: Result) {
  if (table && rivals)
    return rivals.columns.map(({ column, training, test }) => ({
      model: 'predictions',
      x: refOf(table, column),
      ...(training ?? test),
      test,
    }));
  return models?.trials.map(({ candidate, fit, scores, problem = null }) => ({
    ...candidate,
    k: fit?.summary.k ?? null,
    r2: fit?.summary.r2 ?? null,
    adjustedR2: fit?.summary.adjustedR2 ?? null,
    q2: fit?.validation.q2 ?? null,
    aicc: fit?.summary.aicc ?? null,
    test: scores?.test ?? null,
    problem,
  }));
}

function plainSteps({ table, steps }: Result) {
  return steps?.steps.map(({ added, term: _term, ...scores }) => ({
    added: 'random' in added ? `@random${added.random}` : table && refOf(table, added.column),
    ...scores,
  }));
}

/** The `detail` of an `r2-result` event: the numbers on show, as a copy that the host's script may keep or change. */
export function plainResult(result: Result) {
  const { settings, problem, fit, scores, adjusted, degrees, series, comparison, table, selection } = result;
  const { model = null, x = [] } = pinChoices(result);
  const y = model && table && selection ? refOf(table, selection.y) : null;
  const [models, steps] = [plainModels(result), plainSteps(result)];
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
    ...(models && { models }),
    ...(steps && { steps }),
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
