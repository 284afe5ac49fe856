import { comparisonCalls } from './comparison.js';
import type { ComparisonCalls } from './comparison-types.js';
import { computedCalls } from './computed.js';
import type { ComputedCalls } from './computed-types.js';
import { fitCalls } from './fit.js';
import type { FitCalls } from './fit-types.js';
import { modelCalls } from './model.js';
import type { ModelCalls } from './model-types.js';
import { loadModule } from './module.js';
import { tableCalls } from './table.js';

export type * from './comparison-types.js';
export type * from './computed-types.js';
export { type Limit, type Problem, R2Error } from './error.js';
export type * from './fit-types.js';
export { Role } from './fit-types.js';
export type * from './model-types.js';
export type * from './table-types.js';

export type Engine = FitCalls & ComparisonCalls & ComputedCalls & ModelCalls & ReturnType<typeof tableCalls>;

/** A new instance of the engine, with its own memory. */
export async function createEngine(): Promise<Engine> {
  const bridge = await loadModule();
  return {
    ...fitCalls(bridge),
    ...comparisonCalls(bridge),
    ...computedCalls(bridge),
    ...modelCalls(bridge),
    ...tableCalls(bridge),
  };
}
