import { usePage } from '../../page';
import { Figure } from '../../parts/figure';
import { Remarks } from '../remarks';
import { scoreChart } from '../score-chart';
import { ScoreTable } from '../score-table';
import { fieldsIn, shares } from '../scores';
import { leadOf, noiseOf, predictorName, remarksOn, type Stepped } from './sentences';

export function PredictorsView({ result }: { result: Stepped }) {
  const { t } = usePage();
  const { steps, bestCount, bestAdjustedCount } = result.steps;
  const [lead, noise] = [leadOf(result, t), noiseOf(result, t)];
  const names = steps.map(({ added }) => predictorName(result, added, t));
  const newest = steps.findIndex(({ added }) => 'random' in added && added.random === result.settings.randomPredictors);
  // Where the next step has no Q², it may well be the better one.
  const isPeak = steps[bestCount ?? 0]?.q2 !== null;
  const peaks = steps.length > 1 ? { q2: isPeak ? bestCount : null, adjustedR2: bestAdjustedCount } : {};
  const stepAt = (place?: number | null) => steps.filter((_, index) => index + 1 === place);
  return (
    <div class="view roomy">
      <p class="lead">{lead}</p>
      {steps.some(({ r2 }) => r2 !== null) && (
        <>
          <div class="main">
            <Figure
              spec={scoreChart(steps, { across: t.predictors.axis, current: newest + 1, peaks }, t)}
              size="medium"
              name={t.predictors.chart}
              summary={lead}
              caption={[lead, t.list(names.map((name, index) => `${index + 1} ${name}`))]}
            />
            {noise && <p class="finding">{noise}</p>}
          </div>
          <div class="side">
            <ScoreTable
              name={t.predictors.table}
              heading={t.predictors.added}
              rows={steps}
              fields={fieldsIn(steps, shares)}
              titleOf={({ added }) => predictorName(result, added, t)}
              isNumbered
              peaks={{ q2: stepAt(peaks.q2), adjustedR2: stepAt(peaks.adjustedR2) }}
              current={steps[newest]}
            />
          </div>
        </>
      )}
      <Remarks remarks={remarksOn(result, t)} />
    </div>
  );
}
