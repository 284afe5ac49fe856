import { useState } from 'preact/hooks';
import { pinChoices, refOf } from '../../analysis/pin';
import type { Point } from '../../analysis/types';
import { axisFor, diagonal } from '../../charts/spec';
import { count } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { columnName, type Drawn, usePage, type With } from '../page';
import { Check } from '../parts/controls';
import { Figure } from '../parts/figure';
import { pointSeries } from '../parts/scatter';
import { Adopt } from './adopt';
import { Remarks } from './remarks';
import { ScoreTable } from './score-table';
import { type Field, labelOf, leaders, type Named, printed, standingOf, tieOf } from './scores';

type Compared = Drawn & With<'rivals'>;
type Row = Named & { column: number; points: Point[] };

export const rivalRows = (result: Compared, t: Messages): Row[] =>
  result.rivals.columns.map(({ column, points, training, test }) => ({
    column,
    points,
    name: columnName(result, column, t),
    ...(training && { r2: training.r2, rmse: training.rmse }),
    ...(test && { testR2: test.r2, testRmse: test.rmse }),
  }));

/** Which column is closest to y, and whether the test rows agree. */
export function rivalsFinding(rows: Named[], t: Messages): string {
  if (rows.length < 2) return rows.length === 1 ? t.rivals.onlyOne : t.rivals.noRows;
  const [onTraining, onTest] = [leaders(rows, 'r2'), leaders(rows, 'testR2')];
  const both = onTraining.find((row) => onTest.includes(row));
  const [first, second] = [both ?? onTraining[0], both ?? onTest[0]];
  const described = ({ name, r2, testR2 }: Named) => ({ name, r2: printed('r2', r2), test: printed('testR2', testR2) });
  if (first && second) {
    const ties = t.sentences(tieOf(rows, first, 'r2', t), tieOf(rows, second, 'testR2', t));
    if (!both) return t.sentences(t.rivals.disagree(described(first), described(second)), ties);
    return ties
      ? t.sentences(standingOf(rows, both, 'r2', t), standingOf(rows, both, 'testR2', t))
      : t.rivals.agree(described(both));
  }
  const [best, field] = second ? ([second, 'testR2'] as const) : ([first, 'r2'] as const);
  if (!best) return t.variation.constant;
  return tieOf(rows, best, field, t) || t.rivals.highest(best.name, printed(field, best[field]));
}

/** The Models view of given predictions: one row and one plot for each column of them. */
export function RivalsView({ result }: { result: Compared }) {
  const { store, settings, t, shows } = usePage();
  const { table, selection, scatter, rivals } = result;
  const [picked, setPicked] = useState<number | null>(null);
  const rows = rivalRows(result, t);
  const inUse = rows.find(({ column }) => column === selection.x[0]);
  const current = rows.find(({ column }) => column === picked) ?? inUse;
  const fields = (['r2', 'rmse', 'testR2', 'testRmse'] satisfies Field[]).filter((field) => field in (rows[0] ?? {}));
  const shares = fields.filter((field) => field === 'r2' || field === 'testR2');
  const values = rows.flatMap(({ points }) => points.flatMap(({ x, y }) => [x, y]));
  const axisOf = (title: string) => axisFor(title, values);
  const observed = axisOf(t.chart.observedOf(columnName(result, selection.y, t)));
  const [{ training, test } = { training: null, test: null }] = rivals.columns;
  const n = (training?.n ?? 0) + (test?.n ?? 0);
  const namesOf = (columns: number[]) => t.list(columns.map((column) => columnName(result, column, t)));
  const adopt = (column: number) => store.edit({ x: [refOf(table, column)] }, undefined, pinChoices(result));
  return (
    <div class="view">
      <p class="lead">{rivalsFinding(rows, t)}</p>
      {rows.length > 0 && (
        <div class="wide side">
          <ScoreTable
            name={t.rivals.table}
            heading={t.rivals.column}
            rows={rows}
            fields={fields}
            titleOf={({ name }) => name}
            peaks={Object.fromEntries(shares.map((field) => [field, rows.length > 1 ? leaders(rows, field) : []]))}
            current={current}
            onPick={({ column }) => setPicked(column)}
          />
          {current && rows.length > 1 && shows('columns') && (
            <Adopt name={current.name} isInUse={current === inUse} adopt={() => adopt(current.column)} />
          )}
        </div>
      )}
      {rivals.unlikely.length > 0 && !settings.compact && (
        <div class="wide">
          {shows('columns') && (
            <Check
              label={t.rivals.compareAll(namesOf(rivals.unlikely))}
              value={settings.compareAll}
              onChange={(compareAll) => store.set({ compareAll })}
            />
          )}
          <p class="remark">{t.rivals.unlikely(namesOf(rivals.unlikely))}</p>
        </div>
      )}
      <div class="wide rival-plots">
        {rows.map((row) => {
          const x = axisOf(t.chart.predictedOf(row.name));
          const scores = t.list(shares.map((field) => `${labelOf(field, t)} ${printed(field, row[field])}`));
          const points = pointSeries(row.points, t, (point) => ({ x: point.x, y: point.y }), {
            radius: row.points.length > 100 ? 1.5 : 3,
          });
          const line = { kind: 'line', tone: 'fit', marks: diagonal(x) } as const;
          return (
            <div key={row.column} class={row === current ? 'small-fit current' : 'small-fit'}>
              <Figure
                spec={{ x, y: observed, square: true, legend: test !== null, series: [line, ...points] }}
                size="square"
                name={row.name}
                title={row.name}
                summary={scores}
                caption={[row.name, scores]}
                onPick={() => setPicked(row.column)}
              />
            </div>
          );
        })}
      </div>
      <Remarks
        remarks={[
          n > 0 && t.sentences(t.rivals.key, training && test ? t.rivals.training : ''),
          n > 0 && n < scatter.counts.training + scatter.counts.test && t.rivals.sharedRows(count(n)),
          rivals.passedOver.length > 0 && t.rivals.passedOver(namesOf(rivals.passedOver)),
        ]}
      />
    </div>
  );
}
