import { isoDate, secondsPerDay, yearOf } from './dates';
import { type Scale, secondsIn, turnsBy } from './values';

/*
 * A spreadsheet stores 5% as 0.05, a time as a share of a day, and a date as days from its own first one. These
 * formulas go between that and our values. They avoid functions where they can, since those have a name in each language.
 */

/** A, B, …, Z, AA, … from 1. */
const lettersOf = (column: number): string =>
  (column > 26 ? lettersOf(Math.floor((column - 1) / 26)) : '') + String.fromCharCode(65 + ((column - 1) % 26));

/** A column's first value, as the user's sheet has it. */
export interface SheetColumn {
  scale: Scale;
  row: number;
  column: number;
  /** The variables run along rows, so the formula is filled to the right. */
  isAcross: boolean;
}

export const addressOf = ({ row, column }: SheetColumn) => `${lettersOf(column)}${row}`;

const anchored = ({ row, column, isAcross }: SheetColumn) =>
  isAcross ? `$${lettersOf(column)}${row}` : `${lettersOf(column)}$${row}`;

const plus = (value: number) => (value === 0 ? '' : value < 0 ? `${value}` : `+${value}`);

/** Every spreadsheet reads an ISO date in quotation marks as that day, whatever its language and its first day. */
const day = (days: number) => `"${isoDate(days)}"`;

export const rowNumberFormula = ({ row, column, isAcross }: SheetColumn) =>
  isAcross ? `(COLUMN()${plus(1 - column)})` : `(ROW()${plus(1 - row)})`;

/** The whole turns that a clock has run on by at a cell: by its value where it starts again once, and else by its row. */
function turnsAt(place: SheetColumn): string {
  const { first, middle, restarts, isOneTurn } = place.scale;
  const before = turnsBy(place.scale, first);
  const rises = isOneTurn ? before === 0 : first < middle;
  const steps =
    isOneTurn && restarts.length === 1
      ? [`${rises ? '+' : '-'}(${addressOf(place)}${rises ? '<' : '>'}${anchored(place)})`]
      : restarts.map((line, index) => `${rises !== (isOneTurn && index % 2 === 1) ? '+' : '-'}(ROW()>=${line})`);
  return plus(before) + steps.join('');
}

/**
 * A day with no year as a day of our years. The sheet may have put all such days in the present year, which may be a
 * leap year, so only their month, day and time are used.
 */
function pastNewYear(place: SheetColumn, separator: string): string {
  const { first, middle, restarts, isOneTurn } = place.scale;
  const cell = addressOf(place);
  // A year that starts half a year before the middle holds every row.
  const start = Math.floor(middle - 182);
  const monthAndDay = Number(isoDate(start).slice(5).replace('-', ''));
  const year = isOneTurn
    ? `${yearOf(start)}+(MONTH(${cell})*100+DAY(${cell})<${monthAndDay})`
    : yearOf(first) + restarts.map((line) => `${first < middle ? '+' : '-'}(ROW()>=${line})`).join('');
  return `DATE(${[year, `MONTH(${cell})`, `DAY(${cell})`].join(separator)})+MOD(${cell}${separator}1)`;
}

/** A sheet stores 45:00 as hours. This divides by 60 in the cells where we read minutes. */
function asMinutes(place: SheetColumn): string {
  const { minutes } = place.scale;
  if (!minutes) return '';
  const isMinutes = minutes.lines
    ? minutes.lines.map((line, index) => `${index === 0 ? '' : index % 2 === 0 ? '+' : '-'}(ROW()>=${line})`).join('')
    : `${addressOf(place)}*${secondsPerDay}>${minutes.above}`;
  return `/(1+59*(${isMinutes}))`;
}

/** Our value of a cell. Dates count from the day `start`. */
export function fromCell(place: SheetColumn, start: number, separator: string): string {
  const { scale } = place;
  const cell = addressOf(place);
  if (scale.dateStyle === 'yearless') {
    return scale.restarts.length > 0
      ? `(${pastNewYear(place, separator)}-${day(start)})`
      : `(${cell}-${anchored(place)}${plus(scale.first - start)})`;
  }
  if (scale.dateStyle === 'digits') {
    const parts = [
      `LEFT(${cell}${separator}4)`,
      `MID(${cell}${separator}5${separator}2)`,
      `RIGHT(${cell}${separator}2)`,
    ];
    return `(DATE(${parts.join(separator)})-${day(start)})`;
  }
  if (scale.kind === 'date') return `(${cell}-${day(start)})`;
  if (secondsIn(scale) === 0) return scale.unit === '%' ? `(${cell}*100)` : cell;
  const scaled = `${cell}*${secondsPerDay / secondsIn(scale)}${asMinutes(place)}`;
  return scale.turn === 0
    ? `(${scaled})`
    : `(${scaled}+(${turnsAt(place).replace(/^\+/, '')})*${scale.turn / secondsIn(scale)})`;
}

/** One of our values, as a cell beside that column would hold it. */
export function toCell(place: SheetColumn, formula: string): string {
  const { scale } = place;
  if (scale.dateStyle === 'yearless') return `${formula}${plus(-scale.first)}+${anchored(place)}`;
  if (scale.kind === 'date') return `${formula}+${day(0)}`;
  const divisor = scale.unit === '%' ? 100 : secondsIn(scale) > 0 ? secondsPerDay / secondsIn(scale) : 1;
  return divisor === 1 ? formula : `(${formula})/${divisor}`;
}
