import { forgetAxes } from '../analysis/limits';
import type { Settings } from '../settings';
import type { Assignment } from '../settings/fields';
import { type ModelName, traitsOf, typedFormulaIn } from '../settings/models';
import { choicesOnShow } from './places';
import type { Store } from './store';

export function chooseModel(store: Store, change: Partial<Settings> & { model: ModelName }) {
  const { settings, result } = store.state;
  const { kind, hasSlopePerPredictor } = traitsOf(change.model);
  // Several predictors and given predictions each have their own sensible columns; curves share theirs.
  const isCurve = kind && !hasSlopePerPredictor;
  const { x, y } = settings.curveColumns ?? { ...settings, ...choicesOnShow(store.state) };
  const ofCurve = { x: x.slice(0, 1), y };
  const columns = isCurve
    ? { ...ofCurve, curveColumns: null }
    : {
        x: [],
        y: kind ? settings.y : '',
        curveColumns: settings.curveColumns ?? (result?.selection?.hasOneX ? ofCurve : null),
      };
  const wasCurve = result?.selection?.hasOneX ?? true;
  const axes = forgetAxes({
    x: !(isCurve && wasCurve),
    y: !kind || !traitsOf(result?.selection?.model ?? change.model).kind,
  });
  store.edit({ ...change, ...columns, ...axes, formulaAside: typedFormulaIn(settings), shift: 0, stretch: 1, atX: [] });
}

/** Fixes a parameter or gives it a start. Null takes that away. The unit of time is settled with it. */
export function assign(store: Store, key: 'fixed' | 'start', name: string, value: number | null) {
  const { settings } = store.state;
  const { timeUnit = settings.timeUnit } = choicesOnShow(store.state);
  const others = settings[key].filter(([other]) => other !== name);
  store.set({ timeUnit, [key]: value === null ? others : [...others, [name, value] satisfies Assignment] });
}
