import type { Curve, Fitted, Point, Scatter } from '../../analysis/types';
import {
  type Axis,
  axisFor,
  type ChartSpec,
  columnAxis,
  curveMarks,
  diagonal,
  type Mark,
  type Points,
  type Position,
  type Series,
  type Tone,
} from '../../charts/spec';
import { longestLabel, ticksOf } from '../../charts/ticks';
import { Role } from '../../engine/fit-types';
import { percent } from '../../format/numbers';
import { secondsIn } from '../../format/values';
import type { Messages } from '../../i18n';
import { addPoint, canAddPoints, canEditPoints, canMoveX, movePoint } from '../../state/point-actions';
import type { Store } from '../../state/store';
import { columnName, columnNames, type Drawn, hasCurve, scaleIn, yName } from '../page';
import { chartPoints, drawnSeries, meanMarks, sharedCurves, sharedPoints, sharesChart, spanOf } from '../series/chart';
import { frameOf } from './axes';

const originOf = ({ row, column, line }: Point) => ({ row, column, line });

/** The points by role, each role with its own shape as well as its own colour. */
export function pointSeries(
  points: Point[],
  t: Messages,
  place: (point: Point, index: number) => Mark,
  extra: Partial<Points> = {},
): Points[] {
  const marks = points.map((point, index) => ({ ...originOf(point), ...place(point, index) }));
  const inRole = (role: number) =>
    marks.filter(({ x, y }, index) => points[index]?.role === role && Number.isFinite(x) && Number.isFinite(y));
  const test = inRole(Role.test);
  return [
    {
      kind: 'points',
      label: t.chart.excluded,
      tone: 'muted',
      shape: 'crossRot',
      marks: inRole(Role.excluded),
      ...extra,
    },
    { kind: 'points', label: t.chart.test, tone: 'test', shape: 'triangle', marks: test, ...extra },
    {
      kind: 'points',
      label: test.length > 0 ? t.chart.training : t.chart.data,
      tone: 'point',
      marks: inRole(Role.training),
      ...extra,
    },
  ];
}

export function xAxisOf(
  result: Drawn,
  t: Messages,
  scatter: Pick<Scatter, 'xRange' | 'logX' | 'positiveMin'> = result.scatter,
): Axis {
  const [column = 0] = result.selection.x;
  const title = columnName(result, column, t);
  const { xRange, logX, positiveMin } = scatter;
  if (!logX) return columnAxis(title, [xRange.min, xRange.max], scaleIn(result, column), 0.05);
  const hasZero = xRange.min === 0;
  const { min, max } = axisFor(title, [Math.log(positiveMin), Math.log(xRange.max)], 'number', 0.05);
  return { title, kind: 'log', hasZero, min: hasZero ? positiveMin / 10 : Math.exp(min), max: Math.exp(max) };
}

/** Holds the points with their fitted values, and as much of the curves as strays no further than a third of the points' range. */
export function yAxisOf(
  result: Drawn,
  t: Messages,
  points = result.scatter.points,
  curves: ArrayLike<number>[] = [],
): Axis {
  const { y, ys } = result.selection;
  const values = points.flatMap(({ y, fitted, role }) => (role === Role.training ? [y, fitted] : y));
  const { min, max } = axisFor('', values, 'number', 1 / 3);
  const near = curves.flatMap((curve) => Array.from(curve, (value) => Math.min(Math.max(value, min), max)));
  return columnAxis(
    sharesChart(result) ? columnNames(result, ys, t) : yName(result, t),
    [...values, ...near],
    scaleIn(result, y),
    points.length <= 20 ? 0.12 : 0.06,
  );
}

const gutterFor = (axis: Axis) => 30 + 6.5 * Math.max(longestLabel(ticksOf(axis, 8)), 4);

export const curveSeries = (curve: Curve, label?: string): Series => ({
  kind: 'line',
  label,
  tone: 'fit',
  marks: curveMarks(curve),
});

function bandSeries({ x, bands }: NonNullable<Fitted['curve']>, confidence: number, tone: Tone, t: Messages): Series[] {
  const spans = (lower: Float64Array, upper: Float64Array) =>
    Array.from(x, (value, index) => ({ x: value, from: lower[index] ?? 0, to: upper[index] ?? 0 }));
  const level = percent(confidence);
  return [
    {
      kind: 'band',
      label: t.chart.predictionBand(level),
      tone,
      dash: [4, 4],
      opacity: 0.06,
      spans: spans(bands.predictionLower, bands.predictionUpper),
    },
    {
      kind: 'band',
      label: t.chart.confidenceBand(level),
      tone,
      opacity: 0.18,
      spans: spans(bands.confidenceLower, bands.confidenceUpper),
    },
  ];
}

export const barAround = (value: number, error: number) =>
  error > 0 ? { from: value - error, to: value + error } : undefined;

/** A dragged value gets no more digits than a pixel is worth. */
export function snap({ kind, time, min, max, isWhole }: Axis, value: number): number {
  if (kind === 'log') return Number(value.toPrecision(3));
  const steps = !time ? 0 : isWhole ? 1 : time.unit === ':' ? 60 : secondsIn(time);
  if ((max - min) * steps > 1) return Math.round(value * steps) / steps;
  const power = Math.floor(Math.log10((max - min) / 100));
  return Number(`${Math.round(value / 10 ** power)}e${power}`);
}

/** The chart that the Fit, Variation and Report views draw on: y against x or, with no single x, against the predictions. */
export function baseScatter(result: Drawn, t: Messages, store: Store, showsBands = false) {
  const { scatter, fit, settings } = result;
  const isOverX = hasCurve(result) || !result.scores;
  const across = (point: Point) => (isOverX ? point.x : point.fitted);
  const curve = fit?.curve;
  const bands = curve && showsBands ? [curve.bands.predictionLower, curve.bands.predictionUpper] : [];
  const shared = sharesChart(result) ? drawnSeries(result, t) : null;
  const all = chartPoints(result);
  const heights = shared?.map((series) => series.curve?.y ?? []) ?? [curve?.y ?? all.map((point) => point.fitted)];
  const y = yAxisOf(result, t, all, [...heights, ...bands]);
  const x = isOverX
    ? xAxisOf(result, t, shared ? spanOf(all, scatter.logX) : scatter)
    : axisFor(t.chart.predictedOf(y.title), scatter.points.map(across));
  if (result.selection.model === 'predictions') x.title = xAxisOf(result, t).title;

  const movesX = isOverX || result.selection.model === 'predictions';
  x.isWhole = x.time?.kind === 'date' && all.every((point) => Number.isInteger(point.x));
  y.isWhole = y.time?.kind === 'date' && all.every((point) => Number.isInteger(point.y));
  const snapped = (at: Position) => ({ x: snap(axes.x, at.x), y: snap(axes.y, at.y) });
  const move: Points['move'] = (mark, to, gesture) => {
    const at = snapped(to);
    movePoint(
      store,
      { row: mark.row ?? 0, column: mark.column },
      { x: movesX && canMoveX(result) && to.x !== mark.x ? at.x : undefined, y: to.y !== mark.y ? at.y : undefined },
      gesture,
    );
  };
  const add = canAddPoints(result) && movesX ? (at: Position) => void addPoint(store, snapped(at)) : undefined;

  const markOf = (point: Point) => ({
    ...originOf(point),
    x: across(point),
    y: point.y,
    xBar: isOverX ? barAround(point.x, point.xError) : undefined,
    yBar: barAround(point.y, point.yError),
  });
  const movable = canEditPoints(result) ? { move } : {};
  const { means } = scatter;
  const singles = means ? all.filter(({ role }) => role !== Role.training) : all;
  const points: Points[] = shared
    ? sharedPoints(shared, t, markOf, movable)
    : [
        ...pointSeries(singles, t, markOf, movable),
        { kind: 'points', label: t.series.mean, tone: 'point', marks: means ? meanMarks(means) : [] },
      ];
  const axes = frameOf(result, { x, y }, points);

  const last = result.lastFit?.curve;
  const dimmed: Series[] = last
    ? [{ kind: 'line', label: t.formula.lastCurve, tone: 'muted', width: 1.5, dash: [3, 5], marks: curveMarks(last) }]
    : [];
  const onShow = shared?.find(({ isOnShow }) => isOnShow);
  const ranges = curve && showsBands ? bandSeries(curve, settings.confidence, onShow?.tone ?? 'fit', t) : [];
  const curves: Series[] = shared
    ? [...sharedCurves(shared), ...dimmed]
    : curve
      ? [curveSeries(curve, t.chart.fit)]
      : isOverX
        ? dimmed
        : [{ kind: 'line', label: t.chart.diagonal, tone: 'fit', marks: diagonal(axes.x) }];
  const { test, excluded } = scatter.counts;
  const frame: Omit<ChartSpec, 'series'> = {
    ...axes,
    gutter: gutterFor(axes.y),
    legend: shared !== null || test + excluded > 0 || bands.length + dimmed.length > 0 || !isOverX,
  };
  return { frame, series: [...ranges, ...curves, ...points], across, add, onShow };
}
