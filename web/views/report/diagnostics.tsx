import { axisFor, type ChartSpec, diagonal, isPicked, level, type Mark } from '../../charts/spec';
import { Role } from '../../engine/fit-types';
import { quantity } from '../../format/numbers';
import { pickedIn, togglePoint } from '../../state/point-actions';
import { usePage } from '../page';
import { Figure } from '../parts/figure';
import { type Cell, cell, Table } from '../parts/table';
import { FoldedSection, LineButton, type Reported } from './section';

const mostListed = 8;

export function Diagnostics({ result }: { result: Reported }) {
  const page = usePage();
  const { store, t } = page;
  const { scatter, report, fit, settings } = result;
  if (fit.summary.isExact || report.quantiles.length === 0) return null;
  const threshold = 4 / fit.summary.n;
  const points = scatter.points
    .map((point, index) => ({
      ...point,
      leverage: report.rows[index]?.leverage ?? 0,
      cook: report.rows[index]?.cooksDistance ?? 0,
    }))
    .filter(({ role }) => role === Role.training);
  // A row with leverage 1 has no Cook's distance, and more influence than any other.
  const rank = ({ cook }: { cook: number }) => (Number.isNaN(cook) ? Number.MAX_VALUE : cook);
  const influential = points
    .filter((point) => rank(point) > threshold)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, mostListed);
  const isAmong = (mark: Mark, most: number) => influential.slice(0, most).some((point) => isPicked(mark, point));

  const dots = (marks: Mark[]): ChartSpec['series'] => [
    { kind: 'points', label: t.chart.data, tone: 'point', marks: marks.filter((mark) => !isAmong(mark, mostListed)) },
    {
      kind: 'points',
      label: t.report.influential,
      tone: 'residual',
      shape: 'rectRot',
      marks: marks
        .filter((mark) => isAmong(mark, mostListed))
        .map((mark) => ({ ...mark, note: isAmong(mark, 3) ? String(mark.line) : undefined })),
    },
  ];
  const normal = axisFor(
    t.report.normalQuantile,
    report.quantiles.map(({ theoretical }) => theoretical),
  );
  const quantiles: ChartSpec = {
    x: normal,
    y: axisFor(
      t.report.standardizedResidual,
      report.quantiles.map(({ sample }) => sample),
      'number',
      0.1,
    ),
    legend: true,
    series: [
      { kind: 'line', label: t.report.normalLine, tone: 'fit', width: 1.5, marks: diagonal(normal) },
      ...dots(report.quantiles.map(({ theoretical, sample, ...origin }) => ({ ...origin, x: theoretical, y: sample }))),
    ],
  };
  const leverage = axisFor(t.report.leverage, [0, ...points.map((point) => point.leverage)]);
  const influence: ChartSpec = {
    x: leverage,
    y: axisFor(t.report.cook, [0, threshold, ...points.map(({ cook }) => cook)], 'number', 0.1),
    legend: true,
    series: [
      { kind: 'line', label: '4/n', tone: 'residual', width: 1.5, dash: [6, 4], marks: level(leverage, threshold) },
      ...dots(
        points
          .filter(({ cook }) => !Number.isNaN(cook))
          .map(({ row, column, line, leverage: x, cook: y }) => ({ row, column, line, x, y })),
      ),
    ],
  };

  const rows = influential.map((point): Cell[] => [
    cell(point.line, () => <LineButton {...point} />),
    point.y,
    cell(point.residual, quantity),
    cell(point.leverage, quantity),
    cell(point.cook, quantity),
    ...(settings.drag
      ? [
          cell('', () => (
            <button type="button" class="link" onClick={() => togglePoint(store, point)}>
              {t.chart.leaveOut}
            </button>
          )),
        ]
      : []),
  ]);
  const header = [
    t.data.line,
    'y',
    t.chart.residual,
    t.report.leverage,
    t.report.cook,
    ...(settings.drag ? [cell('', () => <span class="unseen">{t.chart.leaveOut}</span>)] : []),
  ];
  const sentence = (influential.length > 0 ? t.report.influentialRows : t.report.noInfluentialRows)(
    quantity(threshold, 3),
  );
  return (
    <FoldedSection title={t.report.diagnostics}>
      <div class="pair">
        <Figure
          spec={quantiles}
          size="medium"
          name={t.report.quantilePlot}
          title={t.report.quantilePlot}
          summary={t.report.aboutQuantiles}
        />
        <Figure
          spec={influence}
          size="medium"
          name={t.report.influencePlot}
          title={t.report.influencePlot}
          summary={sentence}
        />
      </div>
      <p>{t.sentences(t.report.aboutQuantiles, sentence)}</p>
      {rows.length > 0 && (
        <Table
          name={t.report.influential}
          header={header}
          rows={rows}
          current={influential.findIndex((point) => isPicked(point, pickedIn(page)))}
        />
      )}
    </FoldedSection>
  );
}
