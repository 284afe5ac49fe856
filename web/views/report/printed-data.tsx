import { Role } from '../../engine/fit-types';
import { quantity } from '../../format/numbers';
import { printNear, printValue } from '../../format/values';
import { columnName, scaleIn, usePage, yName } from '../page';
import { Table } from '../parts/table';
import { type Reported, Section } from './section';

const mostRows = 200;

/** Paper has no data panel, so a table that is short enough, and that the author has not hidden, is listed here. */
export function PrintedData({ result }: { result: Reported }) {
  const { t } = usePage();
  const { scatter, selection, settings, fit } = result;
  if (scatter.points.length > mostRows || settings.table === 'hide') return null;
  const x = selection.hasOneX ? selection.x.slice(0, 1) : [];
  const yScale = scaleIn(result, selection.y);
  const marks: Record<number, string> = { [Role.test]: t.chart.test, [Role.excluded]: t.chart.excluded };
  const rows = scatter.points.map((point) => [
    [point.line, selection.isPooled && columnName(result, point.column, t), marks[point.role]]
      .filter(Boolean)
      .join(' · '),
    ...x.map((column) => printValue(scaleIn(result, column), point.x)),
    printValue(yScale, point.y),
    printNear(yScale, point.fitted, fit.summary.isExact ? 0 : fit.summary.rmse / 100),
    quantity(fit.summary.isExact && point.role === Role.training ? 0 : point.residual, 3),
  ]);
  const names = [...x.map((column) => columnName(result, column, t)), yName(result, t)];
  return (
    <Section title={t.chart.data} class="printed-data">
      <Table
        name={t.chart.data}
        header={[t.data.line, ...names, t.summary.fitted, t.chart.residual]}
        rows={rows}
        canCopy={false}
      />
    </Section>
  );
}
