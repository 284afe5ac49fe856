import type { Engine } from '../engine';
import type { Selection as Forward, SelectionStep } from '../engine/comparison-types';
import { Role } from '../engine/fit-types';
import { validationOptions } from './fitted';
import type { Rows } from './rows';
import { codesIn } from './terms';
import type { Options, Term } from './types';

/** A column of the table, or a random predictor by its number from 1. */
export type Predictor = { column: number } | { random: number };

export interface Steps extends Omit<Forward, 'steps' | 'skipped'> {
  steps: (SelectionStep & { added: Predictor })[];
  skipped: (Forward['skipped'][number] & { added: Predictor })[];
  /** The levels that only one fitted row has. Without that row, the others cannot predict it. */
  loneLevels: Required<Term>[];
}

function loneLevelsIn({ table, categories, roles, shown, cellOf }: Rows): Steps['loneLevels'] {
  return categories.flatMap((category) => {
    const codes = codesIn(table, category);
    const counts = new Map<number | undefined, number>();
    roles.forEach((role, index) => {
      const code = codes[cellOf(index).row];
      if (role === Role.training && shown[index]) counts.set(code, (counts.get(code) ?? 0) + 1);
    });
    return category.levels.flatMap((level, code) => (counts.get(code) === 1 ? { column: category.column, level } : []));
  });
}

/** Past every seed that a setting can hold, so that the noise is never that of a simulated sample. */
const noiseSeed = (seed: number, random: number) => 2 ** 31 * random + seed;

/** Adds the predictors one at a time. A text column's indicators enter together. */
export function describeSteps(engine: Engine, rows: Rows, options: Options): Steps {
  const { y, weights, roles } = rows;
  const columns = [...new Set(rows.terms.map(({ column }) => column))];
  const randoms = Array.from({ length: options.randomPredictors }, (_, index) => index + 1);
  const terms = [
    ...columns.map((column) => rows.predictors.filter((_, index) => rows.terms[index]?.column === column)),
    ...randoms.map((random) => engine.normalNoise({ n: y.length, seed: noiseSeed(options.seed, random) })),
  ];
  const predictors = [...columns.map((column) => ({ column })), ...randoms.map((random) => ({ random }))];
  const { intercept } = options;
  const forward = engine.selectForward({ terms, y, weights, roles, intercept, ...validationOptions(options) });
  const named = <Entry extends { term: number }>(entry: Entry) => ({
    ...entry,
    added: predictors[entry.term] as Predictor,
  });
  return {
    ...forward,
    steps: forward.steps.map(named),
    skipped: forward.skipped.map(named),
    loneLevels: loneLevelsIn(rows),
  };
}
