import { count, percent, score } from '../../format/numbers';
import { traitsOf } from '../../settings/models';
import { Parameters } from '../model/parameters';
import { type Drawn, has, isLine, isOrdinary, usePage } from '../page';
import { Bend } from '../parts/beyond-r2';
import { Equation } from '../parts/equation';
import { equationOf } from '../parts/equation-text';
import { ErrorFit } from '../parts/error-fit';
import { Figure } from '../parts/figure';
import { fitStatistics, OtherMethod } from '../parts/other-conventions';
import { PointBar } from '../parts/point-bar';
import { predictionMarks, QuickPrediction } from '../parts/prediction';
import { Residuals } from '../parts/residuals';
import { baseScatter } from '../parts/scatter';
import { WorstStandard } from '../parts/standards';
import { mainScore, type Scored, Statistics } from '../parts/statistics';
import { Steady } from '../parts/steady';
import { CopyButton } from '../parts/take-away';
import { ToUnknowns } from '../parts/to-unknowns';
import { chartPoints } from '../series/chart';
import { SeriesChoices, SeriesNotes, SeriesOnShow } from '../series/controls';
import { SeriesPanels } from '../series/panels';
import { SeriesTable } from '../series/table';
import { MoreStatistics } from './more-statistics';
import { Slope } from './slope';

/** The way to the view that explains, or finishes, what the reader is looking at. */
function NextStep({ result }: { result: Scored }) {
  const { store, settings, t } = usePage();
  const { scores, fit } = result;
  const hasGap = [scores.training, scores.test].some(
    (part) => (part?.squaredCorrelation ?? 0) - (part?.r2 ?? 1) > 0.02,
  );
  const [view, label] = fit?.otherMethod
    ? (['report', t.fit.toTools] as const)
    : (['correlation', hasGap && t.fit.toGap] as const);
  if (!label || !settings.views.includes(view)) return null;
  return (
    <p class="aside">
      <button type="button" class="link" onClick={() => store.set({ view })}>
        {label}
      </button>
    </p>
  );
}

function Shares({ result }: { result: Scored }) {
  const { t } = usePage();
  const { r2 } = mainScore(result);
  if (r2 === null) return null;
  if (r2 < -1e-12) return <p class="aside">{t.fit.negative}</p>;
  if (!isOrdinary(result)) return null;
  return (
    <div class="shares">
      <div aria-hidden="true">
        <span style={{ width: `${100 * r2}%` }} />
      </div>
      <span>{t.fit.explainedShare(percent(r2))}</span>
      <span>{t.fit.residualShare(percent(1 - r2))}</span>
    </div>
  );
}

/** The stack below R². A formula's parameters stay beside a refusal, where a start may be the cure. */
function Side({ result }: { result: Drawn }) {
  const scored = has(result, 'scores') && result;
  const fitted = scored && has(scored, 'fit', 'prediction') && scored;
  const hasParameters = traitsOf(result.selection.model).hasFormula && result.settings.view === 'fit';
  return (
    <div class="side">
      {scored && <Shares result={scored} />}
      {fitted && <Bend result={fitted} />}
      {scored && <Statistics result={scored} names={fitStatistics(scored).shown} isPlain />}
      {fitted && isLine(result) && <Slope result={fitted} />}
      {hasParameters && <Parameters result={result} />}
      {fitted && <ErrorFit result={fitted} />}
      {fitted && <OtherMethod result={fitted} />}
      {fitted && <WorstStandard result={fitted} />}
      {fitted && <ToUnknowns result={fitted} />}
      {scored && <NextStep result={scored} />}
      {fitted && result.selection.hasOneX && <QuickPrediction result={fitted} />}
      {scored && <MoreStatistics result={scored} />}
    </div>
  );
}

/** Without a fit, as beside an error, it shows the points alone. */
export function FitView({ result }: { result: Drawn }) {
  const { store, t } = usePage();
  const { compact, bands } = result.settings;
  const base = baseScatter(result, t, store, bands);
  const { frame, series, add } = base;
  const scored = has(result, 'scores') ? result : null;
  const several = has(result, 'series') && result;
  const hasPanels = several && result.selection.hasOneX && result.settings.separate;
  const summary = t.chart.scatterSummary(
    count(chartPoints(result).length),
    frame.y.title,
    frame.x.title,
    scored && score(mainScore(scored).r2),
  );
  const fitted = scored && has(scored, 'fit') && scored;
  const copy = fitted && (
    <CopyButton label={t.fit.copyEquation} text={() => equationOf(fitted, fitted.fit, t).lines.join('\n')} />
  );
  return (
    <div class="view fit">
      {/* While a formula has a mistake its place is kept, so that the chart stays still. */}
      {(scored || several || (!compact && traitsOf(result.selection.model).hasFormula)) && (
        <Steady class="headline">
          <SeriesOnShow result={result} />
          {fitted && !compact && <Equation result={fitted} fit={fitted.fit} />}
          {scored && <Statistics result={scored} names={['r2']} isPlain={!compact} />}
          {scored && compact && <Shares result={scored} />}
        </Steady>
      )}
      <div class="main">
        <Figure
          spec={{ ...frame, series: [...series, ...predictionMarks(result, t)] }}
          size="large"
          name={t.chart.scatter}
          summary={summary}
          tools={copy}
          onAdd={add}
        />
        <SeriesNotes result={result} />
        <PointBar result={result} />
      </div>
      {!compact && <Side result={result} />}
      {(!compact || hasPanels) && (
        <div class="below">
          {!compact && <SeriesChoices result={result} />}
          {hasPanels && <SeriesPanels result={result} />}
          {several && !compact && <SeriesTable result={several} />}
          {scored && !compact && <Residuals result={scored} base={base} size="strip" />}
        </div>
      )}
    </div>
  );
}
