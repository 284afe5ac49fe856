import type { Chart } from 'chart.js';
import type { Palette } from './palette';
import { isCrowd } from './points';
import { type Axis, barOf, type ChartSpec, isOnChart, type Points, type Series } from './spec';

/** Half the width of a cap, in pixels. */
const cap = 4;

/** The axis, widened to hold the error bars along it. A log axis cannot hold an end at or below 0. */
export function holdingBars(axis: Axis, along: 'x' | 'y', series: Series[]): Axis {
  const [place, back] = axis.kind === 'log' ? [Math.log, Math.exp] : [Number, Number];
  const ends = series
    .flatMap((one) => (one.kind === 'points' ? one.marks : []))
    .flatMap((mark) => Object.values(barOf(mark, along) ?? {}).map((end) => place(end)))
    .filter(Number.isFinite);
  if (ends.length === 0) return axis;
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const margin = 0.03 * (Math.max(high, place(axis.max)) - Math.min(low, place(axis.min)));
  return {
    ...axis,
    min: axis.hasZero ? axis.min : Math.min(axis.min, back(low - margin)),
    max: Math.max(axis.max, back(high + margin)),
  };
}

/** A bar that runs off the chart stops at the edge with no cap, so that it is not read as ending there. */
export function drawErrorBars({ ctx, scales }: Chart, spec: ChartSpec, series: Points, palette: Palette) {
  ctx.beginPath();
  for (const [along, across] of [
    ['x', 'y'],
    ['y', 'x'],
  ] as const) {
    const { min, max } = spec[along];
    const pixel = (value: number) => scales[along]?.getPixelForValue(Math.min(Math.max(value, min), max)) ?? 0;
    const pair = (length: number, side: number): [number, number] => (along === 'x' ? [length, side] : [side, length]);
    for (const mark of series.marks) {
      const bar = barOf(mark, along);
      if (!bar || !(bar.from < bar.to) || !isOnChart(spec, mark)) continue;
      const side = scales[across]?.getPixelForValue(mark[across]) ?? 0;
      ctx.moveTo(...pair(pixel(bar.from), side));
      ctx.lineTo(...pair(pixel(bar.to), side));
      for (const end of isCrowd(series) ? [] : [bar.from, bar.to]) {
        if (end < min || end > max) continue;
        ctx.moveTo(...pair(pixel(end), side - cap));
        ctx.lineTo(...pair(pixel(end), side + cap));
      }
    }
  }
  ctx.setLineDash([]);
  ctx.globalAlpha = isCrowd(series) ? 0.25 : 0.85;
  ctx.lineWidth = isCrowd(series) ? 0.8 : 1.25;
  ctx.strokeStyle = palette[series.tone];
  ctx.stroke();
}
