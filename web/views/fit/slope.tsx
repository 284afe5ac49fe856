import { quantity, withError } from '../../format/numbers';
import { secondsIn } from '../../format/values';
import { columnName, scaleIn, usePage } from '../page';
import { equationOf, type FittedResult } from '../parts/equation-text';

/** A line's slope with its standard error, and what it says about the columns. */
export function Slope({ result }: { result: FittedResult }) {
  const { t } = usePage();
  const { fit, selection } = result;
  // The printed slope, which is 0 where the fitted one is only rounding.
  const slope = fit.equation.coefficients.at(-1)?.value ?? 0;
  const usesBars = selection.weighting === 'errors';
  const error = fit.summary.isExact && !usesBars ? null : fit.summary.standardErrors.at(-1);
  const { symbols, overTime } = equationOf(result, fit, t);
  // Dates and times go by the equation's letters, which it explains.
  const nameOf = (column: number, symbol = 'x') =>
    secondsIn(scaleIn(result, column)) > 0 ? symbol : columnName(result, column, t);
  const parts = {
    x: nameOf(selection.x[0] ?? 0, symbols.x[0]),
    y: selection.isPooled ? symbols.y : nameOf(selection.y, symbols.y),
    size: quantity(Math.abs(slope), 3),
  };
  return (
    <div class="stat plain slope">
      <span class="symbol">{t.summary.slope}</span>
      <span class="value" data-stat="slope">
        {error ? withError(slope, error) : quantity(slope)}
      </span>
      {error ? <span class="words">{usesBars ? t.bars.slopeError : t.summary.withError}</span> : null}
      <p class="in-words">{overTime[0] ?? t.summary[slope > 0 ? 'raises' : slope < 0 ? 'lowers' : 'level'](parts)}</p>
    </div>
  );
}
