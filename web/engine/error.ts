import type { FitProblem, RowsAtFault } from './fit-types.js';
import type { TableProblem } from './table-types.js';

export type Limit = 'bytes' | 'cells' | 'columns' | 'predictors' | 'degree';

/** Why there is no result: a code, and the details that name the cause. */
export type Problem =
  | FitProblem
  | TableProblem
  | { code: 'invalid_input'; argument: string; expected: string; row?: number }
  /** These rows have a weight that is negative or infinite, as 1/x² is at x = 0. */
  | ({ code: 'invalid_input'; argument: 'weights'; expected: string } & RowsAtFault)
  | { code: 'too_large'; limit: Limit; maximum: number };

function describe(problem: Problem): string {
  switch (problem.code) {
    case 'too_few_rows':
      return `This needs ${problem.needed} usable rows, and there are ${problem.n}.`;
    case 'too_few_distinct_x':
      return `This model needs ${problem.needed} different x values, and there are ${problem.distinct}.`;
    case 'collinear_predictors':
      return `x[${problem.column}] is ${problem.constant ? 'constant' : 'a combination of the predictors before it'}.`;
    case 'non_positive_x':
      return `x[${problem.row}] is ${problem.value}; this model needs x above 0.`;
    case 'non_positive_y':
      return `y[${problem.row}] is ${problem.value}; the log method needs y above 0.`;
    case 'no_convergence':
      return 'The fit did not converge; the data may not have the shape of this curve.';
    case 'bad_formula':
      return `The formula cannot be read at position ${problem.position}: ${problem.reason.replaceAll('_', ' ')}.`;
    case 'redundant_parameters':
      return `The data cannot settle ${problem.names.join(' and ')}; fix or remove one.`;
    case 'unknown_parameter':
      return `The formula has no parameter ${problem.names.join(' or ')}.`;
    case 'undefined_formula':
      return `The formula has no value in row ${problem.row}, where x is ${problem.value}.`;
    case 'out_of_range':
      return 'The result is too large or too small for a double; change the units.';
    case 'no_data':
      return 'The text holds no table.';
    case 'unreadable_file':
      return 'The file is neither text nor an .xlsx workbook.';
    case 'invalid_input':
      return `${problem.argument} must be ${problem.expected}${problem.row === undefined ? '' : `, and row ${problem.row} is not`}.`;
    case 'too_large':
      return `The input is past the limit on ${problem.limit}, which is ${problem.maximum}.`;
  }
}

/** Thrown where there is no result. The problem's details are also properties of the error. */
export class R2Error extends Error {
  override name = 'R2Error';
  readonly code: Problem['code'];

  constructor(readonly problem: Problem) {
    super(describe(problem));
    this.code = problem.code;
    Object.assign(this, problem);
  }
}
