import type { Chart, Plugin } from 'chart.js';
import { placeable, stretches } from './curves';
import { drawErrorBars } from './error-bars';
import type { Palette } from './palette';
import { drawPoints, isCrowd } from './points';
import type { Axis, ChartSpec, Position, Ranges } from './spec';
import { isPicked, type Picked } from './spec';

/** What is on the canvas. */
export interface Scene {
  spec: ChartSpec;
  palette: Palette;
  selected: Picked | null;
  /** For an exported picture, which has a frame and a full legend. */
  isOnPaper?: boolean;
}

export function pixelOf({ scales }: Chart, { x, y }: Position): Position {
  return { x: scales.x?.getPixelForValue(x) ?? 0, y: scales.y?.getPixelForValue(y) ?? 0 };
}

function drawRanges(chart: Chart, axis: Axis, { kind, spans, dash = [], offset = 0, opacity }: Ranges) {
  const { ctx, chartArea } = chart;
  // A canvas gives up on a path that runs millions of pixels away.
  const heightOf = (y: number) => Math.min(Math.max(pixelOf(chart, { x: 1, y: placeable(axis, y) }).y, -1e4), 1e4);
  const runs = stretches(spans, ({ from, to }) => Number.isFinite(from) && Number.isFinite(to)).map((run) =>
    run.map(({ x, from, to }) => ({ x: pixelOf(chart, { x, y: 1 }).x, y: heightOf(from), end: heightOf(to) })),
  );
  const pixels = runs.flat();
  const isCrowded = kind !== 'band' && pixels.length > 150;
  ctx.setLineDash(isCrowded ? [] : dash);
  ctx.lineWidth = kind === 'segments' && !isCrowded ? 2 : 1;
  ctx.beginPath();
  if (kind === 'band') {
    for (const run of runs) {
      ctx.moveTo(run[0]?.x ?? 0, run[0]?.y ?? 0);
      for (const { x, y } of run) ctx.lineTo(x, y);
      for (const { x, end } of run.reverse()) ctx.lineTo(x, end);
    }
    ctx.globalAlpha = opacity ?? 0.12;
    ctx.fill();
  }
  for (const { x, y, end } of kind === 'segments' ? pixels : []) {
    ctx.moveTo(x + offset, y);
    ctx.lineTo(x + offset, end);
  }
  for (const { x, y, end } of kind === 'squares' ? pixels : []) {
    // A square opens towards the middle, so that it stays on the chart.
    const side = Math.abs(end - y) * (x < chartArea.left + chartArea.width / 2 ? 1 : -1);
    ctx.rect(x, y, side, end - y);
    ctx.globalAlpha = 0.14;
    if (!isCrowded) ctx.fillRect(x, y, side, end - y);
  }
  ctx.globalAlpha = isCrowded ? 0.35 : kind === 'band' ? 0.5 : 0.9;
  ctx.stroke();
}

function drawAnnotations(chart: Chart, { spec, palette, selected }: Scene) {
  const { ctx, chartArea } = chart;
  ctx.font = `600 11px ${palette.font}`;
  ctx.lineJoin = 'round';
  const written: { left: number; right: number; baseline: number }[] = [];
  for (const series of spec.series) {
    for (const mark of series.kind === 'points' ? series.marks : []) {
      if (mark.note === undefined && !isPicked(mark, selected)) continue;
      const { x, y } = pixelOf(chart, mark);
      if (isPicked(mark, selected)) {
        ctx.beginPath();
        ctx.arc(x, y, 9, 0, 2 * Math.PI);
        Object.assign(ctx, { lineWidth: 2, strokeStyle: palette.text }).stroke();
      }
      if (mark.note === undefined) continue;
      const half = ctx.measureText(mark.note).width / 2;
      const left = Math.min(
        Math.max(x - (mark.isNoteBelow ? 6 : half), chartArea.left + 2),
        chartArea.right - 2 * half,
      );
      const gap = (series.kind === 'points' ? (series.radius ?? 7) : 0) + 6;
      const baseline = mark.isNoteBelow || y - gap - 8 < chartArea.top ? y + gap + 8 : y - gap;
      // A note that would run into another is left out, since half a number reads as another number.
      const right = left + 2 * half + 8;
      if (written.some((other) => left < other.right && other.left < right && Math.abs(baseline - other.baseline) < 11))
        continue;
      written.push({ left, right, baseline });
      Object.assign(ctx, { lineWidth: 4, strokeStyle: palette.surface, fillStyle: palette[series.tone] });
      ctx.strokeText(mark.note, left, baseline);
      ctx.fillText(mark.note, left, baseline);
    }
  }
}

/** The lines x = 0 and y = 0 of a graph, on which intercepts are read, and the frame of a picture. */
function drawFrame(chart: Chart, { spec, palette, isOnPaper }: Scene) {
  const { ctx, chartArea } = chart;
  const { left, top, width, height } = chartArea;
  const crossesZero = ({ min, max, time }: Axis) => spec.isEditable && !time && min < 0 && max > 0;
  const origin = pixelOf(chart, { x: 0, y: 0 });
  ctx.save();
  Object.assign(ctx, { fillStyle: palette.muted, strokeStyle: palette.text, lineWidth: 0.8 });
  if (isOnPaper) ctx.strokeRect(left, top, width, height);
  ctx.globalAlpha = 0.5;
  if (crossesZero(spec.x)) ctx.fillRect(origin.x - 0.4, top, 0.8, height);
  if (crossesZero(spec.y)) ctx.fillRect(left, origin.y - 0.4, width, 0.8);
  ctx.restore();
}

/** Draws around Chart.js's lines: bands, segments and squares below them, points and notes above. */
export function layers(scene: () => Scene): Plugin {
  function pointLayer(chart: Chart, crowds: boolean) {
    const { spec, palette } = scene();
    chart.ctx.save();
    const layer = spec.series.filter((series) => series.kind === 'points').filter((one) => isCrowd(one) === crowds);
    for (const series of layer) drawErrorBars(chart, spec, series, palette);
    for (const series of layer) drawPoints(chart, series, palette);
    chart.ctx.restore();
  }
  return {
    id: 'layers',
    beforeDraw({ ctx, width, height }) {
      ctx.fillStyle = scene().palette.surface;
      ctx.fillRect(0, 0, width, height);
    },
    beforeDatasetsDraw(chart) {
      const { ctx, chartArea } = chart;
      const { spec, palette } = scene();
      ctx.save();
      ctx.beginPath();
      ctx.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
      ctx.clip();
      for (const series of spec.series) {
        if (!('spans' in series)) continue;
        ctx.fillStyle = ctx.strokeStyle = palette[series.tone];
        drawRanges(chart, spec.y, series);
      }
      ctx.restore();
      pointLayer(chart, true);
    },
    afterDatasetsDraw(chart) {
      drawFrame(chart, scene());
      pointLayer(chart, false);
      chart.ctx.save();
      drawAnnotations(chart, scene());
      chart.ctx.restore();
    },
  };
}
