import type { Engine } from '../engine';
import { analyse } from './analyse';
import { answersFor } from './answers';
import { conceal } from './conceal';
import type { Reading } from './source';
import type { Analysis, Options } from './types';

/** The analysis, with the answers to the author's questions, and without what the author hides. */
export function analyseForReader(engine: Engine, reading: Reading, options: Options): Analysis {
  const isHiding = options.hide.length > 0;
  // Variation's own line is all that a view can add while something is hidden.
  const shown = analyse(
    engine,
    reading,
    isHiding && options.view !== 'variation' ? { ...options, view: 'fit' } : options,
  );
  const answers = options.questions
    ? answersFor(engine, shown, options, (other) => analyse(engine, reading, other))
    : undefined;
  return isHiding ? conceal({ ...shown, answers }, options.hide) : { ...shown, answers };
}
