// The limits that the reader gives an axis. The worker runs the curve to them, and the page draws the axis between them.
import { defaults, pick } from '../settings';
import { axisKeys } from '../settings/graph';
import type { Options, Range } from './types';

export interface Limits {
  min: number | null;
  max: number | null;
  includesZero: boolean;
}

/** The views whose chart is handed in. The lessons keep their own axes. */
export const showsGraph = ({ view }: Options) => view === 'fit' || view === 'report';

/** The change that forgets what was chosen for each axis that gets another column. */
export const forgetAxes = (changed: { x: boolean; y: boolean }) => ({
  ...(changed.x && pick(defaults, axisKeys.x)),
  ...(changed.y && pick(defaults, axisKeys.y)),
});

/** The change that sends each axis's label and limits along with its column, when x and y swap. */
export const swapAxes = ({ xLabel, xMin, xMax, xZero, yLabel, yMin, yMax, yZero }: Options) => ({
  xLabel: yLabel,
  xMin: yMin,
  xMax: yMax,
  xZero: yZero,
  yLabel: xLabel,
  yMin: xMin,
  yMax: xMax,
  yZero: xZero,
});

/** The limits that an axis can use, or null if there are none, and why it cannot use the others. */
export function limitsOf(options: Options, along: 'x' | 'y', isLog: boolean) {
  const given = [options[`${along}Min`], options[`${along}Max`]];
  const [min = null, max = null] = given.map((limit) => (isLog && limit !== null && limit <= 0 ? null : limit));
  const isReversed = min !== null && max !== null && !(min < max && Number.isFinite(max - min));
  const includesZero = options[`${along}Zero`] && !isLog;
  const limits: Limits = isReversed ? { min: null, max: null, includesZero } : { min, max, includesZero };
  return {
    limits: showsGraph(options) && (includesZero || (limits.min ?? limits.max) !== null) ? limits : null,
    fault: isReversed ? ('reversed' as const) : min !== given[0] || max !== given[1] ? ('notPositive' as const) : null,
  };
}

/** The range between the limits. An end with no limit holds `own`, with `margin` of the new length to spare. */
export function limited(own: Range, { min, max, includesZero }: Limits, isLog: boolean, margin: number): Range {
  const [place, back] = isLog ? [Math.log, Math.exp] : [Number, Number];
  const low = min ?? (includesZero && own.min >= 0 ? 0 : null);
  const high = max ?? (includesZero && own.max <= 0 ? 0 : null);
  const [from, to] = [place(low ?? own.min), place(high ?? own.max)];
  if (from < to) return { min: low ?? back(from - margin * (to - from)), max: high ?? back(to + margin * (to - from)) };
  // A lone limit lies beyond all the data, so the other end follows it.
  const length = Math.max(place(own.max) - place(own.min), Math.abs(from - to)) || 1;
  return min === null ? { min: back(to - length), max: high ?? own.max } : { min, max: back(from + length) };
}
