import type { PageProblem } from '../analysis/types';

/** A sentence for each problem, from its details. `name` is the column or the weight rule at fault, and `levelsOff` a trait of the model. */
export type ProblemSentences = {
  [Code in PageProblem['code']]: (details: PageProblem & { code: Code; name: string; levelsOff?: boolean }) => string;
};

/** Numbers, already printed, for a sentence. */
export type Printed<Name extends string> = Record<Name, string>;
