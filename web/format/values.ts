import type { Format, Table } from '../engine/table-types';
import { clockTime, isoDate, secondsPerDay, withoutYear } from './dates';
import { extentOf } from './extent';
import { digitsFor, quantity } from './numbers';

/** What it takes to write a column's values as the table did, and to read them back. */
export interface Scale extends Format {
  first: number;
  /** A value in the middle of the column, which settles what a typed time or day means. */
  middle: number;
  /** Where times run on: the lines at which their clock starts again. */
  restarts: number[];
  /** Whether they all lie within one turn of that clock. */
  isOneTurn: boolean;
}

export const plainScale: Scale = {
  kind: 'number',
  decimal: 'point',
  unit: '',
  turn: 0,
  dateOrder: 'ymd',
  dateStyle: 'full',
  sheetRow: 0,
  sheetColumn: 0,
  first: 0,
  middle: 0,
  restarts: [],
  isOneTurn: false,
};

/** The seconds in one unit of a column of dates or times; 0 for any other. An a:bb counts as hours. */
export const secondsIn = ({ kind, unit }: Format) =>
  kind === 'date' ? secondsPerDay : unit === ':s' ? 1 : unit === ':' ? 3600 : 0;

/** How often a clock that runs on has started again by this value. A twelve-hour clock does so at 1:00. */
export const turnsBy = (format: Format, value: number) =>
  Math.floor(
    (Math.round(value * secondsIn(format) * 1000) / 1000 - (format.turn === secondsPerDay / 2 ? 3600 : 0)) /
      format.turn,
  );

export function scaleOf({ columns, formats, sourceLines }: Table, column: number): Scale {
  const [format, values] = [formats[column], columns[column]?.values];
  if (!format || !(values instanceof Float64Array)) return { ...plainScale, ...format };
  const first = values.find((value) => !Number.isNaN(value)) ?? 0;
  const stride = Math.ceil(values.length / 100);
  const sample = Array.from({ length: 100 }, (_, index) => values[index * stride] ?? Number.NaN);
  const { min, max } = extentOf([first, ...sample, values.at(-1) ?? first]);
  const restarts: number[] = [];
  for (let row = 0, turns = turnsBy(format, first); format.turn > 0 && row < values.length; row++) {
    const now = turnsBy(format, values[row] as number);
    if (Math.abs(now - turns) > 0) restarts.push(sourceLines[row] ?? 0);
    if (!Number.isNaN(now)) turns = now;
  }
  return {
    ...format,
    first,
    middle: min / 2 + max / 2,
    restarts,
    isOneTurn: (max - min) * secondsIn(format) < format.turn,
  };
}

/** A date or a time as text. Empty for a column of plain numbers. */
export function printTime(scale: Scale, value: number, wantsSeconds = scale.unit === ':s'): string {
  if (scale.kind === 'date') return scale.dateStyle === 'yearless' ? withoutYear(isoDate(value)) : isoDate(value);
  const unit = secondsIn(scale);
  if (unit === 0) return '';
  // Near the data, 0:10 needs no day. Further off, the hours count on.
  const isNear =
    scale.turn === secondsPerDay && scale.isOneTurn && Math.abs(value - scale.middle) * unit < secondsPerDay / 2;
  return clockTime(value * unit - (isNear ? turnsBy(scale, value) * secondsPerDay : 0), wantsSeconds);
}

/** A value in full, with this decimal mark. */
export const printValue = (scale: Scale, value: number, decimal: Format['decimal'] = 'point') =>
  (printTime(scale, value) || String(value)).replace('.', decimal === 'comma' ? ',' : '.');

/** A value with the digits that tell it from others `resolution` away, or with six where that is not known. */
export function printNear(scale: Scale, value: number, resolution = 0, least = 4): string {
  const unit = secondsIn(scale);
  const steps = [...(scale.kind === 'date' ? [secondsPerDay] : []), ...(scale.unit === ':s' ? [] : [60]), 1, 0.1, 0.01];
  const step = resolution > 0 ? (steps.find((seconds) => seconds <= 25 * resolution * unit) ?? 0.001) : 0.001;
  const time = unit > 0 && printTime(scale, (Math.round((value * unit) / step) * step) / unit);
  return time || quantity(value, resolution > 0 ? Math.min(digitsFor(value, resolution, least), 15) : 6);
}

/** Prints an estimate and its bounds with the digits that show the width between those. */
export function printerWithin(lower: number | null, upper: number | null, scale: Scale, least?: number) {
  const width = (upper ?? Number.NaN) - (lower ?? Number.NaN);
  return (value: number | null) =>
    value === null ? quantity(value) : printNear(scale, value, Number.isFinite(width) ? width / 50 : 0, least);
}
