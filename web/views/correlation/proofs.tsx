import type { Score } from '../../engine/fit-types';
import { digitsFor } from '../../format/numbers';
import { asScore } from '../../format/worked';
import { usePage } from '../page';
import { Disclosure } from '../parts/controls';
import { num, Steps, scoreNum, sumParts } from '../parts/formula';
import { workedScore } from '../parts/statistics';
import { gapOf } from './lead';

/** What a variance divides by. */
const divisorOf = (isWeighted: boolean) => (isWeighted ? 'Σw' : 'n');

/** `both` scores y against x, so its "predicted" side is x. */
export function StandardizedProof({ both, isWeighted }: { both: Score; isWeighted: boolean }) {
  const { t } = usePage();
  const { proof } = t.correlation;
  const b = scoreNum(both.correlation);
  const squared = scoreNum(both.squaredCorrelation);
  const mean = (term: string) => (isWeighted ? `\\frac{\\sum w ${term}}{\\sum w}` : `\\frac{\\sum ${term}}{n}`);
  const scaled = (name: string, centre: number, deviation: number) =>
    `${name} ← \\frac{${name} ${centre < 0 ? '+' : '-'} ${num(Math.abs(centre), digitsFor(centre, deviation / 1000, 5))}}{${num(deviation)}}`;
  return (
    <Steps
      steps={[
        [
          proof.standardize(divisorOf(isWeighted)),
          [`${scaled('x', both.meanPredicted, both.sdPredicted)},`, scaled('y', both.meanY, both.sdY)],
        ],
        [proof.slope, [`b = ${mean('x y')}`, `= ${b}`]],
        [
          proof.determination,
          [
            `R^2 = 1 - ${mean('(y - b x)^2')}`,
            `= 2 b ${mean('x y')} - b^2`,
            '= b^2',
            ...workedScore(['square', both.correlation ?? 0], both.squaredCorrelation, asScore),
          ],
        ],
        [proof.correlation, [`r = |b| = ${b.replace('−', '')},`, `r^2 = ${squared} = R^2`]],
      ]}
    />
  );
}

export function GapDerivation({ scores, isWeighted }: { scores: Score; isWeighted: boolean }) {
  const { t } = usePage();
  const { steps } = t.correlation;
  const gap = gapOf(scores);
  if (!gap) return null;
  const bias = '(\\overline{\\hat y} - \\bar y)^2';
  return (
    <Disclosure class="wide derivation" summary={t.correlation.derivation}>
      <Steps
        steps={[
          [
            steps.expand(divisorOf(isWeighted)),
            ['RMSE^2', `= ${bias}`, '+ s_y^2 + s_{\\hat y}^2', '- 2 r s_y s_{\\hat y}'],
          ],
          [
            steps.divide,
            [
              'R^2 = 1 - \\frac{RMSE^2}{s_y^2}',
              `= r^2 - \\frac{${bias}}{s_y^2}`,
              '- \\frac{(r s_y - s_{\\hat y})^2}{s_y^2}',
            ],
          ],
          [steps.numbers, sumParts(gap.sum)],
          [steps.leastSquares, ['\\overline{\\hat y} = \\bar y,', 's_{\\hat y} = r s_y', '⇒ R^2 = r^2']],
        ]}
      />
    </Disclosure>
  );
}
