import { percent } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { hasMethods } from '../../settings';
import type { Result } from '../../state/store';
import { columnName, type Drawn, isWeighted } from '../page';

/** The options in force that change the numbers, a few words each. */
export function activeOptions(result: Result, t: Messages): string[] {
  const { selection, settings } = result;
  if (!selection) return [];
  const { model, split, weights, groups } = selection;
  const isFitted = model !== 'predictions';
  const rule = weights === null ? t.model.weightings[settings.weights] : columnName(result, weights, t);
  const options = [
    !settings.intercept &&
      (model === 'polynomial' || model === 'multiple' || settings.view === 'degrees') &&
      t.model.throughOrigin,
    isWeighted(result) && t.model.weighted(rule),
    groups && `${columnName(result, groups.column, t)} = ${groups.level}`,
    split.kind === 'random' && t.model.heldOut(percent(settings.testShare, 0)),
    split.kind === 'column' && t.model.heldOut(`${columnName(result, split.column, t)} = ${split.testLabel}`),
    isFitted && settings.folds !== null && t.model.kFold(settings.folds),
  ];
  return options.filter((option) => typeof option === 'string');
}

export function describeModel(result: Drawn, t: Messages): string {
  const { model } = result.selection;
  const { degree, method } = result.settings;
  const name = model === 'polynomial' ? t.model.polynomialOf(degree) : t.model.names[model];
  const how = hasMethods(model) ? [t.model.methods[method]] : [];
  return t.list([name, ...how, ...activeOptions(result, t)]);
}
