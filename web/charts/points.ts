import type { Chart } from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import type { Palette } from './palette';
import type { Marker, Points } from './spec';

export const pointStyle = (shape: Marker = 'circle') =>
  shape === 'down' ? ({ pointStyle: 'triangle', rotation: 180 } as const) : { pointStyle: shape, rotation: 0 };

/** So many points that they are drawn small, and behind the curves that they would hide. */
export const isCrowd = ({ marks }: Points) => marks.length > 300;

/** Chart.js's own shapes without a dataset, whose element for each point would cost a drag its frame rate. */
export function drawPoints({ ctx, scales, chartArea }: Chart, series: Points, palette: Palette) {
  const { marks, tone, shape = 'circle', hollow } = series;
  // A large point would hide a short error bar.
  const isSmall = marks.length > 80 || marks.some(({ xBar, yBar }) => xBar ?? yBar);
  const size = isCrowd(series) ? 1.8 : isSmall ? 3 : marks.length > 30 ? 4 : 5;
  const isOutline = hollow || shape === 'crossRot';
  const style = {
    ...pointStyle(shape),
    radius: series.radius ?? size * (shape === 'circle' ? 1 : 1.3),
    borderWidth: isOutline ? 1.8 : isCrowd(series) ? 0 : 0.8,
  };
  ctx.setLineDash([]);
  ctx.globalAlpha = isCrowd(series) ? 0.5 : 0.85;
  ctx.fillStyle = hollow ? 'transparent' : palette[tone];
  ctx.strokeStyle = isOutline ? palette[tone] : palette.surface;
  ctx.lineWidth = style.borderWidth;
  for (const mark of marks) {
    const x = scales.x?.getPixelForValue(mark.x) ?? 0;
    const y = scales.y?.getPixelForValue(mark.y) ?? 0;
    const isInside =
      x > chartArea.left - 4 && x < chartArea.right + 4 && y > chartArea.top - 4 && y < chartArea.bottom + 4;
    if (isInside) drawPoint(ctx, style, x, y);
  }
}
