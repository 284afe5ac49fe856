import type { Statistic } from '../../engine/fit-types';
import { percent, probability, quantity, superscript } from '../../format/numbers';
import { plainScale, printerWithin } from '../../format/values';
import type { Messages } from '../../i18n';
import { type ModelName, traitsOf } from '../../settings/models';
import { isOnLogs, usePage } from '../page';
import { equationOf } from '../parts/equation-text';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table } from '../parts/table';
import { termName } from '../parts/terms';
import { type Reported, Section } from './section';

const short = (value: Statistic | undefined) => cell(value ?? null, quantity);

/** x as the table has it: counted from the equation's origin, which for dates goes without saying. */
function variableOf(result: Reported, t: Messages): string {
  const { isShifted, equation } = result.fit;
  const [x = 'x'] = equationOf(result, result.fit, t).symbols.x;
  if (!isShifted || result.scatter.isOverDates) return x;
  return `(${x} ${equation.origin < 0 ? '+' : '−'} ${quantity(Math.abs(equation.origin), 15)})`;
}

/** A sum of terms names its coefficients by those. Any other curve does by letters, which its form shows. */
function termsOf(result: Reported, t: Messages): string[] {
  const { model, summary } = result.fit;
  const described: Partial<Record<ModelName, string[]>> = t.report.parameters;
  if (!('intercept' in model)) return described[model.kind] ?? summary.names;
  const terms =
    'degree' in model
      ? Array.from(
          { length: model.degree },
          (_, index) => variableOf(result, t) + (index === 0 ? '' : superscript(index + 1)),
        )
      : result.scatter.terms.map((term) => termName(result, term, t));
  return model.intercept === false ? terms : [t.report.intercept, ...terms];
}

/** The VIF above which textbooks call predictors collinear. */
export const highVif = 10;

export function Coefficients({ result }: { result: Reported }) {
  const { t } = usePage();
  const { summary, equation, isShifted } = result.fit;
  const inference = result.report.uncertainty;
  const { standardizedCoefficients, vif } = inference;
  const level = percent(result.settings.confidence, 2);
  // The residuals of an exact fit are rounding dust, and so is everything that is divided by them.
  const usesBars = result.selection.weighting === 'errors';
  const isExact = summary.isExact && summary.residualStandardError !== null && !usesBars;
  const estimates =
    isShifted || equation.origin === summary.origin
      ? equation.coefficients.map(({ value }) => value)
      : summary.coefficients;
  const terms = termsOf(result, t);
  const firstSlope = terms.length - (vif?.length ?? 0);
  const rows = terms.map((term, index): Cell[] => {
    const estimate = estimates[index] ?? null;
    const bounds = [inference.lowerBounds[index] ?? null, inference.upperBounds[index] ?? null] as const;
    const print = printerWithin(isExact ? null : bounds[0], bounds[1], plainScale, 6);
    const uncertainty: Cell[] = isExact
      ? [0, null, null, estimate, estimate]
      : [
          inference.standardErrors[index] ?? null,
          ...(usesBars ? [summary.isExact ? 0 : (inference.scatterStandardErrors?.[index] ?? null)] : []),
          short(inference.tValues[index]),
          cell(inference.pValues[index] ?? null, probability),
          ...bounds.map((bound) => cell(bound, print)),
        ];
    const inflation = cell(vif?.[index - firstSlope] ?? null, (value) =>
      (value ?? 0) > highVif ? <mark>{quantity(value)}</mark> : quantity(value),
    );
    const perPredictor = !vif
      ? []
      : index < firstSlope
        ? ['', '']
        : [short(standardizedCoefficients?.[index - firstSlope]), inflation];
    return [term, cell(estimate, print), ...uncertainty, ...perPredictor];
  });
  const header = [
    t.report.term,
    t.report.estimate,
    ...(usesBars ? [t.bars.fromBars, t.bars.fromScatter, 'z'] : [t.report.standardError, 't']),
    'p',
    t.report.lower(level),
    t.report.upper(level),
    ...(vif ? [t.report.standardized, 'VIF'] : []),
  ];
  const { form, overTime } = equationOf(result, result.fit, t);
  const remarks = [
    !traitsOf(result.fit.model.kind).hasInterceptOption && form,
    ...overTime,
    isOnLogs(result) ? t.report.fromLogs : !inference.anova && t.report.fromJacobian,
    usesBars && t.bars.bothWays,
    vif && t.report.aboutVif,
    isExact
      ? t.stats.reasons.perfect_fit
      : inference.pValues.includes(null) && reasonFor('pValues', inference.notes, t),
  ];
  return (
    <Section title={t.report.coefficients}>
      <Table name={t.report.coefficients} header={header} rows={rows} />
      {remarks.map(
        (remark) =>
          remark && (
            <p key={remark} class="hint">
              {remark}
            </p>
          ),
      )}
    </Section>
  );
}
