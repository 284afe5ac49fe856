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

/** The rows with the highest score, or the lowest AICc. Those that look the same on the page are tied. */
export function leaders<Row extends Scores>(rows: Row[], field: Field): Row[] {
  const values = rows.flatMap((row) => row[field] ?? []);
  if (values.length === 0) return [];
  const best = printed(field, field === 'aicc' ? Math.min(...values) : Math.max(...values));
  return rows.filter((row) => printed(field, row[field]) === best);
}

/** Whether a score is above 0 as it is printed. */
export const beatsMean = (value: Statistic = null) => value !== null && value >= 0.00005;
