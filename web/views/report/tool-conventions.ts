import type { Fitted } from '../../analysis/types';
import type { Statistic } from '../../engine/fit-types';
import type { Messages } from '../../i18n';
import { traitsOf } from '../../settings/models';

export type Tool = keyof Messages['tools']['names'];
export type Definition = keyof Messages['tools']['definitions'];

/** The tools that take weights. */
const weighing: Tool[] = ['r', 'statsmodels', 'sklearn', 'scipy', 'rOnLogs', 'pythonOnLogs'];

function conventionsOf({ model, summary, otherMethod }: Fitted): [Definition, Statistic | undefined, Tool[]][] {
  const { isLinear, hasSlopePerPredictor } = traitsOf(model.kind);
  const degree = 'degree' in model ? model.degree : 0;
  if ('method' in model) {
    const [log, direct] = model.method === 'log' ? [summary, otherMethod] : [otherMethod, summary];
    return [
      ['direct', direct?.r2, ['scipy', 'desmos']],
      ['logScale', log?.logScaleR2, ['rOnLogs', 'pythonOnLogs', 'linestOnLogs', 'oldExcel', 'ti84', 'desmosLogMode']],
      ['logCorrelation', log?.squaredCorrelation, ['newExcel']],
      ['logOnY', log?.r2, ['geogebra']],
    ];
  }
  if (!isLinear) return [['r2', summary.r2, ['scipy', 'desmos']]];

  // Excel's chart stops at degree 6, and no chart takes several predictors.
  const charts = (...tools: Tool[]) => (hasSlopePerPredictor || degree > 6 ? [] : tools);
  if (summary.isOrdinary) {
    return [['r2', summary.r2, ['r', 'statsmodels', 'sklearn', 'linest', ...charts('excel', 'geogebra', 'desmos')]]];
  }
  const isLine = degree === 1;
  return [
    ['r2', summary.r2, ['sklearn', ...charts('oldExcel', 'geogebra')]],
    ['uncentered', summary.uncenteredR2, ['r', 'statsmodels', 'linest', ...(isLine ? charts('newExcel') : [])]],
    ['correlation', summary.squaredCorrelation, isLine ? [] : charts('newExcel')],
  ];
}

/** Each number that some tool prints as R² for this fit. Undefined where that tool's method cannot fit the data. */
export function toolConventions(fit: Fitted, isWeighted: boolean) {
  return conventionsOf(fit)
    .map(([definition, value, tools]) => ({
      definition,
      value,
      tools: tools.filter((tool) => !isWeighted || weighing.includes(tool)),
    }))
    .filter(({ tools }) => tools.length > 0);
}
