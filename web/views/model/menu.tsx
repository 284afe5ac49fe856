import { useState } from 'preact/hooks';
import {
  curves,
  type ModelChoice,
  type ModelName,
  readyMadeNames,
  readyMadeWith,
  settingsOf,
  traitsOf,
  typedFormulaIn,
} from '../../settings/models';
import { chooseModel } from '../../state/model-actions';
import { usePage } from '../page';
import { Select } from '../parts/controls';

/** The Model menu, and its entry that the settings stand for. */
export function useModelMenu(model: ModelName) {
  const { store, settings, t, shows } = usePage();
  // "Polynomial" stays chosen while its slider passes 1 and 2, and "Your formula" while that equals a ready-made one.
  const [picked, setPicked] = useState<ModelChoice | null>(null);
  const { hasDegree, hasFormula } = traitsOf(model);
  const { degree, formula } = settings;
  const readyMade = hasFormula ? readyMadeWith(formula) : undefined;

  // An author who leaves the degree out has settled it.
  const lowDegrees = shows('degree') ? (['line', 'quadratic'] as const) : [];
  const named = hasDegree ? lowDegrees[degree - 1] : readyMade;
  const choice = picked === model ? model : (named ?? model);
  const entries = (group: string, choices: readonly ModelChoice[]) =>
    choices.map((entry) => [entry, entry === 'formula' ? t.formula.yours : t.model.names[entry], group] as const);

  function choose(next: ModelChoice) {
    setPicked(next);
    const own = next === 'formula' && typedFormulaIn(settings);
    const higher = next === 'polynomial' && shows('degree') && { degree: Math.max(degree, 3) };
    chooseModel(store, { ...settingsOf(next), ...own, ...higher });
  }

  const options = [
    ...entries('', [...lowDegrees, 'polynomial']),
    ...entries(t.model.menu.curves, curves),
    ...entries(t.model.menu.formulas, [...readyMadeNames, 'formula']),
    ...entries(t.model.menu.others, ['multiple', 'predictions']),
  ];
  return {
    choice,
    /** Keeps the model's own entry chosen, whatever its settings become. */
    hold: () => setPicked(model),
    menu: <Select key="model" label={t.model.model} value={choice} options={options} onChange={choose} />,
  };
}
