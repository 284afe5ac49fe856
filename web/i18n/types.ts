import type { PageProblem } from '../analysis/types';

/** A sentence for each problem, from its details. `name` is the column's, where the problem has one. */
export type ProblemSentences = {
  [Code in PageProblem['code']]: (details: PageProblem & { code: Code; name: string }) => string;
};

/** Numbers, already printed, for a sentence. */
export type Printed<Name extends string> = Record<Name, string>;
