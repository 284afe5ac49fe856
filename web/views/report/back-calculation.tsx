import { axisFor, type ChartSpec, isPicked, level } from '../../charts/spec';
import { noValue, quantity, signedPercent } from '../../format/numbers';
import { pickedIn } from '../../state/point-actions';
import { columnName, usePage } from '../page';
import { Figure } from '../parts/figure';
import { xAxisOf } from '../parts/scatter';
import { standardsOf } from '../parts/standards';
import { type Cell, cell, Table } from '../parts/table';
import { FoldedSection, LineButton, type Reported } from './section';

const mostRows = 200;

/** Each standard read back through the curve. It opens by itself for data that spans a calibration's range. */
export function BackCalculation({ result }: { result: Reported }) {
  const page = usePage();
  const { t } = page;
  const standards = standardsOf(result, t);
  if (!standards) return null;
  const { points, known, worst, xRange, isWide, sentence } = standards;
  const x = xAxisOf(result, t, { xRange, positiveMin: xRange.min, logX: isWide });
  const marks = known.map((point) => ({
    row: point.row,
    column: point.column,
    line: point.line,
    x: point.x,
    y: point.error,
    note: point === worst ? signedPercent(point.error) : undefined,
    isNoteBelow: point.error < 0,
  }));
  const spec: ChartSpec = {
    x,
    y: axisFor(t.report.relativeError, [0.05, -0.05, ...marks.map(({ y }) => y)], 'percent', 0.15),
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
  return (
    <FoldedSection class="read-back" title={t.report.backCalculation} open={standards.looksLikeCalibration}>
      <p>{sentence}</p>
      <div class="pair">
        <Figure spec={spec} size="medium" name={t.report.relativeError} summary={sentence} />
        <Table
          name={t.report.backCalculation}
          header={[
            t.data.line,
            columnName(result, result.selection.x[0] ?? 0, t),
            t.report.readBack,
            t.report.relativeError,
          ]}
          rows={rows}
          current={listed.findIndex((point) => isPicked(point, pickedIn(page)))}
        />
      </div>
      {known.length < points.length && <p class="hint">{t.report.noReadBack}</p>}
      {points.length < result.scatter.counts.training && <p class="hint">{t.calibration.onlyDrawn}</p>}
      {points.length > mostRows && <p class="hint">{t.chart.firstRows(mostRows)}</p>}
    </FoldedSection>
  );
}
