// A text column predicts through indicators: a column of 0s and 1s for each of its levels but one, the baseline.
import { Role } from '../engine/fit-types';
import type { Table } from '../engine/table-types';
import type { Category, Selection, Term } from './types';

/** Each row's place among the column's levels; NaN where it has none. */
export function codesIn(table: Table, { column, levels }: Category): Float64Array {
  const places = new Map<unknown, number>(levels.map((level, place) => [level, place]));
  return Float64Array.from<unknown>(table.columns[column]?.values ?? [], (label) => places.get(label) ?? Number.NaN);
}

/**
 * What the engine fits, from the `values` of each x, which for a text column are its codes. Only the levels that
 * training rows have can be estimated, and a row of another gets no prediction.
 */
export function expand({ x, categories }: Selection, values: Float64Array[], roles: Uint8Array, hasIntercept: boolean) {
  const terms: Term[] = [];
  const predictors: Float64Array[] = [];
  const fitted: Category[] = [];
  x.forEach((column, index) => {
    const category = categories.find((other) => other.column === column);
    const codes = values[index] as Float64Array;
    if (!category) {
      terms.push({ column });
      predictors.push(codes);
      return;
    }
    const present = new Set(codes.filter((_, row) => roles[row] === Role.training));
    const levels = category.levels.filter((_, code) => present.has(code));
    // With no intercept to stand for it, the first text column's baseline needs an indicator too.
    const needsAll = levels.length < 2 || (!hasIntercept && fitted.length === 0);
    const baseline = needsAll ? null : (levels.find((level) => level === category.baseline) ?? levels[0] ?? null);
    fitted.push({ column, levels, baseline });
    for (const level of levels.length > 0 ? levels : ['']) {
      if (level === baseline) continue;
      const own = category.levels.indexOf(level);
      terms.push({ column, level });
      predictors.push(codes.map((code) => (present.has(code) ? Number(code === own) : Number.NaN)));
    }
  });
  return { terms, predictors, categories: fitted };
}
