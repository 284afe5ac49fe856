import type { Axis, ChartSpec } from '../../charts/spec';
import { isoDate } from '../../format/dates';
import { digitsFor, quantity, signedPercent } from '../../format/numbers';
import { usePage } from '../page';
import { type Cell, cell, Table } from './table';

const maxRows = 200;
const curveSamples = 11;

/** A value with the digits that tell it from its neighbours on this axis. */
export function printOn({ kind, min, max }: Axis, value: number): string {
  if (kind === 'date') return isoDate(value);
  if (kind === 'percent') return signedPercent(value);
  return quantity(value, kind === 'log' ? 4 : digitsFor(value, (max - min) / 1000));
}

/** A chart's marks as a table: its points, and a few places along each curve. */
export function ChartTable({ name, spec }: { name: string; spec: ChartSpec }) {
  const { t } = usePage();
  const on = (axis: Axis, value: number): Cell =>
    axis.kind === 'date' ? isoDate(value) : cell(value, () => printOn(axis, value));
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
      ]);
  });
  return (
    <>
      <Table
        name={t.chart.tableOf(name)}
        header={[t.chart.series, t.data.line, spec.x.title || 'x', spec.y.title || 'y']}
        rows={rows.slice(0, maxRows)}
      />
      {rows.length > maxRows && <p class="hint">{t.chart.firstRows(maxRows)}</p>}
    </>
  );
}
