import { type Axis, barOf, type ChartSpec } from '../../charts/spec';
import { digitsFor, quantity, signedPercent } from '../../format/numbers';
import { printNear } from '../../format/values';
import { usePage } from '../page';
import { type Cell, Table, valueCell } from './table';

const maxRows = 200;
const curveSamples = 11;

/** A value with the digits that tell it from its neighbours on this axis. */
export function printOn({ kind, time, min, max }: Axis, value: number): string {
  if (time) return printNear(time, value, (max - min) / 100_000);
  if (kind === 'percent') return signedPercent(value);
  return quantity(value, kind === 'log' ? 4 : digitsFor(value, (max - min) / 1000));
}

/** A chart's marks as a table: its points, and a few places along each curve. */
export function ChartTable({ name, spec }: { name: string; spec: ChartSpec }) {
  const { t } = usePage();
  const on = (axis: Axis, value: number): Cell => valueCell(axis.time, value, printOn(axis, value));
  const barred = (['x', 'y'] as const).filter((along) =>
    spec.series.some((series) => series.kind === 'points' && series.marks.some((mark) => barOf(mark, along))),
  );
  const rows = [...spec.series].reverse().flatMap((series) => {
    if (!series.label || 'spans' in series) return [];
    const stride =
      series.kind === 'line' && !series.shape ? Math.ceil((series.marks.length - 1) / (curveSamples - 1)) : 1;
    return series.marks
      .filter((_, index) => index % stride === 0)
      .map((mark): Cell[] => [
        series.label ?? '',
        'line' in mark ? String(mark.line) : '',
        on(spec.x, mark.x),
        on(spec.y, mark.y),
        ...barred.flatMap((along) => {
          const bar = barOf(mark, along);
          return bar ? [on(spec[along], bar.from), on(spec[along], bar.to)] : ['', ''];
        }),
      ]);
  });
  return (
    <>
      <Table
        name={t.chart.tableOf(name)}
        header={[
          t.chart.series,
          t.data.line,
          spec.x.title || 'x',
          spec.y.title || 'y',
          ...barred.flatMap((along) => t.graph.barEnds(spec[along].title || along)),
        ]}
        rows={rows.slice(0, maxRows)}
      />
      {rows.length > maxRows && <p class="hint">{t.chart.firstRows(maxRows)}</p>}
    </>
  );
}
