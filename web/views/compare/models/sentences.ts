import type { Candidate } from '../../../analysis/candidates';
import type { CandidateFit, Models } from '../../../analysis/models';
import { isNegative } from '../../../format/numbers';
import type { Messages } from '../../../i18n';
import { readyMadeWith, traitsOf } from '../../../settings/models';
import { beatsMean, leaders, type Named, printed, rowsToTrust, standingOf, tieOf } from '../scores';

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

export type ModelRow = Named & { trial: CandidateFit };

/** A row for each model that could be fitted. */
export function rowsOf(trials: CandidateFit[], t: Messages): ModelRow[] {
  return trials.flatMap((trial) => {
    if (!trial.fit) return [];
    const { k, r2, adjustedR2, aicc } = trial.fit.summary;
    const [q2, testR2] = [trial.fit.validation.q2, trial.scores?.test?.r2];
    return { trial, name: nameOf(trial.candidate, t), k, r2, adjustedR2, q2, testR2, aicc };
  });
}

/** Among many curves, one often gains a few points of AICc on the mean from noise alone. */
const clearLead = 10;

/** Why the model with the highest Q² may owe its place to luck. */
function luckOf(best: ModelRow, rows: ModelRow[], meanAicc: Models['meanAicc'], t: Messages): string {
  const { name, aicc = null } = best;
  const [n, k] = [best.trial.fit?.summary.n ?? 0, best.k ?? 0];
  if (n < rowsToTrust(0)) return t.models.tooFew(n);
  if (n < rowsToTrust(k)) return t.models.tooFewFor(n, name, k);
  if (aicc === null) return '';
  const own = printed('aicc', aicc);
  const isLower = (other: Models['meanAicc'] = null) =>
    other !== null && other < aicc && printed('aicc', other) !== own;
  if (isLower(meanAicc)) return t.models.prefersMean(name, own, printed('aicc', meanAicc));
  const [simpler] = leaders(
    rows.filter((row) => (row.k ?? 0) < k && isLower(row.aicc)),
    'aicc',
  );
  if (simpler) return t.models.prefersSimpler(name, own, simpler.name, printed('aicc', simpler.aicc));
  return meanAicc !== null && meanAicc - aicc < clearLead
    ? t.models.nearMean(name, own, printed('aicc', meanAicc))
    : '';
}

/** What the test rows have against the model with the highest Q². */
function testOf(best: ModelRow, rows: ModelRow[], t: Messages): string {
  const onTest = leaders(rows, 'testR2');
  const [top] = onTest;
  if (!top || typeof best.testR2 !== 'number') return '';
  const own = printed('testR2', best.testR2);
  return t.sentences(
    isNegative(best.testR2) ? t.models.failsTest(best.name, own) : '',
    onTest.includes(best) ? '' : t.models.testPrefers(top.name, printed('testR2', top.testR2), best.name, own),
  );
}

/** Where R² and Q² disagree and why, and then what speaks against the model that Q² chooses. */
export function findingOf({ trials, meanAicc }: Models, t: Messages): string {
  const rows = rowsOf(trials, t);
  const [closest, predictive] = [leaders(rows, 'r2'), leaders(rows, 'q2')];
  const both = predictive.find((row) => closest.includes(row));
  const [fits, predicts] = [closest[0], both ?? predictive[0]];
  if (!fits) return rows.length > 0 ? t.variation.constant : t.models.none;
  if (rows.length === 1) return '';
  const described = ({ name, k, r2, q2 }: Named) => ({ name, k: k ?? 0, r2: printed('r2', r2), q2: printed('q2', q2) });
  const tie = tieOf(rows, fits, 'r2', t);
  if (!predicts) return t.sentences(t.models.noQ2(described(fits)), tie);
  if (!beatsMean(predicts.q2)) return t.sentences(t.models.noneBeatsMean(described(fits)), tie);
  const doubts = t.sentences(testOf(predicts, rows, t), luckOf(predicts, rows, meanAicc, t));
  if (both && !doubts && closest.length === 1 && predictive.length === 1) return t.models.agree(described(both));
  if (both) return t.sentences(standingOf(rows, both, 'r2', t), standingOf(rows, both, 'q2', t), doubts);
  const why = fits.q2 === null ? 'unscored' : (fits.k ?? 0) > (predicts.k ?? 0) ? 'moreParameters' : 'lessSteady';
  return t.sentences(t.models[why](described(fits), described(predicts)), tie, tieOf(rows, predicts, 'q2', t), doubts);
}
