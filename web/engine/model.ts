import * as check from './arguments.js';
import type { BoundModel } from './bridge.js';
import type { Model } from './fit-types.js';

/** The models that have each option. Any other would ignore it, and so fit something that was not asked for. */
const takes = { intercept: ['polynomial', 'multiple'], method: ['exponential', 'power'] };

/** Checks a request's model, and gives it as C++ reads it. */
export function modelOf(given: Model, kinds: string[]): BoundModel {
  const model: { kind: string; [option: string]: unknown } = check.object(given, 'model');
  const { kind } = model;
  check.choice(kind, 'model.kind', kinds);
  const degree = kind === 'polynomial' ? check.degree(model.degree, 'degree') : 1;
  const intercept = check.intercept(model.intercept);
  const logMethod = model.method !== undefined && check.choice(model.method, 'method', ['direct', 'log']) === 'log';
  if (!intercept && !takes.intercept.includes(kind)) throw check.invalid('intercept', `true for ${kind}`);
  if (logMethod && !takes.method.includes(kind)) throw check.invalid('method', `direct for ${kind}`);
  return { kind, degree, intercept, logMethod };
}
