import { type Problem, R2Error } from '../engine/error';

/** The problem behind an engine's refusal. Any other error is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof R2Error) return error.problem;
  throw error;
}

/** The result, or null where the engine refuses. */
export function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    problemOf(error);
    return null;
  }
}
