import type { ChartDataset, ChartOptions, LegendItem, Scale, ScriptableLineSegmentContext } from 'chart.js';
import { drawable } from './curves';
import type { Scene } from './layers';
import { faded, type Palette } from './palette';
import { pointStyle } from './points';
import type { Axis, Line, Series } from './spec';
import { longestLabel, type Tick, ticksOf } from './ticks';
import { wrap } from './wrap';

export type Dataset = ChartDataset<'scatter'>;

const extrapolationDash = [5, 4];

function lineDataset(line: Line, { spec, palette, isOnPaper }: Scene): Dataset {
  const { marks, tone, dash = [], width = isOnPaper ? 1.6 : 2.5, shape, solid } = line;
  const data = drawable(marks, spec.y);
  const isBeyond = ({ p0DataIndex, p1DataIndex }: ScriptableLineSegmentContext) =>
    solid && ((data[p1DataIndex]?.x ?? 0) <= solid.min || (data[p0DataIndex]?.x ?? 0) >= solid.max);
  return {
    data,
    segment: solid && {
      borderDash: (piece: ScriptableLineSegmentContext) => (isBeyond(piece) ? extrapolationDash : undefined),
    },
    showLine: true,
    ...pointStyle(shape),
    pointRadius: shape ? 4 : 0,
    pointBorderWidth: 0,
    backgroundColor: palette[tone],
    borderColor: palette[tone],
    borderWidth: width,
    borderDash: dash,
    borderJoinStyle: 'round',
    clip: 0,
  } as Dataset;
}

/** The lines. Chart.js draws the first dataset on top. */
export function datasetsOf(scene: Scene): Dataset[] {
  return scene.spec.series.flatMap((series) => (series.kind === 'line' ? lineDataset(series, scene) : [])).reverse();
}

function legendItem(series: Series, palette: Palette): LegendItem {
  const colour = palette[series.tone];
  const isArea = series.kind === 'band' || series.kind === 'squares';
  const shape = 'spans' in series ? undefined : (series.shape ?? (series.kind === 'points' ? 'circle' : undefined));
  return {
    text: series.label ?? '',
    fontColor: palette.text,
    strokeStyle: colour,
    fillStyle: isArea ? faded(colour, 1.6 * (series.opacity ?? 0.12)) : 'hollow' in series ? 'transparent' : colour,
    lineWidth: isArea ? 1 : 2,
    lineDash: shape ? [] : series.dash?.map((length) => length / 2),
    ...(shape
      ? pointStyle(shape)
      : { pointStyle: isArea ? 'rect' : 'line', rotation: series.kind === 'segments' ? 90 : 0 }),
  };
}

function scaleOf(axis: Axis, ticks: Tick[], { palette, isOnPaper }: Scene, length: number, gutter = 0) {
  const font = { family: palette.font, size: 12 };
  return {
    type: axis.kind === 'log' ? 'logarithmic' : 'linear',
    min: axis.min,
    max: axis.max,
    title: {
      display: axis.title !== '',
      text: wrap(axis.title, length, `12px ${palette.font}`, 2),
      color: palette.text,
      font,
      padding: isOnPaper ? 4 : 2,
    },
    grid: { color: palette.grid, tickLength: 5, tickColor: isOnPaper ? palette.text : palette.grid },
    border: { color: palette.grid },
    ticks: {
      color: palette.muted,
      font: { ...font, size: 11 },
      autoSkip: false,
      maxRotation: 0,
      callback: (_: unknown, index: number) => ticks[index]?.label.split('\n'),
    },
    afterBuildTicks(scale: Scale) {
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
    afterFit(scale: Scale) {
      scale.width = Math.max(scale.width, gutter);
    },
  } as const;
}

/** The page sizes the canvas and handles its events, and nothing is animated. */
export function fixedOptions(devicePixelRatio: number): ChartOptions<'scatter'> {
  return { responsive: false, maintainAspectRatio: false, animation: false, events: [], devicePixelRatio };
}

export function optionsOf(scene: Scene, width: number, height: number): ChartOptions<'scatter'> {
  const { spec, palette, isOnPaper } = scene;
  const labelWidth = 18 + 7.5 * longestLabel(ticksOf(spec.x, 8));
  const spacing = spec.x.kind === 'integer' ? 18 : Math.max(labelWidth, width < 250 ? 0 : 48);
  const xTicks = ticksOf(spec.x, Math.max((width - (width < 250 ? 30 : 70)) / spacing, 2));
  const yTicks = spec.square ? xTicks : ticksOf(spec.y, Math.max(height / 34, 3.5));
  const font = { family: palette.font, size: 12 };
  const named = spec.series.filter(
    (series) =>
      series.label &&
      ('spans' in series ? series.spans.some(({ from }) => !Number.isNaN(from)) : series.marks.length > 0),
  );
  // Points of only one kind need no key.
  const pointKinds = named.filter(({ kind }) => kind === 'points');
  const labelled = named.filter(
    (series) => isOnPaper || pointKinds.length > 1 || series !== pointKinds[0] || series.tone !== 'point',
  );
  return {
    layout: {
      autoPadding: false,
      padding: isOnPaper ? { top: 16, right: 28, bottom: 2, left: 14 } : { top: 4, right: 12 },
    },
    scales: {
      x: scaleOf(spec.x, xTicks, scene, width - 70),
      y: scaleOf(spec.y, yTicks, scene, height - 20, spec.gutter),
    },
    plugins: {
      title: {
        display: Boolean(spec.title),
        text: wrap(spec.title ?? '', width - 90, `600 15px ${palette.font}`, 3),
        color: palette.text,
        font: { ...font, size: 15, weight: 600 },
        padding: { top: 2, bottom: 10 },
      },
      legend: {
        display: spec.legend === true,
        position: 'bottom',
        labels: {
          usePointStyle: true,
          boxHeight: 7,
          padding: 10,
          font,
          generateLabels: () => labelled.map((series) => legendItem(series, palette)),
        },
      },
    },
  };
}
