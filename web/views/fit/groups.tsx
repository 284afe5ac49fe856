import { extentOf } from '../../format/extent';
import { type Drawn, usePage, type With } from '../page';
import { xAxisOf, yAxisOf } from '../parts/scatter';
import { SmallFit } from '../parts/small-fit';

/** Each group's own fit, on shared axes. A click puts that group on the main chart. */
export function Groups({ result }: { result: Drawn & With<'groups'> }) {
  const { store, t } = usePage();
  const all = result.groups.flatMap(({ points }) => points);
  const xs = all.map((point) => point.x);
  const xRange = extentOf(xs);
  const positiveMin = extentOf(xs.filter((value) => value > 0)).min;
  const x = xAxisOf(result, t, { xRange, positiveMin, logX: result.scatter.logX && xRange.min >= 0 });
  const y = yAxisOf(result, t, all);
  return (
    <div class="small-fits">
      {result.groups.map(({ level, points, panel }) => {
        const isCurrent = level === result.selection.groups?.level;
        const pick = () => store.set({ group: level });
        const heading = (
          <button type="button" class="link" aria-pressed={isCurrent} onClick={pick}>
            {level}
          </button>
        );
        return (
          <SmallFit
            key={level}
            result={result}
            name={level}
            heading={heading}
            x={x}
            y={y}
            points={points}
            panel={panel}
            isCurrent={isCurrent}
            onPick={pick}
          />
        );
      })}
    </div>
  );
}
