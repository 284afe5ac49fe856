import type { Point } from '../../analysis/types';
import { level, type Ranges, type Series } from '../../charts/spec';
import { Role } from '../../engine/fit-types';
import { deviations } from '../../settings';
import { hasCurve, usePage } from '../page';
import { Check, Segmented } from '../parts/controls';
import { Figure } from '../parts/figure';
import { PointBar } from '../parts/point-bar';
import { baseScatter } from '../parts/scatter';
import { mainScore, type Scored } from '../parts/statistics';
import { Steady } from '../parts/steady';
import { Derivation } from './derivation';
import { leadOf } from './lead';
import { SumsOfSquares, YourSums } from './sums';
import { YourLineControls, yourLineOf } from './your-line';

/** With more points than this, three kinds of deviation at once are a thicket. */
const mostForAllKinds = 15;

export function VariationView({ result }: { result: Scored }) {
  const { store, settings, t, shows } = usePage();
  const { frame, series, across, add } = baseScatter(result, t, store);
  const { meanY } = mainScore(result);
  const { squares, compact } = result.settings;
  const line = result.yourLine ? yourLineOf(result, frame, store, t) : null;

  const role = result.scores.training ? Role.training : Role.test;
  const points = result.scatter.points.filter((point) => point.role === role);
  const chosen = result.settings.deviations ?? (points.length > mostForAllKinds ? 'residual' : 'all');
  const predicted = (point: Point) => line?.at(point.x) ?? point.fitted;
  const ranges = (
    name: 'total' | 'explained' | 'residual',
    style: Pick<Ranges, 'tone' | 'dash' | 'offset'>,
    span: (point: Point) => [number, number],
  ): Series[] => {
    if (line ? name !== 'residual' : chosen !== 'all' && chosen !== name) return [];
    const spans = points.map((point) => ({ x: across(point), from: span(point)[0], to: span(point)[1] }));
    return [
      {
        kind: squares ? 'squares' : 'segments',
        label: t.variation.legend[name],
        ...style,
        offset: chosen === 'all' ? style.offset : 0,
        spans,
      },
    ];
  };
  const shown: Series[] = [
    ...ranges('total', { tone: 'total', dash: [2, 3], offset: -4 }, (point) => [meanY, point.y]),
    ...ranges('explained', { tone: 'fit', dash: [7, 2], offset: 4 }, (point) => [meanY, point.fitted]),
    ...ranges('residual', { tone: 'residual' }, (point) => [predicted(point), point.y]),
    { kind: 'line', label: t.variation.mean, tone: 'total', width: 1.5, dash: [8, 5], marks: level(frame.x, meanY) },
    ...series.map((item) => (line && item.kind === 'line' ? { ...item, width: 1 } : item)),
    ...(line?.series ?? []),
  ];

  const lead = leadOf(result, t);
  const canDrawLine = hasCurve(result) && !result.scatter.logX && frame.x.max > frame.x.min;
  const startLine = () => yourLineOf(result, frame, store, t).ends;
  return (
    <div class="view">
      <Steady class="lead">{lead}</Steady>
      <div class="main">
        {shows('options') && (
          <div class="control-row">
            {!line && (
              <Segmented
                label={t.variation.show}
                value={settings.deviations ?? chosen}
                options={deviations.map((name) => [name, t.variation.deviations[name]])}
                onChange={(value) => store.set({ deviations: value })}
              />
            )}
            <Check
              label={t.variation.squares}
              value={settings.squares}
              onChange={(value) => store.set({ squares: value })}
            />
            {(canDrawLine || line) && (
              <Check
                label={t.variation.yourLine}
                value={settings.yourLine.length > 0}
                onChange={(on) => store.set({ yourLine: on ? startLine() : [] })}
              />
            )}
          </div>
        )}
        <Figure
          spec={{ ...frame, series: shown, legend: true }}
          size="large"
          name={t.variation.chart}
          summary={lead}
          onAdd={add}
        />
        <PointBar result={result} />
      </div>
      <div class="side">
        {result.yourLine ? <YourSums result={result} yours={result.yourLine} /> : <SumsOfSquares result={result} />}
        {line && <YourLineControls result={result} frame={frame} />}
      </div>
      {!compact && <Derivation result={result} />}
    </div>
  );
}
