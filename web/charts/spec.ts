import { extentOf } from '../format/extent';
import { type Scale, secondsIn } from '../format/values';
import type { SeriesStyle } from './series-styles';

/** A colour by its meaning; each is a custom property of the same name. */
export type Tone = 'point' | 'muted' | 'fit' | 'residual' | 'total' | 'test' | 'yours' | SeriesStyle['tone'];

export interface Position {
  x: number;
  y: number;
}

/** The two ends of an error bar, as values on its axis, the lower first. */
export interface ErrorBar {
  from: number;
  to: number;
}

export interface Mark extends Position {
  xBar?: ErrorBar;
  yBar?: ErrorBar;
  /** The table row behind the mark, and its source line. */
  row?: number;
  /** Its y column, which tells apart the readings of one row. */
  column?: number;
  line?: number;
  /** Drawn beside the mark. */
  note?: string;
  isNoteBelow?: boolean;
}

/** Names the marks of one reading, on every chart. */
export type Picked = Pick<Mark, 'column'> & { row: number };

export const isPicked = ({ row, column }: Partial<Picked>, picked: Picked | null) =>
  picked !== null && row === picked.row && (column ?? picked.column) === picked.column;

export const pickedBy = (mark?: Mark): Picked | null =>
  mark?.row === undefined ? null : { row: mark.row, column: mark.column };

export type Marker = 'circle' | 'triangle' | 'rect' | 'rectRot' | 'crossRot' | 'down';

interface Styled {
  /** For the legend and the table; a series without one is in neither. */
  label?: string;
  tone: Tone;
  dash?: number[];
}

export interface Points extends Styled {
  kind: 'points';
  marks: Mark[];
  shape?: Marker;
  radius?: number;
  hollow?: boolean;
  /** Makes the marks draggable. All calls of one drag have the same `gesture`. */
  move?(mark: Mark, to: Position, gesture: unknown): void;
}

export interface Line extends Styled {
  kind: 'line';
  marks: Position[];
  width?: number;
  /** Beyond these values of x it is an extrapolation, and is dashed. */
  solid?: { min: number; max: number };
  /** Marks each point too. */
  shape?: Marker;
}

/** The area between two curves, or a vertical segment at each x. */
export interface Ranges extends Styled {
  kind: 'band' | 'segments' | 'squares';
  spans: { x: number; from: number; to: number }[];
  /** Pixels to the right, to keep segments at one x apart. */
  offset?: number;
  opacity?: number;
}

export type Series = Points | Line | Ranges;

export interface Axis {
  title: string;
  min: number;
  max: number;
  kind?: 'number' | 'log' | 'integer' | 'percent';
  /** Where the values are dates or times. */
  time?: Scale;
  /** On a log axis, 0 is drawn at `min`. */
  hasZero?: boolean;
  /** A moved point lands on whole numbers, as dates without times do. */
  isWhole?: boolean;
}

/** The texts of a chart that can be edited: its title, and those of its axes. */
export type Label = 'title' | 'x' | 'y';

/** A chart as plain data. Of two series of one kind, the later is drawn on top. */
export interface ChartSpec {
  x: Axis;
  y: Axis;
  series: Series[];
  title?: string;
  /** The reader may set its title, labels and limits. */
  isEditable?: boolean;
  legend?: boolean;
  /** The plotting area is kept square. */
  square?: boolean;
  /** The least width of the y axis, to line charts up. */
  gutter?: number;
}

export const barOf = (mark: Mark, along: 'x' | 'y') => (along === 'x' ? mark.xBar : mark.yBar);

const holds = ({ min, max, hasZero }: Axis, value: number) =>
  (value >= min && value <= max) || (hasZero === true && value === 0);

export const isOnChart = (axes: Pick<ChartSpec, 'x' | 'y'>, { x, y }: Position) => holds(axes.x, x) && holds(axes.y, y);

/** An axis that holds these values with a margin. */
export function axisFor(title: string, values: number[], kind: Axis['kind'] = 'number', margin = 0.06): Axis {
  const { min, max } = extentOf(values);
  const pad = margin * max - margin * min || Math.abs(max) / 10 || 1;
  return { title, kind, min: min - pad, max: max + pad };
}

/** An axis for a column's values. A single date gets a day on each side. */
export function columnAxis(title: string, values: number[], scale: Scale, margin: number): Axis {
  if (secondsIn(scale) === 0) return axisFor(title, values, 'number', margin);
  const { min, max } = extentOf(values);
  return { ...axisFor(title, min < max ? [min, max] : [min - 1, max + 1], 'number', margin), time: scale };
}

export const curveMarks = ({ x, y }: { x: ArrayLike<number>; y: ArrayLike<number> }): Position[] =>
  Array.from(x, (value, index) => ({ x: value, y: y[index] ?? Number.NaN }));

/** A horizontal line across an axis. */
export const level = ({ min, max }: Axis, y: number): Position[] => [
  { x: min, y },
  { x: max, y },
];

/** The line y = x across an axis. */
export const diagonal = ({ min, max }: Axis): Position[] => [
  { x: min, y: min },
  { x: max, y: max },
];
