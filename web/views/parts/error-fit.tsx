import { pinChoices } from '../../analysis/pin';
import type { Statistic } from '../../engine/fit-types';
import { count, probability, quantity } from '../../format/numbers';
import { columnName, usePage } from '../page';
import type { FittedResult } from './equation-text';
import { reasonFor } from './statistics';

/** How far the points lie from the curve, in units of their error bars. */
function ChiSquared({ result }: { result: FittedResult }) {
  const { t } = usePage();
  const { summary } = result.fit;
  const row = (
    name: 'chiSquared' | 'reducedChiSquared' | 'chiSquaredPValue',
    symbol: string,
    words: string,
    print: (value: Statistic) => string,
  ) => (
    <div class="stat plain">
      <span class="symbol">{symbol}</span>
      <span class="value" data-stat={name}>
        {print(summary[name])}
      </span>
      <span class="words">{words}</span>
      {summary[name] === null && <span class="reason">{reasonFor(name, summary.notes, t)}</span>}
    </div>
  );
  const size = (value: Statistic) => quantity(summary.isExact && value !== null ? 0 : value);
  return (
    <div class="statistics">
      {row('chiSquared', t.bars.chiSquared, t.bars.chiSquaredWords(count(summary.n - summary.k)), size)}
      {row('reducedChiSquared', t.bars.reduced, t.bars.reducedWords, size)}
      {row('chiSquaredPValue', t.bars.p, t.bars.pWords, probability)}
    </div>
  );
}

/** What the fit makes of the error bars, and the scale that R² is on. */
export function ErrorFit({ result }: { result: FittedResult }) {
  const { store, t, shows } = usePage();
  const { selection, table } = result;
  const { weighting, y, x } = selection;
  const hasBars = (column: number) => table.columns[column]?.hasErrors;
  const offer = (sentence: string, label: string) => (
    <p class="aside">
      {sentence}{' '}
      {shows('options') && (
        <button
          type="button"
          class="link"
          onClick={() =>
            store.edit(
              { weights: 'errors', ...(weighting !== 'sd' && { weightColumn: '' }) },
              undefined,
              pinChoices(result),
            )
          }
        >
          {label}
        </button>
      )}
    </p>
  );
  const [source = y] = table.columns[y]?.computed?.sources ?? [];
  return (
    <>
      {weighting === 'errors' && <ChiSquared result={result} />}
      {weighting === 'sd' && offer(t.bars.relative, t.bars.atFaceValue)}
      {weighting !== 'sd' && weighting !== 'errors' && hasBars(y) && offer(t.bars.unused, t.bars.fit)}
      {selection.hasOneX && x.some(hasBars) && <p class="aside">{t.bars.xUnused}</p>}
      {result.isTransformed && (
        <p class="aside">{t.computed.otherScale(columnName(result, y, t), columnName(result, source, t))}</p>
      )}
    </>
  );
}
