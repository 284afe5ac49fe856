import { find } from '../../analysis/references';
import type { Messages } from '../../i18n';
import { amountOf } from '../../settings/errors';
import type { Result } from '../../state/store';

/** The part that a column plays in the fit: its mark at the head, and that in words. */
export function roleOf(result: Result | null, column: number, t: Messages): [mark: string, words: string] | null {
  const selection = result?.selection;
  // An empty grid waits for x and y.
  if (!selection) return result?.table ? null : column === 0 ? ['x', 'x'] : ['y', 'y'];
  const { x, ys, weights, groups, split, model, problem, weighting } = selection;
  const isGiven = model === 'predictions';
  // Beside a problem, the selection holds a stand-in that nobody chose.
  if (ys.includes(column) && problem?.setting !== 'y') return ['y', isGiven ? t.data.observed : 'y'];
  if (x.includes(column) && problem?.setting !== 'x') return isGiven ? ['ŷ', t.data.predicted] : ['x', 'x'];
  if (column === weights) return [weighting === 'column' ? 'w' : 'σ', t.model.weights];
  const sizes = result.table?.bars.inForce.filter(([ref, size]) => ref && !amountOf(size)) ?? [];
  if (sizes.some(([, size]) => find(result.table?.columns ?? [], size) === column)) return ['σ', t.bars.size];
  if (column === groups?.column) return ['◧', t.model.groups];
  return split.kind === 'column' && column === split.column ? ['▲', t.model.testRows] : null;
}
