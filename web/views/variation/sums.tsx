import type { Score } from '../../engine/fit-types';
import { partOf, score } from '../../format/numbers';
import { traitsOf } from '../../settings/models';
import { isOnLogs, isWeighted, usePage } from '../page';
import { type Bar, Bars } from '../parts/bars';
import { Formula, scoreNum } from '../parts/formula';
import { mainScore, type Scored, Statistics, shownScore, workedScore } from '../parts/statistics';
import { partsOfSst } from './lead';

function causeOfRemainder(result: Scored) {
  const { model } = result.selection;
  if (model === 'predictions') return 'predictions';
  if (traitsOf(model).hasInterceptOption) return 'origin';
  return isOnLogs(result) ? 'log' : 'curve';
}

export function SumsOfSquares({ result }: { result: Scored }) {
  const { t } = usePage();
  const main = mainScore(result);
  const { sst, ssr, sse, remainder, r2, ssrOverSst, addsUp } = main;
  const { print, result: whole } = partsOfSst(main);
  const bars: Bar[] = [
    { name: t.variation.sst, stat: 'sst', text: whole, from: 0, to: sst, tone: 'total' },
    { name: t.variation.ssr, stat: 'ssr', text: print(ssr), from: 0, to: ssr, tone: 'fit' },
    { name: t.variation.sse, stat: 'sse', text: print(sse), from: ssr, to: ssr + sse, tone: 'residual' },
  ];
  if (!addsUp)
    bars.push({
      name: t.variation.remainder(isWeighted(result) ? '2Σwe(ŷ − ȳ)' : '2Σe(ŷ − ȳ)'),
      stat: 'remainder',
      text: print(remainder),
      from: ssr + sse,
      to: sst,
      tone: 'muted',
      hatched: true,
    });
  return (
    <>
      <Statistics result={result} names={['r2']} />
      <Bars bars={bars} marks={[0, sst]} />
      {r2 !== null && !result.settings.compact && (
        <div class="identities">
          <Formula parts={addsUp ? 'SST = SSR + SSE' : 'SST ≠ SSR + SSE'} />
          <Formula
            parts={
              addsUp
                ? ['R^2 = \\frac{SSR}{SST}', '= 1 - \\frac{SSE}{SST}']
                : ['R^2 = 1 - \\frac{SSE}{SST}', `≠ \\frac{SSR}{SST} = ${scoreNum(ssrOverSst)}`]
            }
          />
        </div>
      )}
      {!addsUp && <p class="aside">{t.variation.why[causeOfRemainder(result)]}</p>}
    </>
  );
}

export function YourSums({ result, yours }: { result: Scored; yours: Score }) {
  const { t } = usePage();
  const best = mainScore(result);
  const { sse, r2 } = shownScore(yours);
  const bar = (name: string, to: number, tone: Bar['tone']): Bar => ({
    name,
    text: partOf(best.sst)(to),
    from: 0,
    to,
    tone,
  });
  return (
    <>
      <dl class="versus">
        <div class="yours">
          <dt>{t.variation.yourR2}</dt>
          <dd data-stat="yourR2">{score(r2)}</dd>
        </div>
        <div>
          <dt>{t.variation.fitR2}</dt>
          <dd data-stat="r2">{score(best.r2)}</dd>
        </div>
      </dl>
      <Bars
        bars={[
          bar(t.variation.meanLeaves, best.sst, 'total'),
          bar(t.variation.yoursLeaves, sse, 'yours'),
          bar(t.variation.fitLeaves, best.sse, 'fit'),
        ]}
        marks={[0, best.sst]}
      />
      {r2 !== null && !result.settings.compact && (
        <Formula parts={['R^2', ...workedScore([1, '-', [sse, '/', best.sst]], r2)]} />
      )}
    </>
  );
}
