import { seriesStyle } from '../../charts/series-styles';
import { count, noValue, score } from '../../format/numbers';
import { showSeries } from '../../state/series-actions';
import { problemText } from '../notices';
import { type Drawn, usePage, type With } from '../page';
import { type Cell, cell, Table } from '../parts/table';
import { sharesChart } from './chart';
import { seriesName } from './names';
import { comparisonOf, equationOfSeries, notesOn, parametersOf } from './text';

/** A series' colour and shape, as the chart draws them. */
export function Swatch({ index }: { index: number }) {
  const { tone, shape } = seriesStyle(index);
  return <i class={`swatch-of-series ${shape}`} style={{ color: `var(--${tone})` }} />;
}

/** Every series' equation, parameters, n and R², and the test of whether they differ. */
export function SeriesTable({ result }: { result: Drawn & With<'series'> }) {
  const { store, t } = usePage();
  const { series } = result;
  const first = series.find(({ panel }) => panel)?.panel;
  if (!first) return null;
  const names = parametersOf(result, first, t).map(({ name }) => name);
  const rows = series.map((one, index): Cell[] => {
    const name = seriesName(result, one, t);
    const heading = cell(name, () => (
      <button type="button" class="series-name" aria-pressed={one.isOnShow}>
        {sharesChart(result) && <Swatch index={index} />}
        {name}
      </button>
    ));
    const { panel, problem } = one;
    if (!panel) {
      const why = cell(problem && problemText(problem, result, t), (text) => (
        <span class="series-problem">{text}</span>
      ));
      return [heading, null, null, ...names.map((): Cell => ({ values: [null, null], view: noValue })), why];
    }
    return [
      heading,
      cell(panel.summary.r2, score),
      cell(panel.summary.n, count),
      ...parametersOf(result, panel, t).map(({ value, error, text }) => ({ values: [value, error], view: text })),
      cell(equationOfSeries(result, one, panel, t).text, (text) => <span class="series-equation">{text}</span>),
    ];
  });
  const header = names.map((name) => ({ values: [name, t.series.errorOf(name)], view: name }));
  const comparison = comparisonOf(result, t);
  return (
    <div class="series-table">
      <Table
        name={t.series.title}
        header={[t.series.title, 'R²', 'n', ...header, t.series.equation]}
        rows={rows}
        current={series.findIndex(({ isOnShow }) => isOnShow)}
        onPick={(index) => series[index] && showSeries(store, result, series[index])}
      />
      <p class="hint">
        {[
          ...notesOn(
            result,
            series.filter(({ scatter }) => scatter),
            t,
          ),
          t.series.plusMinus,
        ].join(' · ')}
      </p>
      {comparison && (
        <p class="series-test">
          <span data-stat="comparison">{comparison}</span>{' '}
          {result.comparison?.pValue != null && <span class="hint">{t.series.aboutP}</span>}
        </p>
      )}
    </div>
  );
}
