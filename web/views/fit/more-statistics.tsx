import { quantity } from '../../format/numbers';
import { printNear, secondsIn } from '../../format/values';
import { columnName, scaleIn, usePage, yName } from '../page';
import { Disclosure } from '../parts/controls';
import { fitStatistics } from '../parts/other-conventions';
import { mainScore, type Scored, Statistics, Working } from '../parts/statistics';

function Moments({ result }: { result: Scored }) {
  const { t } = usePage();
  const { selection, xAgainstY } = result;
  const { meanY, sampleSdY } = mainScore(result);
  const rowsOf = (axis: 'X' | 'Y', column: number, mean: number, deviation: number | null) => {
    const [name, scale] = [axis === 'Y' ? yName(result, t) : columnName(result, column, t), scaleIn(result, column)];
    const rows = [
      [`mean${axis}`, t.summary.meanOf(name), printNear(scale, mean, (deviation ?? 0) / 1000)],
      [`sd${axis}`, t.summary.deviationOf(name), quantity(deviation)],
    ];
    // The spread of dates or times would be a number with no unit.
    return secondsIn(scale) > 0 ? rows.slice(0, 1) : rows;
  };
  const ofX = xAgainstY ? rowsOf('X', selection.x[0] ?? 0, xAgainstY.meanPredicted, xAgainstY.sampleSdPredicted) : [];
  return (
    <div>
      {[...ofX, ...rowsOf('Y', selection.y, meanY, sampleSdY)].map(([field, label, value]) => (
        <div key={field} class="stat plain">
          <span>{label}</span>
          <span class="value" data-stat={field}>
            {value}
          </span>
        </div>
      ))}
    </div>
  );
}

export function MoreStatistics({ result }: { result: Scored }) {
  const { t } = usePage();
  const { shown, folded } = fitStatistics(result);
  return (
    <Disclosure class="more-statistics" summary={t.summary.more}>
      <Statistics result={result} names={folded} isPlain />
      <Moments result={result} />
      <Disclosure summary={t.summary.workings}>
        {(['r2', ...shown, ...folded] as const).map((name) => (
          <div key={name}>
            <b>{t.stats.names[name].symbol}</b>
            <Working result={result} name={name} />
          </div>
        ))}
      </Disclosure>
    </Disclosure>
  );
}
