import type { ShownStatistic } from '../../analysis/conceal';
import type { Series } from '../../charts/spec';
import { Role, type Statistic } from '../../engine/fit-types';
import { count, quantity, score } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { changeExercise } from '../../state/exercise-actions';
import { type Drawn, usePage, type With } from '../page';
import { leaveFocusOnResult } from '../parts/controls';
import { Equation } from '../parts/equation';
import { equationOf } from '../parts/equation-text';
import { Figure } from '../parts/figure';
import { PointBar } from '../parts/point-bar';
import { baseScatter, curveSeries } from '../parts/scatter';
import { sharesChart } from '../series/chart';
import { SeriesNotes, SeriesOnShow } from '../series/controls';
import { YourLineControls, yourLineOf } from '../variation/your-line';

type Concealing = Drawn & With<'concealed'>;

const sizes: ShownStatistic[] = ['rmse', 'sse', 'sst', 'chi-squared'];

const print = (name: ShownStatistic, value: Statistic) => (sizes.includes(name) ? quantity(value) : score(value));

/** `data-stat` has the name of the field, as in the other views. */
const fieldOf = (name: ShownStatistic) =>
  name === 'r' ? 'pearsonR' : name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The sums belong to Variation. Elsewhere only the main statistics show, and those that are hidden. */
function statisticsOf({ concealed, settings }: Concealing) {
  const main: ShownStatistic[] = settings.compact
    ? ['r2', 'test-r2']
    : ['r2', 'test-r2', 'r', 'adjusted-r2', 'q2', 'chi-squared'];
  const wanted = settings.view === 'variation' ? ['r2', 'sse', 'sst'] : main;
  return concealed.statistics.filter(
    ({ name, value }) => wanted.includes(name) || (value === undefined && !settings.compact),
  );
}

function deviationsFrom(line: ReturnType<typeof yourLineOf>, { scatter, settings }: Drawn, t: Messages): Series {
  const spans = scatter.points
    .filter(({ role }) => role === Role.training)
    .map(({ x, y }) => ({ x, from: line.at(x), to: y }));
  return {
    kind: settings.squares ? 'squares' : 'segments',
    label: t.variation.legend.residual,
    tone: 'residual',
    spans,
  };
}

/** Stands in for every view while the author keeps something hidden. */
export function ConcealedView({ result }: { result: Concealing }) {
  const { store, t } = usePage();
  const { curve, printed, yourSse } = result.concealed;
  const { frame, series, add } = baseScatter(result, t, store);
  const line = yourSse === undefined ? null : yourLineOf(result, frame, store, t);
  const drawn = [
    ...(line ? [deviationsFrom(line, result, t)] : []),
    ...(curve && !sharesChart(result) ? [curveSeries(curve, t.chart.fit)] : []),
    ...series,
    ...(line?.series ?? []),
  ];
  const statistics = statisticsOf(result).map(({ name, value }) => ({
    name,
    text: value === undefined ? null : print(name, value),
  }));
  const known = statistics.flatMap(({ name, text }) => (text ? `${t.exercise.hideable[name]} = ${text}` : []));
  const caption = [...(printed ? equationOf(result, printed, t).lines : []), known.join('   ')];
  return (
    <div class="view concealed">
      <SeriesOnShow result={result} />
      {printed && !result.settings.compact && (
        <div class="lead">
          <Equation result={result} fit={printed} />
        </div>
      )}
      <div class="main">
        <Figure
          spec={{ ...frame, series: drawn }}
          size="large"
          name={t.exercise.chart}
          summary={t.chart.scatterSummary(count(result.scatter.points.length), frame.y.title, frame.x.title, null)}
          caption={caption}
          onAdd={add}
        />
        <SeriesNotes result={result} />
        <PointBar result={result} />
      </div>
      <div class="side">
        <div class="statistics">
          {yourSse !== undefined && (
            <div class="stat plain">
              <span class="symbol">{t.exercise.yourSse}</span>
              <span class="value" data-stat="yourSse">
                {quantity(yourSse)}
              </span>
            </div>
          )}
          {statistics.map(({ name, text }) => (
            <div key={name} class="stat plain">
              <span class="symbol">{t.exercise.hideable[name]}</span>
              {text ? (
                <span class="value" data-stat={fieldOf(name)}>
                  {text}
                </span>
              ) : (
                <span class="value veiled">{t.exercise.hidden}</span>
              )}
            </div>
          ))}
        </div>
        {line && <YourLineControls result={result} frame={frame} />}
        <div class="reveal">
          <button
            type="button"
            onClick={({ currentTarget }) => {
              leaveFocusOnResult(currentTarget);
              changeExercise(store, { isRevealed: true });
            }}
          >
            {t.exercise.reveal}
          </button>
          {!result.settings.compact && <p class="hint">{t.exercise.untilReveal}</p>}
        </div>
      </div>
    </div>
  );
}
