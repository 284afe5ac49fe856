import { pinChoices } from '../../../analysis/pin';
import { curveMarks, type Series } from '../../../charts/spec';
import { asScoreOrCount } from '../../../format/worked';
import { traitsOf } from '../../../settings/models';
import { isWeighted, usePage } from '../../page';
import { Disclosure, Select } from '../../parts/controls';
import { Figure } from '../../parts/figure';
import { Steps } from '../../parts/formula';
import { xAxisOf, yAxisOf } from '../../parts/scatter';
import { SmallFit } from '../../parts/small-fit';
import { workedScore } from '../../parts/statistics';
import { Remarks } from '../remarks';
import { scoreChart } from '../score-chart';
import { ScoreTable } from '../score-table';
import { fieldsIn, shares } from '../scores';
import { leadOf, parametersAt, remarksOn, rowsFitted, type Swept } from './sentences';

function Derivation({ result, current }: { result: Swept; current: number }) {
  const { t } = usePage();
  const { degrees } = result.degrees.sweep;
  const row = degrees[current - 1] ?? degrees[0];
  const n = rowsFitted(result);
  const k = parametersAt(row?.degree ?? 1, result);
  const { folds } = result.settings;
  // As many folds as rows is leave-one-out.
  const isKFold = folds !== null && folds < n;
  const sum = isWeighted(result) ? '\\sum w' : '\\sum';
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
              ...workedScore(
                [1, '-', [[1, '-', row?.r2 ?? 0], '×', [[n, '-', 1], '/', [n, '-', k]]]],
                row?.adjustedR2,
                asScoreOrCount,
              ),
            ],
          ],
          [steps.threshold, 'F = t^2 > 1'],
          [
            isKFold ? steps.kFoldPress(folds) : steps.press,
            [
              `PRESS = ${sum} ${isKFold ? '(y - \\hat y)^2' : '\\frac{e^2}{(1 - h)^2}'},`,
              'Q^2 = 1 - \\frac{PRESS}{SST}',
            ],
          ],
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

  const rows = sweep.degrees;
  const peaks = { q2: sweep.bestDegree, adjustedR2: sweep.bestAdjustedDegree };
  const rowAt = (degree: number | null) => rows.filter((row) => row.degree === degree);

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
  const lead = t.sentences(
    isOtherModel ? t.degrees.ownModels(x.title) : '',
    leadOf(result, t),
    isWeighted(result) ? t.stats.weighted : '',
  );
  return (
    <div class="view roomy">
      <p class="lead">{lead}</p>
      <div class="main">
        <Figure
          spec={scoreChart(rows, { across: t.model.degree, current, peaks }, t)}
          size="medium"
          name={t.degrees.chart}
          summary={lead}
          caption={[lead]}
          onPick={(at) => choose(Math.round(at.x))}
        />
      </div>
      <div class="side">
        <ScoreTable
          name={t.degrees.table}
          heading={t.model.degree}
          rows={rows}
          fields={fieldsIn(rows, shares)}
          titleOf={({ degree }) => degree}
          spokenOf={({ degree }) => t.degrees.degree(degree)}
          peaks={{ q2: rowAt(peaks.q2), adjustedR2: rowAt(peaks.adjustedR2) }}
          current={rows[current - 1]}
          onPick={({ degree }) => choose(degree)}
        />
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
      <Remarks remarks={remarksOn(result, t)} />
      {!compact && <Derivation result={result} current={current} />}
    </div>
  );
}
