// The lines below an exported picture of a fit.
import { gap } from '../../charts/wrap';
import { count, quantity, score, withError } from '../../format/numbers';
import type { Messages } from '../../i18n';
import type { Result, Store } from '../../state/store';
import { type Drawn, has, isLine } from '../page';
import { drawsMeans, sharesChart } from '../series/chart';
import { seriesName } from '../series/names';
import { captionOfSeries } from '../series/text';
import { equationOf, type FittedResult } from './equation-text';

/** Of the coefficients as they are printed. Only the Report works out those of an equation in (x − origin). */
async function standardErrorsOf({ fit, report, settings }: FittedResult, store: Store) {
  if (!fit.isShifted) return fit.summary.standardErrors;
  const known = report ?? (await store.client.analyse({ ...settings, view: 'report' })).report;
  return known?.uncertainty.standardErrors ?? [];
}

async function parameterLines(result: FittedResult, store: Store, t: Messages): Promise<string[]> {
  const { summary, equation, isShifted } = result.fit;
  const errors =
    summary.isExact && result.selection.weighting !== 'errors' ? [] : await standardErrorsOf(result, store);
  if (!errors.some(Boolean)) return [];
  const isAsPrinted = isShifted || equation.origin === summary.origin;
  const values = isAsPrinted ? equation.coefficients.map(({ value }) => value) : summary.coefficients;
  const isPlainLine = isLine(result) && !isShifted;
  const names = isPlainLine ? [t.report.intercept, t.summary.slope].slice(-values.length) : summary.names;
  const fixed = new Map('formula' in result.fit.model ? result.settings.fixed : []);
  const parts = names.map((name, index) => {
    const [value = Number.NaN, error] = [values[index], errors[index]];
    if (fixed.has(name)) return `${name} = ${t.formula.fixedAt(quantity(value, 15))}`;
    return `${name} = ${error ? withError(value, error) : quantity(value)}`;
  });
  const form = isPlainLine || !isAsPrinted ? [] : [equationOf(result, result.fit, t).form];
  return [[...form, ...parts].join(gap)];
}

/** The equation, its parameters with their uncertainties, and R², with the notes that say how to read them. */
async function captionOfFit(result: Drawn, store: Store, t: Messages) {
  if (!has(result, 'scores')) return { lines: [], notes: [] };
  const { training, test } = result.scores;
  const { counts } = result.scatter;
  const scores = [
    training && `R² = ${score((result.fit?.summary ?? training).r2)}${gap}n = ${count(counts.training)}`,
    test && t.graph.testScore(score(test.r2), count(counts.test)),
  ];
  const scoreLine = scores.filter(Boolean).join(gap);
  if (!has(result, 'fit')) return { lines: [scoreLine], notes: [] };
  const [equation = '', ...notes] = equationOf(result, result.fit, t).lines;
  const meaning = result.selection.weighting === 'errors' ? t.graph.errorsFromBars : t.graph.standardErrors;
  const parameters = await parameterLines(result, store, t);
  return {
    lines: [equation, ...parameters, scoreLine],
    notes: [...notes, ...parameters.map(() => meaning)],
  };
}

/** `isMain` is for the chart of y against x, which several series may share. Any other chart is of the series on show. */
export async function captionOf(result: Result | null, store: Store, t: Messages, isMain: boolean) {
  if (!result || !has(result, 'table', 'selection', 'scatter')) return { lines: [], notes: [] };
  const isShared = isMain && sharesChart(result);
  const { lines, notes } = isShared ? captionOfSeries(result, t) : await captionOfFit(result, store, t);
  const { groups, y } = result.selection;
  const name = isShared ? '' : seriesName(result, { level: groups?.level ?? '', column: y }, t);
  return {
    lines: name ? [name, ...lines] : lines,
    notes: isMain && drawsMeans(result) ? [...notes, t.series.aboutMeans] : notes,
  };
}
