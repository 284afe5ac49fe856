import type { Engine } from '../engine';
import { type Predictions, Role } from '../engine/fit-types';
import { plainScale, secondsIn } from '../format/values';
import { traitsOf } from '../settings/models';
import { attempt } from './attempt';
import { limited, limitsOf } from './limits';
import type { Rows } from './rows';
import type { Options, Point, Range, Scatter, Selection } from './types';

/** About this many rows are drawn; the statistics always use them all. */
export const pointLimit = 1500;
const bins = 100;

/** Of the shown rows, or of all. */
export function rangeOf(values: Float64Array, shown?: Uint8Array, above = Number.NEGATIVE_INFINITY): Range {
  let [min, max] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let row = 0; row < values.length; row++) {
    const value = values[row] as number;
    if (shown?.[row] === 0 || !(value > above)) continue;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}

/** The rows with the lowest and highest value in each of some strips across the chart. */
function outline(across: Float64Array, { min, max }: Range, values: Float64Array, shown: Uint8Array, strips: number) {
  const rows = new Int32Array(2 * strips).fill(-1);
  const low = new Float64Array(strips).fill(Number.POSITIVE_INFINITY);
  const high = new Float64Array(strips).fill(Number.NEGATIVE_INFINITY);
  const scale = max > min ? (strips - 0.5) / (max - min) : 0;
  for (let row = 0; row < values.length; row++) {
    if (!shown[row]) continue;
    const strip = (((across[row] as number) - min) * scale) | 0;
    const value = values[row] as number;
    if (value < (low[strip] as number)) {
      low[strip] = value;
      rows[2 * strip] = row;
    }
    if (value > (high[strip] as number)) {
      high[strip] = value;
      rows[2 * strip + 1] = row;
    }
  }
  return rows.filter((row) => row >= 0);
}

/** The rows to draw, in order: all, or an even sample with the extremes of x, y and each of `keep`. */
function sampleRows({ x, y, shown }: Rows, total: number, xRange: Range, keep: Float64Array[]): number[] {
  const rows = new Set<number>();
  const stride = Math.max(total / pointLimit, 1);
  // Each stride gives one row, at a place that follows the golden ratio, so that periodic data shows no false pattern.
  for (let row = 0, seen = 0, next = 0; row < shown.length; row++) {
    if (!shown[row] || seen++ < next) continue;
    rows.add(row);
    next = Math.floor(rows.size * stride + ((rows.size * 0.618034) % 1) * (stride - 1));
  }
  if (stride > 1) {
    for (const row of outline(x, xRange, y, shown, bins)) rows.add(row);
    for (const row of outline(x, xRange, x, shown, 1)) rows.add(row);
    for (const values of keep) for (const row of outline(x, xRange, values, shown, bins / 4)) rows.add(row);
  }
  return [...rows].sort((a, b) => a - b);
}

/** Null where no x has two readings, or there would be more means than can be drawn. */
function meansOf(engine: Engine, { x, y, roles }: Rows) {
  const means = attempt(() => engine.replicates({ x, y, roles }));
  return means && means.x.length <= pointLimit && means.counts.some((count) => count > 1) ? means : null;
}

/** Whether the chart shows every series, and not just the one on show. */
export const showsSeries = ({ view }: Pick<Options, 'view'>) => view === 'fit' || view === 'report';

/** All of the scatter but its points, which are chosen once the fit shows which rows stand out. */
export function survey(engine: Engine, rows: Rows, selection: Selection, options: Options): Scatter {
  const { x, roles, shown, incomplete, unlabelled, withoutBars, table } = rows;
  const tally = new Uint32Array(3);
  for (let row = 0; row < roles.length; row++) (tally[roles[row] as number] as number) += shown[row] as number;
  const xRange = rangeOf(x, shown);
  const format = table.formats[selection.x[0] ?? -1] ?? plainScale;
  const isOverDates = format.kind === 'date';
  const canLogX = selection.hasOneX && xRange.min >= 0 && xRange.max > 0 && !isOverDates;
  const logX = canLogX && (options.logX ?? traitsOf(selection.model).suitsLogX === true);
  const count = (role: number) => tally[role] ?? 0;
  return {
    points: [],
    means: options.means && selection.hasOneX && showsSeries(options) ? meansOf(engine, rows) : null,
    counts: { training: count(Role.training), test: count(Role.test), excluded: count(Role.excluded), incomplete },
    unlabelled,
    withoutBars,
    terms: rows.terms,
    categories: rows.categories,
    xRange,
    isOverDates,
    isOverTime: secondsIn(format) > 0,
    logX,
    canLogX,
    xLimits: limitsOf(options, 'x', logX).limits,
    positiveMin: logX && xRange.min === 0 ? rangeOf(x, shown, 0).min : xRange.min,
  };
}

export function pointsOf(
  rows: Rows,
  { counts, xRange }: Scatter,
  predictions?: Predictions,
  keep: Float64Array[] = [],
): Point[] {
  const { x, y, roles } = rows;
  return sampleRows(rows, counts.training + counts.test + counts.excluded, xRange, keep).map((index) => ({
    index,
    ...rows.cellOf(index),
    key: rows.keyOf(index),
    role: roles[index] ?? Role.training,
    x: x[index] ?? Number.NaN,
    y: y[index] ?? Number.NaN,
    xError: rows.xErrors?.[index] ?? Number.NaN,
    yError: rows.yErrors?.[index] ?? Number.NaN,
    fitted: predictions?.fitted[index] ?? Number.NaN,
    residual: predictions?.residuals[index] ?? Number.NaN,
  }));
}

function evenly({ min, max }: Range, size: number, isLog: boolean): Float64Array {
  const [from, to] = isLog ? [Math.log(min), Math.log(max)] : [min, max];
  const grid = new Float64Array(size).map((_, index) => from + ((to - from) * index) / (size - 1));
  return isLog ? grid.map(Math.exp) : grid;
}

/** Where a curve is evaluated: evenly along the axis, a little past the data at each end, and on to the axis's limits. */
export function gridOf({ xRange: { min, max }, positiveMin, logX, xLimits }: Scatter, size: number): Float64Array {
  const [from, to] = logX ? [Math.log(min > 0 ? min : positiveMin / 10), Math.log(max)] : [min, max];
  const margin = 0.02 * (to - from);
  // Curves of positive x have no value left of 0.
  const start = !logX && from >= 0 && from < margin ? from : from - margin;
  const own = logX ? { min: Math.exp(start), max: Math.exp(to + margin) } : { min: start, max: to + margin };
  const grid = evenly(own, size, logX);
  if (!xLimits) return grid;
  // An end with no limit gets more margin than the page will give its axis.
  const wide = limited(own, xLimits, logX, 0.15);
  const exact = [wide.min, wide.max, min, max, 0].filter((x) => x >= wide.min && x <= wide.max);
  const all = [...grid, ...evenly(wide, size, logX).subarray(1, -1), ...exact];
  return Float64Array.from(new Set(all.filter(Number.isFinite))).sort();
}
