// The series' results in words, for their table and for an exported picture.
import type { Panel, SeriesFit } from '../../analysis/types';
import { gap } from '../../charts/wrap';
import { count, probability, quantity, score, withError } from '../../format/numbers';
import { printValue } from '../../format/values';
import type { Messages } from '../../i18n';
import { type Drawn, isLine, scaleIn } from '../page';
import { equationOf } from '../parts/equation-text';
import { reasonFor } from '../parts/statistics';
import { drawnSeries } from './chart';

export const equationOfSeries = (result: Drawn, { column }: SeriesFit, panel: Panel, t: Messages) =>
  equationOf({ ...result, selection: { ...result.selection, y: column } }, panel, t);

/** Counted from the same x in every series, so that they can be compared. An error is null where there is none to give. */
export function parametersOf(result: Drawn, { summary, equation }: Panel, t: Messages) {
  const { coefficients, standardErrors, isExact, origin } = summary;
  const values = equation.origin === origin ? equation.coefficients.map(({ value }) => value) : coefficients;
  const names = isLine(result) ? [t.report.intercept, t.summary.slope].slice(-values.length) : summary.names;
  return names.map((name, index) => {
    const value = values[index] ?? Number.NaN;
    const error = (isExact && result.selection.weighting !== 'errors' ? null : standardErrors[index]) || null;
    return { name, value, error, text: error ? withError(value, error) : quantity(value) };
  });
}

/** What the equations' letters and the parameters' names stand for. */
export function notesOn(result: Drawn, all: SeriesFit[], t: Messages): string[] {
  const fitted = all.flatMap((series) => (series.panel ? { series, panel: series.panel } : []));
  const notes = fitted.flatMap(({ series, panel }) => {
    const { form, notes } = equationOfSeries(result, series, panel, t);
    const { origin } = panel.summary;
    const isAsPrinted = panel.equation.origin === origin;
    const from = () => t.series.countedFrom(printValue(scaleIn(result, result.selection.x[0]), origin));
    const own = [isAsPrinted ? !isLine(result) && form : from(), ...notes];
    return own.filter((note) => typeof note === 'string');
  });
  return [...new Set(notes)];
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
    if (!panel) return [];
    const parameters = parametersOf(result, panel, t).map(({ name, text }) => `${name} = ${text}`);
    const { r2, n } = panel.summary;
    const equation = `${name}: ${equationOfSeries(result, series, panel, t).text}`;
    return [equation, ...parameters, `R² = ${score(r2)}`, `n = ${count(n)}`].join(gap);
  });
  return { lines, notes: [...notesOn(result, drawn, t), t.series.plusMinus, comparisonOf(result, t)].filter(Boolean) };
}
