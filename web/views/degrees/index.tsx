import { pinChoices } from '../../analysis/pin';
import { curveMarks, type Series } from '../../charts/spec';
import type { Sweep } from '../../engine/fit-types';
import { score } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { traitsOf } from '../../settings/models';
import { type Drawn, usePage, type With } from '../page';
import { Disclosure, Select } from '../parts/controls';
import { Figure } from '../parts/figure';
import { num, Steps } from '../parts/formula';
import { xAxisOf, yAxisOf } from '../parts/scatter';
import { SmallFit } from '../parts/small-fit';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table } from '../parts/table';
import { fieldsOf, labelOf, scoreChart } from './score-chart';

type Swept = Drawn & With<'degrees'>;

function leadOf({ degrees, bestDegree, notes }: Sweep, t: Messages): string {
  const [first, last] = [degrees[0], degrees.at(-1)];
  if (!first || !last || first.r2 === null) return t.variation.constant;
  const rise = degrees.length > 1 ? t.degrees.rise(score(first.r2), score(last.r2), last.degree) : '';
  const best =
    bestDegree === null
      ? reasonFor('q2', notes, t)
      : t.degrees.best(bestDegree, score(degrees[bestDegree - 1]?.q2 ?? null));
  return t.sentences(rise, best);
}

function remarksOn(result: Swept, t: Messages): string[] {
  const { degrees, bestDegree, bestAdjustedDegree, notes } = result.degrees.sweep;
  const { settings } = result;
  // Its cross-validated error is within a twentieth of the best one's.
  const bestError = 1 - (degrees[(bestDegree ?? 0) - 1]?.q2 ?? 1);
  const rival = degrees.find(
    ({ degree, q2 }) => degree < (bestDegree ?? 0) && q2 !== null && 1 - q2 < 1.05 * bestError,
  );
  const collapse = degrees.find(({ testR2 }) => testR2 !== null && testR2 < 0);
  const adjustedAt = (degree: number) => degrees[degree - 1]?.adjustedR2?.toFixed(5).replace('-', '−') ?? '';
  const remarks = [
    rival && t.degrees.nearlyTied(rival.degree, score(rival.q2)),
    settings.trueCurve && t.degrees.truths[settings.trueCurve],
    bestDegree !== null &&
      bestAdjustedDegree !== null &&
      bestAdjustedDegree !== bestDegree &&
      t.degrees.disagree({
        degree: bestAdjustedDegree,
        there: adjustedAt(bestAdjustedDegree),
        best: bestDegree,
        here: adjustedAt(bestDegree),
      }),
    collapse && t.degrees.collapse(collapse.degree, score(collapse.testR2)),
    degrees.length < settings.maxDegree && t.degrees.stopped(degrees.length),
    bestDegree !== null && degrees.some(({ q2 }) => q2 === null) && t.degrees.dash(reasonFor('q2', notes, t)),
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}

function Derivation({ result, current }: { result: Swept; current: number }) {
  const { t } = usePage();
  const { degrees } = result.degrees.sweep;
  const row = degrees[current - 1] ?? degrees[0];
  const n = result.degrees.panels[0]?.summary.n ?? result.scatter.counts.training;
  const k = (row?.degree ?? 1) + Number(result.settings.intercept);
  const { steps } = t.degrees;
  return (
    <Disclosure class="wide derivation" summary={t.degrees.derivation}>
      <Steps
        steps={[
          [steps.nested, ['SSE_{d + 1} ≤ SSE_d', '⇒ R_{d + 1}^2 ≥ R_d^2']],
          [
            steps.adjusted(row?.degree ?? 1),
            [
              '1 - (1 - R^2) \\frac{n - 1}{n - k}',
              `= 1 - (1 - ${num(row?.r2 ?? null)}) \\frac{${n} - 1}{${n} - ${k}}`,
              `= ${num(row?.adjustedR2 ?? null, 4)}`,
            ],
          ],
          [steps.threshold, 'F = t^2 > 1'],
          [steps.press, ['PRESS = \\sum \\frac{e^2}{(1 - h)^2},', 'Q^2 = 1 - \\frac{PRESS}{SST}']],
        ]}
      />
    </Disclosure>
  );
}

export function DegreesView({ result }: { result: Swept }) {
  const { store, settings, t, shows } = usePage();
  const { sweep, panels, truth } = result.degrees;
  const { compact } = result.settings;
  const current = traitsOf(result.selection.model).hasDegree ? result.settings.degree : 0;
  const choose = (degree: number) =>
    store.set({
      ...pinChoices(result),
      model: 'polynomial',
      degree: Math.min(Math.max(degree, 1), sweep.degrees.length),
    });

  const fields = fieldsOf(sweep);
  const peaks: Record<string, number | null> = { q2: sweep.bestDegree, adjustedR2: sweep.bestAdjustedDegree };
  const rows = sweep.degrees.map((row): Cell[] => [
    cell(row.degree, (degree) => (
      <button
        type="button"
        class="pick"
        aria-label={t.degrees.degree(degree)}
        aria-pressed={degree === current}
        onClick={() => choose(degree)}
      >
        {degree}
      </button>
    )),
    ...fields.map((field) =>
      cell(row[field], (value) => {
        const text = <span data-stat={row.degree === current ? field : undefined}>{score(value)}</span>;
        return peaks[field] === row.degree ? <mark title={t.degrees.peak}>{text}</mark> : text;
      }),
    ),
  ]);
  const header = [
    t.model.degree,
    ...fields.map((field) => (field === 'adjustedR2' ? t.stats.adjustedShort : labelOf(field, t))),
  ];

  const [x, y] = [
    xAxisOf(result, t),
    yAxisOf(
      result,
      t,
      result.scatter.points,
      panels.map(({ curve }) => curve?.y ?? []),
    ),
  ];
  const behind: Series[] = truth
    ? [{ kind: 'line', label: t.degrees.trueCurve, tone: 'total', width: 1.5, dash: [5, 4], marks: curveMarks(truth) }]
    : [];
  const isOtherModel = !traitsOf(result.selection.model).hasDegree;
  const lead = t.sentences(isOtherModel ? t.degrees.ownModels(x.title) : '', leadOf(sweep, t));
  return (
    <div class="view roomy">
      <p class="lead">{lead}</p>
      <div class="main">
        <Figure
          spec={scoreChart(sweep, current, t)}
          size="medium"
          name={t.degrees.chart}
          summary={lead}
          caption={[lead]}
          onPick={(at) => choose(Math.round(at.x))}
        />
      </div>
      <div class="side">
        <Table name={t.degrees.table} header={header} rows={rows} current={current - 1} />
      </div>
      {panels.length > 0 && (
        <div class="wide small-fits">
          {panels.map(({ place, ...panel }) => {
            const name = t.degrees.degree(panel.degree);
            const change = (degree: number) =>
              store.set({ panels: settings.panels.map((other, index) => (index === place ? degree : other)) });
            const heading = shows('degree') ? (
              <Select
                label={t.model.degree}
                value={panel.degree}
                options={sweep.degrees.map(({ degree }) => [degree, String(degree)])}
                onChange={change}
              />
            ) : (
              name
            );
            return (
              <SmallFit
                key={place}
                result={result}
                name={name}
                heading={heading}
                x={x}
                y={y}
                points={result.scatter.points}
                panel={panel}
                behind={behind}
                isCurrent={panel.degree === current}
                onPick={() => choose(panel.degree)}
              />
            );
          })}
        </div>
      )}
      {!compact &&
        remarksOn(result, t).map((remark) => (
          <p key={remark} class="wide remark">
            {remark}
          </p>
        ))}
      {!compact && <Derivation result={result} current={current} />}
    </div>
  );
}
