import { axisFor, type ChartSpec, diagonal } from '../../charts/spec';
import { Role, type Score } from '../../engine/fit-types';
import { isNegative, score, typeset } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { traitsOf } from '../../settings/models';
import { columnName, isLine, isOrdinary, isWeighted, usePage, type With, yName } from '../page';
import { type Bar, Bars } from '../parts/bars';
import { Check, Slider } from '../parts/controls';
import { Figure } from '../parts/figure';
import { pointSeries } from '../parts/scatter';
import { mainScore, type Scored, Statistics } from '../parts/statistics';
import { gapOf, leadOf } from './lead';
import { GapDerivation, StandardizedProof } from './proofs';

type Adjusted = Scored & With<'adjusted'>;

function Waterfall({ scores, title }: { scores: Score; title: string }) {
  const { t } = usePage();
  const { r2, squaredCorrelation: top, biasLoss } = scores;
  const gap = gapOf(scores);
  if (!gap || r2 === null || top === null || biasLoss === null) return null;
  const isMain = title !== t.correlation.gapOnTest;
  const bars: Bar[] = [
    { name: t.correlation.squared, text: gap.squared, from: 0, to: top, tone: 'total' },
    {
      name: t.correlation.bias,
      stat: isMain ? 'biasLoss' : undefined,
      text: gap.bias,
      from: top,
      to: top - biasLoss,
      tone: 'residual',
    },
    {
      name: isNegative(scores.correlation) ? t.correlation.direction : t.correlation.scale,
      stat: isMain ? 'scaleLoss' : undefined,
      text: gap.scale,
      from: top - biasLoss,
      to: r2,
      tone: 'residual',
      hatched: true,
    },
    { name: t.correlation.determination, text: gap.r2, from: 0, to: r2, tone: 'fit' },
  ];
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <Bars bars={bars} marks={[0, 1]} />
    </section>
  );
}

/** Both axes hold what the sliders start from, so that the points move and the frame mostly does not. */
function predictionChart(result: Adjusted, t: Messages): ChartSpec {
  const { pivot, offset } = result.adjusted;
  const points = result.scatter.points.filter(({ role }) => role !== Role.excluded);
  const moved = (fitted: number) => pivot + offset + result.settings.stretch * (fitted - pivot);
  const name = yName(result, t);
  const predictedName = result.fit ? name : columnName(result, result.selection.x[0] ?? 0, t);
  const axis = axisFor(
    t.chart.observedOf(name),
    points.flatMap(({ y, fitted }) => [y, fitted, moved(fitted)]),
  );
  return {
    x: { ...axis, title: t.chart.predictedOf(predictedName) },
    y: axis,
    square: true,
    legend: true,
    series: [
      { kind: 'line', label: t.chart.diagonal, tone: 'fit', width: 1.5, marks: diagonal(axis) },
      ...pointSeries(points, t, ({ y, fitted }) => ({ x: moved(fitted), y })),
    ],
  };
}

function standardizedChart(result: Adjusted, both: Score, t: Messages): ChartSpec {
  const points = result.standardized ?? [];
  const title = (column: number) => t.correlation.standardized(columnName(result, column, t));
  const axis = axisFor(
    title(result.selection.y),
    points.flatMap(({ x, y }) => [x, -x, y, -y]),
  );
  const b = both.correlation ?? 0;
  return {
    x: { ...axis, title: title(result.selection.x[0] ?? 0) },
    y: axis,
    square: true,
    legend: true,
    series: [
      { kind: 'line', label: `ŷ = ${score(b)}x`, tone: 'fit', marks: diagonal(axis).map(({ x }) => ({ x, y: b * x })) },
      ...pointSeries(points, t, ({ x, y }) => ({ x, y })),
    ],
  };
}

function Sliders() {
  const { store, settings, t } = usePage();
  const isMoved = settings.shift !== 0 || settings.stretch !== 1;
  return (
    <div class="sliders">
      <Slider
        label={t.correlation.shift}
        min={-2}
        max={2}
        step={0.05}
        value={settings.shift}
        text={t.correlation.shiftBy(typeset(settings.shift.toFixed(2)))}
        onChange={(value) => store.set({ shift: value })}
      />
      <Slider
        label={t.correlation.stretch}
        min={0.1}
        max={2.5}
        step={0.05}
        value={settings.stretch}
        text={`×${typeset(settings.stretch.toFixed(2))}`}
        onChange={(value) => store.set({ stretch: value })}
      />
      {isMoved && (
        <button type="button" class="small" onClick={() => store.set({ shift: 0, stretch: 1 })}>
          {t.correlation.restore}
        </button>
      )}
    </div>
  );
}

export function CorrelationView({ result }: { result: Adjusted }) {
  const { store, settings, t, shows } = usePage();
  const { shift, stretch, compact } = result.settings;
  const isMoved = shift !== 0 || stretch !== 1;
  const shown: Scored = isMoved ? { ...result, scores: result.adjusted, fit: undefined } : result;
  const main = mainScore(shown);
  const mustAgree = isOrdinary(result) && !isMoved;
  const { model, x } = result.selection;
  const canStandardize =
    isOrdinary(result) &&
    main.r2 !== null &&
    (isLine(result) || (traitsOf(model).hasSlopePerPredictor && x.length === 1));
  const standardized = canStandardize && !isMoved ? result.xAgainstY : undefined;
  const test = shown.scores.training && shown.scores.test;
  const lead = leadOf(shown, { mustAgree, invitesSliders: !standardized && !isMoved }, t);
  const spec = standardized ? standardizedChart(result, standardized, t) : predictionChart(result, t);
  const caption =
    isMoved || standardized ? [`R² = ${score(main.r2)}, r² = ${score(main.squaredCorrelation)}`] : undefined;
  return (
    <div class="view halves">
      <p class="lead">{lead}</p>
      <div class="main">
        <Figure
          spec={spec}
          size="square"
          name={standardized ? t.correlation.standardizedChart : t.correlation.chart}
          summary={lead}
          caption={caption}
        />
        {!standardized && <Sliders />}
        {canStandardize && shows('options') && (
          <Check
            label={t.correlation.standardize}
            value={settings.standardize && !isMoved}
            onChange={(standardize) => store.set({ standardize, shift: 0, stretch: 1 })}
          />
        )}
      </div>
      <div class="side">
        <Statistics
          result={shown}
          names={
            compact || standardized
              ? ['r2', 'squaredCorrelation']
              : ['r2', 'squaredCorrelation', 'correlation', 'rmse', 'mae']
          }
        />
        {standardized ? (
          <StandardizedProof both={standardized} isWeighted={isWeighted(result)} />
        ) : (
          <div class="gap">
            {test && <Waterfall scores={test} title={t.correlation.gapOnTest} />}
            <Waterfall scores={main} title={test ? t.correlation.gapOnTraining : t.correlation.gap} />
          </div>
        )}
      </div>
      {!compact && <GapDerivation scores={main} isWeighted={isWeighted(result)} />}
    </div>
  );
}
