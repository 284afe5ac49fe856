import { extentOf } from '../../format/extent';
import { type Drawn, usePage, type With } from '../page';
import { Select } from '../parts/controls';
import { xAxisOf, yAxisOf } from '../parts/scatter';
import { SmallFit } from '../parts/small-fit';

/** Each group's own fit, on shared axes. A click puts that group on the main chart. */
export function Groups({ result }: { result: Drawn & With<'fits'> }) {
  const { store, t } = usePage();
  const all = result.fits.flatMap(({ points }) => points);
  const xs = all.map((point) => point.x);
  const xRange = extentOf(xs);
  const positiveMin = extentOf(xs.filter((value) => value > 0)).min;
  const x = xAxisOf(result, t, { xRange, positiveMin, logX: result.scatter.logX && xRange.min >= 0 });
  const y = yAxisOf(result, t, all);
  const levels = result.selection.groups?.levels ?? [];
  return (
    <>
      {levels.length > result.fits.length && (
        <div class="control-row">
          <Select
            label={t.model.group}
            value={result.selection.groups?.level ?? ''}
            options={levels.map((level) => [level, level])}
            onChange={(group) => store.set({ group })}
          />
          <span class="hint">{t.model.someGroups(result.fits.length, levels.length)}</span>
        </div>
      )}
      <div class="small-fits">
        {result.fits.map(({ label: level, points, panel }) => {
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
    </>
  );
}
