// The series' results in words, for their table and for an exported picture.
import type { Panel, SeriesFit } from '../../analysis/types';
import { gap } from '../../charts/wrap';
import { count, probability, quantity, score, withError } from '../../format/numbers';
import { printValue } from '../../format/values';
import type { Messages } from '../../i18n';
import { type ModelName, traitsOf } from '../../settings/models';
import { problemText } from '../notices';
import { type Drawn, isLine, scaleIn } from '../page';
import { equationOf } from '../parts/equation-text';
import { reasonFor } from '../parts/statistics';
import { termName } from '../parts/terms';
import { drawnSeries } from './chart';

/** The result with this series' y and terms in place of those on show. */
export const asSeries = (result: Drawn, { column, terms, categories }: SeriesFit): Drawn => ({
  ...result,
  selection: { ...result.selection, y: column },
  scatter: { ...result.scatter, terms, categories },
});

function parameterNames(result: Drawn, { summary }: Panel, t: Messages): string[] {
  const hasSlopes = traitsOf(result.selection.model).hasSlopePerPredictor;
  if (!hasSlopes && !isLine(result)) return summary.names;
  const slopes = hasSlopes ? result.scatter.terms.map((term) => termName(result, term, t)) : [t.summary.slope];
  return [t.report.intercept, ...slopes].slice(-summary.coefficients.length);
}

/** Counted from the same x in every series, so that they can be compared. An error is null where there is none to give. */
export function parametersOf(result: Drawn, panel: Panel, t: Messages) {
  const { summary, equation } = panel;
  const { coefficients, standardErrors, isExact, origin } = summary;
  const values = equation.origin === origin ? equation.coefficients.map(({ value }) => value) : coefficients;
  return parameterNames(result, panel, t).map((name, index) => {
    const value = values[index] ?? Number.NaN;
    const error = (isExact && result.selection.weighting !== 'errors' ? null : standardErrors[index]) || null;
    return { name, value, error, text: error ? withError(value, error) : quantity(value) };
  });
}

/** What the equations' letters and the parameters' names stand for. */
export function notesOn(result: Drawn, all: SeriesFit[], t: Messages): string[] {
  const fitted = all.flatMap((series) => (series.panel ? { series, panel: series.panel } : []));
  const equations = fitted.map(({ series, panel }) => equationOf(asSeries(result, series), panel, t));
  const recounted = fitted.flatMap(({ panel: { equation, summary } }) =>
    equation.origin === summary.origin
      ? []
      : t.series.countedFrom(printValue(scaleIn(result, result.selection.x[0]), summary.origin)),
  );
  const described: Partial<Record<ModelName, string[]>> = t.report.parameters;
  const form =
    isLine(result) || traitsOf(result.selection.model).hasSlopePerPredictor || recounted.length > 0
      ? ''
      : equations[0]?.form;
  const notes = [
    form,
    t.list(described[result.selection.model] ?? []),
    ...recounted,
    ...equations.flatMap(({ notes }) => notes),
  ];
  return [...new Set(notes.flatMap((note) => note || []))];
}

/** Empty where every series is drawn, or none can be. */
export function someDrawn({ series = [], selection }: Drawn, t: Messages): string {
  const drawn = series.filter(({ scatter }) => scatter).length;
  return selection.hasOneX && drawn < series.length ? t.series.someDrawn(drawn, series.length) : '';
}

/** The F test in a sentence. Empty where fewer than two series are fitted. */
export function comparisonOf({ series = [], comparison }: Drawn, t: Messages): string {
  const fitted = series.filter(({ panel }) => panel).length;
  if (!comparison) return fitted < 2 ? '' : t.series.noComparison;
  const { fStatistic, pValue, numeratorFreedom, denominatorFreedom, notes } = comparison;
  if (pValue === null) return t.series.noTest(reasonFor('pValue', notes, t) ?? '');
  const p = probability(pValue);
  const test = `F(${numeratorFreedom}, ${denominatorFreedom}) = ${quantity(fStatistic)}, p ${p.startsWith('<') ? p : `= ${p}`}`;
  return t.series.comparison(fitted, test);
}

/** The lines below a picture of several series. */
export function captionOfSeries(result: Drawn, t: Messages) {
  const drawn = drawnSeries(result, t);
  const lines = drawn.flatMap((series) => {
    const { name, panel } = series;
    if (!panel) return `${name}: ${series.problem ? problemText(series.problem, asSeries(result, series), t) : ''}`;
    const parameters = parametersOf(asSeries(result, series), panel, t).map(({ name, text }) => `${name} = ${text}`);
    const { r2, n } = panel.summary;
    const { text } = equationOf(asSeries(result, series), panel, t);
    const equation = text.startsWith(`${name} =`) ? text : `${name}: ${text}`;
    return [equation, [...parameters, `R² = ${score(r2)}`, `n = ${count(n)}`].join(gap)];
  });
  return {
    lines,
    notes: [...notesOn(result, drawn, t), t.series.plusMinus, someDrawn(result, t), comparisonOf(result, t)].filter(
      Boolean,
    ),
  };
}
