import { showSeries } from '../../state/series-actions';
import { type Drawn, usePage } from '../page';
import { xAxisOf, yAxisOf } from '../parts/scatter';
import { SmallFit } from '../parts/small-fit';
import { drawnSeries, spanOf } from './chart';
import { asSeries } from './text';

/** Each series' own fit, on shared axes. A click puts that series on the main chart. */
export function SeriesPanels({ result }: { result: Drawn }) {
  const { store, t } = usePage();
  const drawn = drawnSeries(result, t);
  const all = drawn.flatMap(({ scatter }) => scatter.points);
  const x = xAxisOf(result, t, spanOf(all, result.scatter.logX));
  const y = yAxisOf(result, t, all);
  return (
    <div class="small-fits">
      {drawn.map((series) => {
        const pick = () => showSeries(store, result, series);
        const heading = (
          <button type="button" class="link" aria-pressed={series.isOnShow} onClick={pick}>
            {series.name}
          </button>
        );
        return (
          <SmallFit
            key={series.name}
            result={asSeries(result, series)}
            name={series.name}
            heading={heading}
            x={x}
            y={y}
            points={series.scatter.points}
            panel={series.panel}
            isCurrent={series.isOnShow}
            onPick={pick}
          />
        );
      })}
    </div>
  );
}
