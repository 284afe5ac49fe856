import type { Settings } from '../settings';
import type { Assignment } from '../settings/fields';
import { type ModelName, traitsOf } from '../settings/models';
import { pinChoices } from './pin';
import type { Store } from './store';

export function chooseModel(store: Store, change: Partial<Settings> & { model: ModelName }) {
  const { settings, result } = store.state;
  const { kind, hasSlopePerPredictor } = traitsOf(change.model);
  // Several predictors and given predictions each have their own sensible columns; curves share theirs.
  const { x = [], y = '' } =
    result && kind && !hasSlopePerPredictor ? pinChoices(result) : { y: kind ? settings.y : '' };
  store.set({ ...change, x: x.slice(0, 1), y, shift: 0, stretch: 1, atX: [] });
}

/** Fixes a parameter or gives it a start. Null takes that away. */
export function assign(store: Store, key: 'fixed' | 'start', name: string, value: number | null) {
  const others = store.state.settings[key].filter(([other]) => other !== name);
  store.set({ [key]: value === null ? others : [...others, [name, value] satisfies Assignment] });
}
