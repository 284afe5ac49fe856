import { fitCalls } from './fit.js';
import type { FitCalls } from './fit-types.js';
import { modelCalls } from './model.js';
import type { ModelCalls } from './model-types.js';
import { loadModule } from './module.js';
import { tableCalls } from './table.js';

export { type Limit, type Problem, R2Error } from './error.js';
export type * from './fit-types.js';
export { Role } from './fit-types.js';
export type * from './model-types.js';
export type * from './table-types.js';

export type Engine = FitCalls & ModelCalls & ReturnType<typeof tableCalls>;

/** A new instance of the engine, with its own memory. */
export async function createEngine(): Promise<Engine> {
  const bridge = await loadModule();
  return { ...fitCalls(bridge), ...modelCalls(bridge), ...tableCalls(bridge) };
}
