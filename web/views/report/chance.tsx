import { axisFor, type ChartSpec, curveMarks } from '../../charts/spec';
import { count, quantity, score } from '../../format/numbers';
import { usePage } from '../page';
import { Figure } from '../parts/figure';
import { FoldedSection, type Reported } from './section';

/** The R² that unrelated columns of this size would give, with the reader's own marked on it. */
export function Chance({ result }: { result: Reported }) {
  const { t } = usePage();
  const { chance } = result.report.inference;
  const { n, r2, k } = result.fit.summary;
  if (!chance || r2 === null) return null;
  const marks = curveMarks({ x: chance.r2, y: chance.density }).filter(({ y }) => Number.isFinite(y));
  // With one predictor the density has no bound near 0; the axis follows the rest of it.
  const { max } = axisFor(
    '',
    marks.filter(({ x }) => x >= chance.mean / 8).map(({ y }) => y),
    'number',
    0.15,
  );
  const spec: ChartSpec = {
    x: { title: 'R²', min: 0, max: Math.min(1, 1.15 * Math.max(r2, 2 * chance.percentile95)) },
    y: { title: t.report.density, min: 0, max },
    legend: true,
    series: [
      { kind: 'band', tone: 'total', opacity: 0.2, spans: marks.map(({ x, y }) => ({ x, from: 0, to: y })) },
      { kind: 'line', label: t.report.byChance, tone: 'total', width: 2, marks },
      { kind: 'segments', tone: 'fit', spans: [{ x: r2, from: 0, to: 0.75 * max }] },
      {
        kind: 'points',
        label: t.report.yourR2,
        tone: 'fit',
        shape: 'rectRot',
        radius: 6,
        marks: [{ x: r2, y: 0.75 * max, note: score(r2) }],
      },
    ],
  };
  const small = (value: number) => (value < 0.001 ? quantity(value, 2) : score(value));
  const sentence = t.report.chanceGives({
    n: count(n),
    terms: k - 1,
    mean: small(chance.mean),
    high: small(chance.percentile95),
    r2: score(r2),
  });
  return (
    <FoldedSection title={t.report.chance}>
      <p>{sentence}</p>
      <Figure spec={spec} size="medium" name={t.report.chance} summary={sentence} />
    </FoldedSection>
  );
}
