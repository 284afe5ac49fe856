import { curveMarks, type Series } from '../../../charts/spec';
import { count, score } from '../../../format/numbers';
import { type Drawn, has, usePage } from '../../page';
import { Equation } from '../../parts/equation';
import { equationOf } from '../../parts/equation-text';
import { Figure } from '../../parts/figure';
import { Residuals } from '../../parts/residuals';
import { baseScatter } from '../../parts/scatter';
import type { ModelRow } from './sentences';

/** The selected model's curve and residuals, over the curve of the model in use. */
export function Overlay({ result, row, inUse }: { result: Drawn; row: ModelRow; inUse: ModelRow | undefined }) {
  const { store, t } = usePage();
  const { candidate, ...analysis } = row.trial;
  const shown = { ...analysis, settings: { ...result.settings, ...candidate, drag: false } };
  if (!has(shown, 'table', 'selection', 'scatter', 'fit', 'scores')) return null;
  const base = baseScatter(shown, t, store);
  const curve = row !== inUse && inUse?.trial.fit?.curve;
  const behind: Series[] = curve
    ? [{ kind: 'line', label: inUse.name, tone: 'muted', width: 1.5, dash: [5, 4], marks: curveMarks(curve) }]
    : [];
  const series = base.series.map((part) => (part.label === t.chart.fit ? { ...part, label: row.name } : part));
  const { x, y } = base.frame;
  const r2 = score(row.r2 ?? null);
  return (
    <>
      <Figure
        spec={{ ...base.frame, legend: true, series: [...behind, ...series] }}
        size="medium"
        name={t.chart.scatter}
        summary={t.chart.scatterSummary(count(shown.fit.summary.n), y.title, x.title, r2)}
        caption={[row.name, ...equationOf(shown, shown.fit, t).lines, `R² ${r2}`]}
      />
      <Residuals result={shown} base={base} size="strip" />
      <Equation result={shown} fit={shown.fit} />
    </>
  );
}
