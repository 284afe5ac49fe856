import { useMemo } from 'preact/hooks';
import { seriesStyle } from '../../charts/series-styles';
import { count, noValue, score } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { showSeries } from '../../state/series-actions';
import { problemText } from '../notices';
import { type Drawn, usePage, type With } from '../page';
import { equationOf } from '../parts/equation-text';
import { type Cell, cell, Table } from '../parts/table';
import { sharesChart } from './chart';
import { seriesName } from './names';
import { asSeries, comparisonOf, notesOn, parametersOf } from './text';

/** A series' colour and shape, as the chart draws them. */
export function Swatch({ index }: { index: number }) {
  const { tone, shape } = seriesStyle(index);
  return <i class={`swatch-of-series ${shape}`} style={{ color: `var(--${tone})` }} />;
}

type Several = Drawn & With<'series'>;

function cellsOf(result: Several, t: Messages) {
  const { series } = result;
  const parameters = series.map((one) => (one.panel ? parametersOf(asSeries(result, one), one.panel, t) : []));
  const names = [...new Set(parameters.flat().map(({ name }) => name))];
  const rows = series.map((one, index): Cell[] => {
    const { panel, problem } = one;
    const own = asSeries(result, one);
    const heading = cell(seriesName(result, one, t), (name) => (
      <button type="button" class="series-name" aria-pressed={one.isOnShow}>
        {sharesChart(result) && <Swatch index={index} />}
        {name}
      </button>
    ));
    const estimates = names.map((name): Cell => {
      const {
        value = null,
        error = null,
        text = noValue,
      } = parameters[index]?.find((other) => other.name === name) ?? {};
      return { values: [value, error], view: text };
    });
    const outcome = panel ? equationOf(own, panel, t).text : problem && problemText(problem, own, t);
    return [
      heading,
      cell(panel?.summary.r2 ?? null, score),
      panel ? cell(panel.summary.n, count) : null,
      ...estimates,
      cell(outcome, (text) => <span class="series-equation">{text}</span>),
    ];
  });
  const ofParameters = names.map((name) => ({ values: [name, t.series.errorOf(name)], view: name }));
  return { header: [t.series.title, 'R²', 'n', ...ofParameters, t.series.equation], rows };
}

/** Every series' equation, parameters, n and R², and the test of whether they differ. */
export function SeriesTable({ result }: { result: Several }) {
  const { store, t } = usePage();
  const { series } = result;
  // There may be hundreds of rows, and the page is drawn again on every move of the grid's cursor.
  const { header, rows } = useMemo(() => cellsOf(result, t), [result, t]);
  if (!series.some(({ panel }) => panel)) return null;
  const notes = [
    ...notesOn(
      result,
      series.filter(({ scatter }) => scatter),
      t,
    ),
    t.series.plusMinus,
  ];
  const comparison = comparisonOf(result, t);
  return (
    <div class="series-table">
      <Table
        name={t.series.title}
        header={header}
        rows={rows}
        current={series.findIndex(({ isOnShow }) => isOnShow)}
        onPick={(index) => series[index] && showSeries(store, result, series[index])}
      />
      <p class="hint series-notes">
        {notes.map((note) => (
          <span key={note}>{note}</span>
        ))}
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
