import { percent } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { readyMadeWith, traitsOf } from '../../settings/models';
import type { Result } from '../../state/store';
import { columnName, type Drawn, isWeighted } from '../page';
import { equationOf } from '../parts/equation-text';

/** The options in force that change the numbers, a few words each. */
export function activeOptions(result: Result, t: Messages): string[] {
  const { selection, settings } = result;
  if (!selection) return [];
  const { model, split, weights, groups, y, ys, isPooled } = selection;
  const isFitted = model !== 'predictions';
  const source =
    weights === null
      ? settings.weights === 'sd'
        ? 'σ'
        : t.model.weightings[settings.weights]
      : columnName(result, weights, t);
  const rule = settings.weights === 'sd' ? t.bars.relativeChip(source) : source;
  const options = [
    !settings.intercept &&
      (traitsOf(model).hasInterceptOption || ['degrees', 'predictors'].includes(settings.view)) &&
      t.model.throughOrigin,
    isWeighted(result) && (settings.weights === 'errors' ? t.bars.chip : t.model.weighted(rule)),
    groups && `${columnName(result, groups.column, t)} = ${groups.level}`,
    ys.length > 1 && (isPooled ? t.series.pooledChip(ys.length) : `y = ${columnName(result, y, t)}`),
    split.kind === 'random' && t.model.heldOut(percent(settings.testShare, 0)),
    split.kind === 'column' && t.model.heldOutBy(columnName(result, split.column, t), split.testLabel),
    isFitted && settings.folds !== null && t.model.kFold(settings.folds),
  ];
  return options.filter((option) => typeof option === 'string');
}

export function describeModel(result: Drawn, t: Messages): string {
  const { model } = result.selection;
  const { degree, method, formula } = result.settings;
  const { hasDegree, hasFormula, hasLogMethod } = traitsOf(model);
  const typed = readyMadeWith(formula) ?? 'formula';
  const name = hasDegree ? t.model.polynomialOf(degree) : t.model.names[hasFormula ? typed : model];
  const how = hasLogMethod
    ? [t.model.methods[method]]
    : hasFormula
      ? [result.fit ? equationOf(result, result.fit, t).form : formula]
      : [];
  return t.list([name, ...how, ...activeOptions(result, t)]);
}
