import type { Model, Statistic } from '../../engine/fit-types';
import { percent, probability, quantity, superscript } from '../../format/numbers';
import { plainScale, printerWithin, secondsIn } from '../../format/values';
import type { Messages } from '../../i18n';
import { columnName, isOnLogs, scaleIn, usePage } from '../page';
import { equationOf } from '../parts/equation-text';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table } from '../parts/table';
import { type Reported, Section } from './section';

const short = (value: Statistic | undefined) => cell(value ?? null, quantity);

/** x as the table has it: counted from the equation's origin, which for dates goes without saying. */
function variableOf(result: Reported): string {
  const { isShifted, equation } = result.fit;
  if (!isShifted || result.scatter.isOverDates) return 'x';
  return `(x ${equation.origin < 0 ? '+' : '−'} ${quantity(Math.abs(equation.origin), 15)})`;
}

/** Where each letter of the table stands in the curve. */
function formOf(result: Reported): string | undefined {
  const { model, equation } = result.fit;
  const forms: Partial<Record<Model['kind'], string>> = {
    logarithmic: 'y = a + b·ln(x)',
    exponential: `y = a·exp(b${variableOf(result)})`,
    power: equation.origin === 0 ? 'y = a·x^b' : `y = a·(x/${quantity(equation.origin, 15)})^b`,
    saturation: 'y = ax/(x + b)',
    logistic: 'y = a/(1 + exp(−b(x − c)))',
    'dose-response': 'y = d + (a − d)/(1 + (x/c)^b)',
  };
  return forms[model.kind];
}

function termsOf(result: Reported, t: Messages): string[] {
  const { model } = result.fit;
  if (model.kind !== 'polynomial' && model.kind !== 'multiple') return t.report.parameters[model.kind];
  const terms =
    model.kind === 'multiple'
      ? result.selection.x.map((column) => columnName(result, column, t))
      : Array.from(
          { length: model.degree },
          (_, index) => variableOf(result) + (index === 0 ? '' : superscript(index + 1)),
        );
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
  const isExact = summary.isExact && summary.residualStandardError !== null;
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
    t.report.standardError,
    't',
    'p',
    t.report.lower(level),
    t.report.upper(level),
    ...(vif ? [t.report.standardized, 'VIF'] : []),
  ];
  const remarks = [
    formOf(result),
    result.selection.x.some((column) => secondsIn(scaleIn(result, column)) > 0) &&
      equationOf(result, result.fit, t).notes[0],
    isOnLogs(result) ? t.report.fromLogs : !inference.anova && t.report.fromJacobian,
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
