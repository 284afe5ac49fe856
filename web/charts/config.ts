import type { ChartDataset, ChartOptions, LegendItem, Scale } from 'chart.js';
import type { Scene } from './layers';
import { faded, type Palette } from './palette';
import { pointStyle } from './points';
import type { Axis, Line, Series } from './spec';
import { longestLabel, type Tick, ticksOf } from './ticks';

export type Dataset = ChartDataset<'scatter'>;

function lineDataset({ marks, tone, dash = [], width = 2.5, shape }: Line, palette: Palette): Dataset {
  return {
    data: marks,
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
export function datasetsOf({ spec, palette }: Scene): Dataset[] {
  return spec.series.flatMap((series) => (series.kind === 'line' ? lineDataset(series, palette) : [])).reverse();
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

function scaleOf(axis: Axis, ticks: Tick[], palette: Palette, gutter = 0) {
  const font = { family: palette.font, size: 12 };
  return {
    type: axis.kind === 'log' ? 'logarithmic' : 'linear',
    min: axis.min,
    max: axis.max,
    title: { display: axis.title !== '', text: axis.title, color: palette.text, font, padding: 2 },
    grid: { color: palette.grid, tickLength: 5 },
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

/** `heading` is the lines above an exported picture. */
export function optionsOf(
  { spec, palette }: Scene,
  width: number,
  height: number,
  heading: string[] = [],
): ChartOptions<'scatter'> {
  const labelWidth = 18 + 7.5 * longestLabel(ticksOf(spec.x, 8));
  const spacing = spec.x.kind === 'integer' ? 18 : Math.max(labelWidth, width < 250 ? 0 : 48);
  const xTicks = ticksOf(spec.x, Math.max((width - (width < 250 ? 30 : 70)) / spacing, 2));
  const yTicks = spec.square ? xTicks : ticksOf(spec.y, Math.max(height / 34, 3.5));
  const font = { family: palette.font, size: 12 };
  const named = spec.series.filter(
    (series) => series.label && ('spans' in series ? series.spans : series.marks).length > 0,
  );
  // Points of only one kind need no key.
  const pointKinds = named.filter(({ kind }) => kind === 'points');
  const labelled = named.filter(
    (series) => pointKinds.length > 1 || series !== pointKinds[0] || series.tone !== 'point',
  );
  return {
    layout: { autoPadding: false, padding: heading.length > 0 ? 16 : { top: 4, right: 12 } },
    scales: { x: scaleOf(spec.x, xTicks, palette), y: scaleOf(spec.y, yTicks, palette, spec.gutter) },
    plugins: {
      title: {
        display: heading.length > 0,
        text: heading,
        align: 'start',
        color: palette.text,
        font: { ...font, size: 14, weight: 'normal', lineHeight: 1.5 },
        padding: { top: 0, bottom: 10 },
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
