import type { Candidate } from '../../../analysis/candidates';
import type { Trial } from '../../../analysis/models';
import type { Messages } from '../../../i18n';
import { readyMadeWith, traitsOf } from '../../../settings/models';
import { beatsMean, leaders, type Named, printed } from '../scores';

export function nameOf({ model, degree = 1, intercept, method, formula = '', fixed, start }: Candidate, t: Messages) {
  const { hasDegree, hasFormula } = traitsOf(model);
  if (hasFormula) {
    const ready = readyMadeWith(formula);
    if (!ready) return t.models.yours;
    return fixed?.length || start?.length ? t.models.asSet(t.model.names[ready]) : t.model.names[ready];
  }
  const low = [t.model.names.line, t.model.names.quadratic, t.models.cubic][degree - 1];
  const name = hasDegree ? (low ?? t.model.polynomialOf(degree)) : t.model.names[model];
  return intercept === false ? t.models.throughOrigin(name) : method === 'log' ? t.models.onLogs(name) : name;
}

export type ModelRow = Named & { trial: Trial };

/** A row for each model that could be fitted. */
export function rowsOf(trials: Trial[], t: Messages): ModelRow[] {
  return trials.flatMap((trial) => {
    if (!trial.fit) return [];
    const { k, r2, adjustedR2, aicc } = trial.fit.summary;
    const [q2, testR2] = [trial.fit.validation.q2, trial.scores?.test?.r2];
    return { trial, name: nameOf(trial.candidate, t), k, r2, adjustedR2, q2, testR2, aicc };
  });
}

/** Where R² and Q² disagree, and why. */
export function findingOf(rows: Named[], t: Messages): string {
  const [closest, predictive] = [leaders(rows, 'r2'), leaders(rows, 'q2')];
  const both = closest.find((row) => predictive.includes(row));
  const [fits, predicts] = [both ?? closest[0], both ?? predictive[0]];
  if (!fits) return rows.length > 0 ? t.variation.constant : t.models.none;
  if (rows.length === 1) return '';
  const described = ({ name, k, r2, q2 }: Named) => ({ name, k: k ?? 0, r2: printed('r2', r2), q2: printed('q2', q2) });
  if (!predicts) return t.models.noQ2(described(fits));
  if (!beatsMean(predicts.q2)) return t.models.noneBeatsMean(described(fits));
  if (both) return t.models.agree(described(both));
  const why = fits.q2 === null ? 'unscored' : (fits.k ?? 0) > (predicts.k ?? 0) ? 'moreParameters' : 'lessSteady';
  return t.models[why](described(fits), described(predicts));
}
