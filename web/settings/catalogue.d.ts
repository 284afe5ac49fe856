// What cpp/toolchain/compile.mjs writes for `#models`.
import type { ModelTraits } from '../engine/model-types';

export const catalogue: ModelTraits[];
