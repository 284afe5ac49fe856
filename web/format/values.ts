import type { Format, Table, TableNote } from '../engine/table-types';
import { clockTime, isoDate, millisecondsPerDay, secondsPerDay, withoutYear, yearOf } from './dates';
import { extentOf } from './extent';
import { digitsFor, quantity } from './numbers';

/** What it takes to write a column's values as the table did, and to read them back. */
export interface Scale extends Format {
  first: number;
  /** A value in the middle of the column, which settles what a typed time or day means. */
  middle: number;
  /** Where times run on: the lines at which their clock starts again, or at which days with no year pass New Year. */
  restarts: number[];
  /** Whether they all lie within one turn of that clock. */
  isOneTurn: boolean;
  /** Where 45:00 was read as minutes beside 1:00:00: how to tell such cells in a spreadsheet. */
  minutes?: Extract<TableNote, { code: 'times_in_minutes' }>;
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

export function scaleOf({ columns, formats, sourceLines, notes }: Table, column: number): Scale {
  const [format, values] = [formats[column], columns[column]?.values];
  if (!format || !(values instanceof Float64Array)) return { ...plainScale, ...format };
  const first = values.find((value) => !Number.isNaN(value)) ?? 0;
  const stride = Math.ceil(values.length / 100);
  const sample = Array.from({ length: 100 }, (_, index) => values[index * stride] ?? Number.NaN);
  const { min, max } = extentOf([first, ...sample, values.at(-1) ?? first]);
  const restarts: number[] = [];
  const isYearless = format.dateStyle === 'yearless';
  const turnOf = (value: number) => (isYearless ? yearOf(value) : turnsBy(format, value));
  for (let row = 0, turns = turnOf(first); (isYearless || format.turn > 0) && row < values.length; row++) {
    const now = turnOf(values[row] as number);
    if (Math.abs(now - turns) > 0) restarts.push(sourceLines[row] ?? 0);
    if (!Number.isNaN(now)) turns = now;
  }
  const minutes = notes.filter((note) => note.code === 'times_in_minutes').find((note) => note.column === column);
  return {
    ...format,
    ...(minutes && { minutes }),
    first,
    middle: min / 2 + max / 2,
    restarts,
    isOneTurn: isYearless ? max - min < 364 : (max - min) * secondsIn(format) < format.turn,
  };
}

/** The years of a column that has none are made up, so a date typed for it moves to the year that brings it nearest. */
export function inYearsOf({ dateStyle, middle }: Scale, value: number): number {
  if (dateStyle !== 'yearless') return value;
  const date = new Date(Math.round(value * millisecondsPerDay));
  return date.setUTCFullYear(date.getUTCFullYear() + Math.round((middle - value) / 365.2425)) / millisecondsPerDay;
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
