import { axisFor, type ChartSpec, level, type Points } from '../../charts/spec';
import { Role } from '../../engine/fit-types';
import { quantity } from '../../format/numbers';
import { usePage } from '../page';
import { Figure } from './figure';
import { barAround, type baseScatter, pointSeries } from './scatter';
import { mainScore, type Scored } from './statistics';

interface Props {
  result: Scored;
  /** The chart above, whose x axis this one shares. */
  base: ReturnType<typeof baseScatter>;
  size: 'strip' | 'medium';
}

export function Residuals({ result, base, size }: Props) {
  const { t } = usePage();
  const { rmse, isExact } = mainScore(result);
  const points = result.scatter.points.filter(({ role }) => role !== Role.excluded);
  const residual = (point: (typeof points)[number]) => (isExact && point.role === Role.training ? 0 : point.residual);
  const { x, gutter } = base.frame;
  const { tone, shape } = base.onShow ?? {};
  const asInSeries = (own: Points): Points => (tone ? { ...own, tone, shape, hollow: own.tone === 'test' } : own);
  const spec: ChartSpec = {
    x: { ...x, title: '' },
    y: axisFor(
      t.chart.residual,
      points.flatMap((point) => [1, -1].map((sign) => sign * (Math.abs(residual(point)) + (point.yError || 0)))),
      'number',
      0.08,
    ),
    gutter,
    series: [
      { kind: 'line', tone: base.onShow?.tone ?? 'fit', width: 1.5, marks: level(x, 0) },
      ...pointSeries(
        points,
        t,
        (point) => ({ x: base.across(point), y: residual(point), yBar: barAround(residual(point), point.yError) }),
        points.length > 300 ? {} : { radius: 3.4 },
      ).map(asInSeries),
    ],
  };
  return (
    <Figure
      spec={spec}
      size={size}
      name={t.chart.residuals}
      title={size === 'medium' && t.chart.residuals}
      summary={t.chart.residualSummary(quantity(rmse))}
    />
  );
}
