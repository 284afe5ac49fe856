import type { Statistic } from '../../engine/fit-types';
import { briefScore, count, fixed, noValue, quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';

/** The scores that a chart can show together, since all are on the scale of R². */
export type Share = 'r2' | 'adjustedR2' | 'q2' | 'testR2';
export type Field = Share | 'k' | 'aicc' | 'rmse' | 'testRmse';

/** One row of a comparison. */
export type Scores = Partial<Record<Field, Statistic>>;
export type Named = Scores & { name: string };

/** Those of these fields that have a column. Test scores need test rows. */
export const fieldsIn = <Wanted extends Field>(rows: Scores[], wanted: Wanted[]) =>
  wanted.filter((field) => !field.startsWith('test') || rows.some((row) => typeof row[field] === 'number'));

export const shares: Share[] = ['r2', 'adjustedR2', 'q2', 'testR2'];

export function labelOf(field: Field, t: Messages): string {
  return field in t.compare.fields
    ? t.compare.fields[field as keyof typeof t.compare.fields]
    : t.stats.names[field as keyof typeof t.stats.names].symbol;
}

export function printed(field: Field, value: Statistic = null): string {
  if (value === null) return noValue;
  if (field === 'k') return count(value);
  if (field === 'aicc') return fixed(value, 1);
  return field === 'rmse' || field === 'testRmse' ? quantity(value) : briefScore(value);
}

/** The rows with the highest score, or the lowest AICc. Those that look the same on the page are tied, the best first. */
export function leaders<Row extends Scores>(rows: Row[], field: Field): Row[] {
  const sign = field === 'aicc' ? 1 : -1;
  const ranked = rows
    .filter((row) => typeof row[field] === 'number')
    .sort((a, b) => sign * ((a[field] ?? 0) - (b[field] ?? 0)));
  return ranked.filter((row) => printed(field, row[field]) === printed(field, ranked[0]?.[field]));
}

/** Says that `row` shares the highest score with others; empty where it is alone. */
export function tieOf(rows: Named[], row: Named, field: Share, t: Messages): string {
  const others = leaders(rows, field).length - 1;
  return others > 0 ? t.compare.tied(row.name, others, labelOf(field, t), printed(field, row[field])) : '';
}

/** Says that `row` has the highest score, alone or in a tie. */
export const standingOf = (rows: Named[], row: Named, field: Share, t: Messages) =>
  tieOf(rows, row, field, t) || t.compare.leads(row.name, labelOf(field, t), printed(field, row[field]));

/** With fewer rows than this, or than two for each parameter, the winner of cross-validation is largely luck. */
export const fewestRowsToChoose = 10;
export const rowsToTrust = (parameters: number) => Math.max(fewestRowsToChoose, 2 * parameters);

/** Whether a score is above 0 as it is printed. */
export const beatsMean = (value: Statistic = null) => value !== null && value >= 0.00005;
