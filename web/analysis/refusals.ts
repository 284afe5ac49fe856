import type { Problem } from '../engine/error';
import type { Rows } from './rows';
import type { PageProblem, Selection } from './types';

/** Names the line of a problem's row and, where they are few, all the rows that share its fault. */
export function locate(problem: Problem, rows: Rows): PageProblem {
  if (!('row' in problem) || problem.row === undefined) return problem;
  const isListed = 'rows' in problem && problem.rows.length === problem.count;
  const { row, line } = rows.cellOf(problem.row);
  return { ...problem, row, line, rowKeys: (isListed ? problem.rows : [problem.row]).map(rows.keyOf) };
}

/** Null where the rows have the weights that the fit asks for. */
export const lackOfWeights = ({ weighting }: Selection, { weights }: Rows): PageProblem | null =>
  weighting === 'none' || weights ? null : { code: weighting === 'errors' ? 'no_error_bars' : 'no_weight_column' };
