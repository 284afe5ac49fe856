import type { Panel, Point } from '../../analysis/types';
import type { Axis, Series } from '../../charts/spec';
import { extentOf } from '../../format/extent';
import { score } from '../../format/numbers';
import { type Drawn, usePage } from '../page';
import { equationOf } from './equation-text';
import { Figure } from './figure';
import { curveSeries, pointSeries } from './scatter';

interface Props {
  result: Drawn;
  name: string;
  heading: preact.ComponentChildren;
  x: Axis;
  y: Axis;
  points: Point[];
  panel: Panel | null;
  behind?: Series[];
  isCurrent: boolean;
  onPick(): void;
}

const mostPoints = 400;

/** One of several small charts on the same axes, titled with its R² and adjusted R². */
export function SmallFit({ result, name, heading, x, y, points, panel, behind = [], isCurrent, onPick }: Props) {
  const { t } = usePage();
  // Thinned by the golden ratio, which no pattern in the rows can follow, with the highest and lowest kept.
  const { min, max } = extentOf(points.map((point) => point.y));
  const drawn = points.filter(
    (point, index) => (index * 0.618034) % 1 < mostPoints / points.length || point.y === min || point.y === max,
  );
  const dots = pointSeries(drawn, t, (point) => ({ x: point.x, y: point.y, row: undefined }), {
    radius: drawn.length > 100 ? 1.5 : 2.6,
  });
  const series = [...behind, ...dots, ...(panel?.curve ? [curveSeries(panel.curve, t.chart.fit)] : [])];
  const scores = [
    `R² ${score(panel?.summary.r2 ?? null)}`,
    `${t.stats.adjustedShort} ${score(panel?.summary.adjustedR2 ?? null)}`,
  ];
  return (
    <div class={isCurrent ? 'small-fit current' : 'small-fit'}>
      <Figure
        spec={{ x: { ...x, title: '' }, y: { ...y, title: '' }, series }}
        size="small"
        name={name}
        title={heading}
        summary={scores.join(', ')}
        caption={[name, ...(panel ? equationOf(result, panel, t).lines : []), scores.join(', ')]}
        onPick={onPick}
      />
      <p>
        {scores.map((text) => (
          <span key={text}>{text}</span>
        ))}
      </p>
    </div>
  );
}
