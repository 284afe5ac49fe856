import { catalogue } from '#models';
import type { Model, ModelTraits } from '../engine/model-types';
import type { Settings } from '.';

/** `predictions` fits nothing: x is a column of predicted values. */
export type ModelName = Model['kind'] | 'predictions';

export const models: ModelName[] = [...catalogue.map(({ kind }) => kind), 'predictions'];

/** Given predictions have none. */
export const traitsOf = (model: ModelName | null | undefined): Partial<ModelTraits> =>
  catalogue.find(({ kind }) => kind === model) ?? {};

/** The built-in curves of one x that have no degree. */
export const curves = catalogue
  .filter(({ hasDegree, hasSlopePerPredictor, hasFormula }) => !hasDegree && !hasSlopePerPredictor && !hasFormula)
  .map(({ kind }) => kind);

/** Each has its name in the catalogues. */
export const readyMade = {
  offsetExponential: 'A*exp(-x/tau) + C',
  riseToLimit: 'A*(1 - exp(-x/tau))',
  growthFactor: 'a*b^x',
  inverse: 'a/x + b',
  sine: 'A*sin(2*pi*x/T + phi) + C',
  dampedSine: 'A*exp(-x/tau)*sin(2*pi*x/T + phi) + C',
  gaussian: 'A*exp(-(x - mu)^2/(2*sigma^2)) + C',
  logDose: 'd + (a - d)/(1 + 10^(b*(x - logEC50)))',
};

export type ReadyMade = keyof typeof readyMade;

export const readyMadeNames = Object.keys(readyMade) as ReadyMade[];

export const readyMadeWith = (formula: string) => readyMadeNames.find((name) => readyMade[name] === formula);

export type TypedFormula = Pick<Settings, 'formula' | 'fixed' | 'start'>;

/** The reader's own formula: the one in the settings, or the one that a ready-made formula has put aside. */
export function typedFormulaIn(work: TypedFormula & { formulaAside?: TypedFormula | null }): TypedFormula | null {
  const { formula, fixed, start, formulaAside = null } = work;
  if (readyMadeWith(formula)) return formulaAside;
  return formula.trim() === '' ? null : { formula, fixed, start };
}

/** What the Model menu offers. */
export type ModelChoice = ModelName | ReadyMade | 'line' | 'quadratic';

/** The settings that make a choice. */
export function settingsOf(choice: ModelChoice) {
  if (choice === 'line' || choice === 'quadratic')
    return { model: 'polynomial', degree: choice === 'line' ? 1 : 2 } as const;
  if (choice in readyMade)
    return { model: 'formula', formula: readyMade[choice as ReadyMade], fixed: [], start: [] } as const;
  return { model: choice as ModelName };
}
