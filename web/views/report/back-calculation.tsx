import { axisFor, type ChartSpec, extentOf, level } from '../../charts/spec';
import { Role } from '../../engine/fit-types';
import { noValue, quantity, signedPercent } from '../../format/numbers';
import { columnName, hasCurve, isDate, usePage } from '../page';
import { Disclosure } from '../parts/controls';
import { Figure } from '../parts/figure';
import { xAxisOf } from '../parts/scatter';
import { type Cell, cell, Table } from '../parts/table';
import { LineButton, type Reported } from './section';

const mostRows = 200;

/** Each standard read back through the curve. It opens by itself for data that spans a calibration's range. */
export function BackCalculation({ result }: { result: Reported }) {
  const { store, selected, t, shows } = usePage();
  const { scatter, report, selection, settings } = result;
  if (!hasCurve(result) || isDate(result, selection.x[0])) return null;
  const points = scatter.points
    .map((point, index) => ({
      ...point,
      back: report.rows[index]?.backX ?? Number.NaN,
      error: report.rows[index]?.relativeError ?? Number.NaN,
    }))
    .filter(({ role }) => role === Role.training);
  const known = points.filter(({ error }) => Number.isFinite(error));
  const worst = known.reduce(
    (a, b) => (Math.abs(b.error) > Math.abs(a.error) ? b : a),
    known[0] as (typeof known)[number],
  );
  if (!worst) return null;

  const xRange = extentOf(known.map(({ x }) => x));
  const isWide = xRange.min > 0 && xRange.max >= 20 * xRange.min;
  const x = xAxisOf(result, t, { xRange, positiveMin: xRange.min, logX: isWide });
  const marks = known.map((point) => ({
    row: point.row,
    line: point.line,
    x: point.x,
    y: point.error,
    note: point === worst ? signedPercent(point.error) : undefined,
  }));
  const spec: ChartSpec = {
    x,
    y: axisFor(t.report.relativeError, [0.05, -0.05, ...marks.map(({ y }) => y)], 'percent', 0.12),
    series: [
      { kind: 'line', tone: 'fit', width: 1.5, marks: level(x, 0) },
      { kind: 'segments', tone: 'residual', spans: marks.map((mark) => ({ x: mark.x, from: 0, to: mark.y })) },
      { kind: 'points', label: t.chart.data, tone: 'residual', marks },
    ],
  };
  const listed = points.slice(0, mostRows);
  const rows = listed.map((point): Cell[] => [
    cell(point.line, () => <LineButton {...point} />),
    point.x,
    cell(point.back, quantity),
    cell(point.error, (error) =>
      point === worst ? <mark>{signedPercent(error)}</mark> : Number.isFinite(error) ? signedPercent(error) : noValue,
    ),
  ]);
  const sentence = t.report.worstStandard(worst.line, quantity(worst.x, 6), signedPercent(worst.error));
  const looksLikeStandards = isWide && points.length <= 100;
  return (
    <Disclosure class="report-section" open={looksLikeStandards} summary={<h3>{t.report.backCalculation}</h3>}>
      <p>
        {sentence}{' '}
        {isWide && settings.weights === 'none' && scatter.xRange.min > 0 && Math.abs(worst.error) > 0.15 && (
          <>
            {t.report.weightsHelp}{' '}
            {shows('options') && (
              <button type="button" class="link" onClick={() => store.set({ weights: '1/x2' })}>
                {t.report.tryWeights}
              </button>
            )}
          </>
        )}
      </p>
      <div class="pair">
        <Figure spec={spec} size="medium" name={t.report.relativeError} summary={sentence} />
        <Table
          name={t.report.backCalculation}
          header={[t.data.line, columnName(result, selection.x[0] ?? 0, t), t.report.readBack, t.report.relativeError]}
          rows={rows}
          current={listed.findIndex(({ row }) => row === selected)}
        />
      </div>
      {known.length < points.length && <p class="hint">{t.report.noReadBack}</p>}
      {points.length > mostRows && <p class="hint">{t.chart.firstRows(mostRows)}</p>}
    </Disclosure>
  );
}
