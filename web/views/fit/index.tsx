import { axisFor, type ChartSpec, level } from '../../charts/spec';
import { Role } from '../../engine/fit-types';
import { count, percent, quantity, score } from '../../format/numbers';
import { type Drawn, has, isOrdinary, usePage } from '../page';
import { Equation } from '../parts/equation';
import { Figure } from '../parts/figure';
import { fitStatistics, OtherMethod } from '../parts/other-conventions';
import { PointBar } from '../parts/point-bar';
import { baseScatter, pointSeries } from '../parts/scatter';
import { WorstStandard } from '../parts/standards';
import { mainScore, type Scored, Statistics } from '../parts/statistics';
import { Groups } from './groups';

/** The way to the view that explains, or finishes, what the reader is looking at. */
function NextStep({ result }: { result: Scored }) {
  const { store, settings, t } = usePage();
  const { scores, selection, scatter, fit } = result;
  const hasGap = [scores.training, scores.test].some(
    (part) => (part?.squaredCorrelation ?? 0) - (part?.r2 ?? 1) > 0.02,
  );
  const hasUnknowns =
    fit?.curve &&
    scatter.counts.incomplete > 0 &&
    (fit.summary.r2 ?? 0) > 0.98 &&
    result.table.notes.some((note) => 'lines' in note && 'column' in note && note.column === selection.x[0]);
  const [view, label] = fit?.otherMethod
    ? (['report', t.fit.toTools] as const)
    : hasUnknowns
      ? (['report', t.fit.toUnknowns] as const)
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

function Residuals({ result, base }: { result: Scored; base: ReturnType<typeof baseScatter> }) {
  const { t } = usePage();
  const { rmse, isExact } = mainScore(result);
  const points = result.scatter.points.filter(({ role }) => role !== Role.excluded);
  const residual = (point: (typeof points)[number]) => (isExact && point.role === Role.training ? 0 : point.residual);
  const { x, gutter } = base.frame;
  const spec: ChartSpec = {
    x: { ...x, title: '' },
    y: axisFor(
      t.chart.residual,
      points.flatMap((point) => [residual(point), -residual(point)]),
      'number',
      0.08,
    ),
    gutter,
    series: [
      { kind: 'line', tone: 'fit', width: 1.5, marks: level(x, 0) },
      ...pointSeries(
        points,
        t,
        (point) => ({ x: base.across(point), y: residual(point) }),
        points.length > 300 ? {} : { radius: 3.4 },
      ),
    ],
  };
  return (
    <Figure
      spec={spec}
      size="strip"
      name={t.chart.residuals}
      title={t.chart.residuals}
      summary={t.chart.residualSummary(quantity(rmse))}
    />
  );
}

/** Without a fit, as beside an error, it shows the points alone. */
export function FitView({ result }: { result: Drawn }) {
  const { store, t } = usePage();
  const { compact, bands } = result.settings;
  const base = baseScatter(result, t, store, bands);
  const { frame, series, add } = base;
  const scored = has(result, 'scores') ? result : null;
  const hasGroups = result.selection.groups !== null && result.selection.hasOneX && result.settings.view === 'fit';
  const summary = t.chart.scatterSummary(
    count(result.scatter.points.length),
    frame.y.title,
    frame.x.title,
    scored && score(mainScore(scored).r2),
  );
  return (
    <div class="view fit">
      <div class="main">
        <Figure spec={{ ...frame, series }} size="large" name={t.chart.scatter} summary={summary} onAdd={add} />
        <PointBar result={result} frame={frame} add={add} />
      </div>
      {scored && (
        <div class="side">
          <Statistics result={scored} names={compact ? ['r2'] : fitStatistics(scored)} />
          <Shares result={scored} />
          {!compact && has(scored, 'fit') && <Equation result={scored} />}
          {!compact && has(scored, 'fit') && <OtherMethod result={scored} />}
          {!compact && has(scored, 'fit') && <WorstStandard result={scored} />}
          {!compact && <NextStep result={scored} />}
        </div>
      )}
      {((scored && !compact) || hasGroups) && (
        <div class="below">
          {hasGroups && has(result, 'fits') && <Groups result={result} />}
          {scored && !compact && <Residuals result={scored} base={base} />}
        </div>
      )}
    </div>
  );
}
