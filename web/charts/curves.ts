import type { Axis, Position } from './spec';

/** A log axis has no place for 0 or less, so what falls that low leaves through the bottom of the chart. */
export const placeable = ({ kind, min, max }: Axis, value: number) =>
  kind === 'log' && value <= 0 ? min * (min / max) : value;

/** Whether a curve leaps across the whole chart on its way to this mark, against its course on both sides, as 1/x does. */
function isPole(marks: Position[], index: number, { min, max }: Axis): boolean {
  const [before = 0, from = 0, to = 0, after = 0] = [-2, -1, 0, 1].map((step) => marks[index + step]?.y ?? Number.NaN);
  const crosses = Math.min(from, to) < min && Math.max(from, to) > max;
  return crosses && (from - before) * (to - from) < 0 && (after - to) * (to - from) < 0;
}

/** A curve's marks as they can be drawn. NaN leaves a gap. */
export const drawable = (marks: Position[], axis: Axis): Position[] =>
  marks.flatMap(({ x, y }, index) => {
    const mark = { x, y: placeable(axis, y) };
    return isPole(marks, index, axis) ? [{ x, y: Number.NaN }, mark] : mark;
  });

/** The unbroken runs of items that have a value. */
export function stretches<Item>(items: Item[], hasValue: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [[]];
  for (const item of items) {
    if (hasValue(item)) runs.at(-1)?.push(item);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}
