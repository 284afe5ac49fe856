// The reader's line is kept as its two handles: x₁, y₁, x₂, y₂.
import type { Axis, ChartSpec } from '../../charts/spec';
import { digitsFor, quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { printOn } from '../parts/chart-table';
import { snap } from '../parts/scatter';

export type Frame = Pick<ChartSpec, 'x' | 'y'>;
type Ends = readonly number[];

/** How far along the line's visible part the handles stand. */
const handlePlaces = [0.15, 0.85];

/** A line that crosses less of the chart's width than this is too short to take hold of. */
const leastVisibleShare = 0.2;

const slopeOf = ([x1 = 0, y1 = 0, x2 = 1, y2 = 0]: Ends) => (y2 - y1) / (x2 - x1);

export const heightOn = (ends: Ends) => (x: number) => (ends[1] ?? 0) + slopeOf(ends) * (x - (ends[0] ?? 0));

export const flatEnds = (x: Axis, height: number) =>
  handlePlaces.flatMap((share) => [snap(x, x.min + share * (x.max - x.min)), height]);

/** The same ends where both are on the chart. Otherwise they slide along the line or, if it is out of sight, start again. */
export function endsInView<Given extends Ends>(ends: Given, { x, y }: Frame, mean: number): Given | number[] {
  const isOn = ({ min, max }: Axis, value: number) => min <= value && value <= max;
  const isInView = (some: Ends) => some.every((value, index) => isOn(index % 2 === 0 ? x : y, value));
  if (isInView(ends)) return ends;
  const [x1 = 0, y1 = 0] = ends;
  const crossings = [y.min, y.max].map((edge) => x1 + (edge - y1) / slopeOf(ends));
  const [from, to] = [Math.max(x.min, Math.min(...crossings)), Math.min(x.max, Math.max(...crossings))];
  const slid = handlePlaces.map((share) => from + share * (to - from)).flatMap((at) => [at, heightOn(ends)(at)]);
  const isVisible = to - from >= leastVisibleShare * (x.max - x.min);
  return [...(isVisible ? [slid] : []), flatEnds(x, mean)].find(isInView) ?? ends;
}

/** With the digits that place the line to a thousandth of the chart. Dates and times have no plain slope, so get two points. */
export function equationOf(ends: Ends, { x, y }: Frame, t: Messages): string {
  if (x.time || y.time) {
    const [x1 = '', y1 = '', x2 = '', y2 = ''] = ends.map((value, index) => printOn(index % 2 === 0 ? x : y, value));
    return t.variation.yoursThrough(`(${x1}, ${y1})`, `(${x2}, ${y2})`);
  }
  const resolution = (y.max - y.min) / 1000;
  const [slope, intercept] = [slopeOf(ends), heightOn(ends)(0)];
  const slopeText = quantity(slope, digitsFor(slope, resolution / Math.max(-x.min, x.max)));
  const size = Math.abs(intercept) < resolution / 100 ? 0 : Math.abs(intercept);
  return t.variation.yoursIs(
    `y = ${slopeText}x ${intercept < 0 && size > 0 ? '−' : '+'} ${quantity(size, digitsFor(size, resolution))}`,
  );
}
