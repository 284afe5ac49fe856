// The main chart as the reader has dressed it: its title, its labels and the limits of its axes.
import { limited, limitsOf, showsGraph } from '../../analysis/limits';
import type { Curve } from '../../analysis/types';
import { holdingBars } from '../../charts/error-bars';
import { type Axis, axisFor, type ChartSpec, isOnChart, type Line, type Points, type Series } from '../../charts/spec';
import { extentOf } from '../../format/extent';
import type { Messages } from '../../i18n';
import type { Drawn } from '../page';
import { chartPoints, sharesChart } from '../series/chart';
import { lineList } from './omissions';

type Frame = Pick<ChartSpec, 'x' | 'y' | 'title' | 'isEditable'>;

/** An axis makes room for an intercept or an end of the curve up to this many of its own lengths away. */
const furthestReach = 10;

export const canLogY = ({ selection, scatter }: Drawn, y: Axis) =>
  selection.hasOneX && !y.time && scatter.points.some((point) => point.y > 0);

function logAxis({ title }: Axis, result: Drawn): Axis {
  const logs = chartPoints(result)
    .filter(({ y }) => y > 0)
    .map(({ y }) => Math.log(y));
  const { min, max } = axisFor(title, logs, 'number', 0.08);
  return { title, kind: 'log', min: Math.exp(min), max: Math.exp(max) };
}

/** The y axis, widened to show where the curve meets x = 0 and the two ends of the x axis. */
function holdingCurve(y: Axis, x: Axis, curve: Curve): Axis {
  const [place, back] = y.kind === 'log' ? [Math.log, Math.exp] : [Number, Number];
  const [from, to] = [place(y.min), place(y.max)];
  const shown = Array.from(curve.x.keys()).filter((i) => (curve.x[i] ?? 0) >= x.min && (curve.x[i] ?? 0) <= x.max);
  const heights = shown
    .filter((i, order) => order === 0 || order === shown.length - 1 || curve.x[i] === 0)
    .map((i) => place(curve.y[i] ?? Number.NaN))
    .filter((height) => Math.max(from - height, height - to) < furthestReach * (to - from));
  if (heights.every((height) => height >= from && height <= to)) return y;
  const { min, max } = axisFor('', [from, to, ...heights], 'number', 0.04);
  return { ...y, min: back(min), max: back(max) };
}

function dressed(axis: Axis, along: 'x' | 'y', { settings }: Drawn): Axis {
  const isLog = axis.kind === 'log';
  const { limits } = limitsOf(settings, along, isLog);
  const title = settings[`${along}Label`].trim() || axis.title;
  const hasZero = axis.hasZero && (limits?.min ?? null) === null;
  // The place of 0 on a log axis is its very end.
  const range = limits && { ...limited(axis, limits, isLog, 0.02), ...(hasZero && { min: axis.min }) };
  return { ...axis, ...(range && range.min < range.max && range), title, hasZero };
}

/** Axes that hold the points' error bars and, in the views that show the graph, follow the reader's choices. */
export function frameOf(result: Drawn, own: Pick<ChartSpec, 'x' | 'y'>, points: Series[]): Frame {
  const { settings } = result;
  const wide = holdingBars(own.x, 'x', points);
  if (!showsGraph(settings)) return { x: wide, y: holdingBars(own.y, 'y', points) };
  const x = dressed(wide, 'x', result);
  const tall = holdingBars(settings.logY && canLogY(result, own.y) ? logAxis(own.y, result) : own.y, 'y', points);
  const fits = sharesChart(result) ? (result.series ?? []).map(({ panel }) => panel) : [result.fit];
  const curves = result.scatter.xLimits ? fits.flatMap((fit) => fit?.curve ?? []) : [];
  const y = dressed(
    curves.reduce((axis, curve) => holdingCurve(axis, x, curve), tall),
    'y',
    result,
  );
  return { x, y, title: settings.chartTitle.trim(), isEditable: true };
}

/** The chart without the points that it cannot place, and with its curves dashed beyond their data. */
export function withinLimits(spec: ChartSpec, { scatter }: Drawn): ChartSpec {
  const points = spec.series.filter((series) => series.kind === 'points');
  function dataUnder({ tone }: Series) {
    const own = points.filter((series) => series.tone === (tone === 'fit' ? 'point' : tone));
    return own.length > 0 ? extentOf(own.flatMap(({ marks }) => marks.map(({ x }) => x))) : undefined;
  }
  const series = spec.series.map((one): Series => {
    if (one.kind === 'points') return { ...one, marks: one.marks.filter((mark) => isOnChart(spec, mark)) };
    return one.kind === 'line' && scatter.xLimits && one.tone !== 'muted'
      ? { ...one, solid: one.solid ?? dataUnder(one) }
      : one;
  });
  return { ...spec, series };
}

/** For a picture, whose reader did not set the limits. */
export function dashedNote(spec: ChartSpec, t: Messages): string[] {
  const isDashed = ({ solid, marks }: Line) =>
    solid && marks.some((mark) => (mark.x < solid.min || mark.x > solid.max) && isOnChart(spec, mark));
  return spec.series.some((series) => series.kind === 'line' && isDashed(series)) ? [t.graph.dashed] : [];
}

/** Sentences on the points that are off the chart. */
export function offChartNotes(spec: ChartSpec, { scatter }: Drawn, t: Messages): string[] {
  const off = spec.series
    .filter((series): series is Points => series.kind === 'points' && series.tone !== 'yours')
    .flatMap(({ marks }) => marks.filter((mark) => !isOnChart(spec, mark)));
  const { training, test, excluded } = scatter.counts;
  const isSample = scatter.points.length < training + test + excluded;
  const notes = (['outside', 'notPositive'] as const).flatMap((reason) => {
    const marks = off.filter(({ y }) => (spec.y.kind === 'log' && y <= 0) === (reason === 'notPositive'));
    const lines = [...new Set(marks.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b);
    const where = isSample || lines.length === 0 ? null : lineList(lines.slice(0, 8), lines.length, t);
    return marks.length > 0 ? t.graph.offChart[reason](isSample ? null : marks.length, where) : [];
  });
  return notes.length > 0 ? [t.sentences(...notes, t.graph.fitUnchanged)] : [];
}

/** Sentences on the choices that the axes could not follow. */
export function axisFaults(spec: ChartSpec, { settings }: Drawn, t: Messages): string[] {
  const faults = (['x', 'y'] as const).flatMap((along) => {
    const { fault } = limitsOf(settings, along, spec[along].kind === 'log');
    return fault ? t.graph.faults[fault](along) : [];
  });
  return settings.logY && spec.y.kind !== 'log' ? [...faults, t.graph.faults.noLogY] : faults;
}
