import { Role } from '../../engine/fit-types';
import { count } from '../../format/numbers';
import { canEditPoints, isWritable, movePoint, togglePoint } from '../../state/point-actions';
import { type Drawn, scaleIn, usePage } from '../page';
import { NumberBox } from './number-box';

/** Everything that a drag or a double click does, as plain controls for the selected point. */
export function PointBar({ result }: { result: Drawn }) {
  const { store, selected, settings, t } = usePage();
  const { scatter, selection } = result;
  const point = scatter.points.find(({ row }) => row === selected);
  const total = scatter.counts.training + scatter.counts.test + scatter.counts.excluded;
  const isSample = scatter.points.length < total;
  if (!settings.drag && !isSample) return null;

  const canEdit = canEditPoints(result);
  const coordinate = (axis: 'x' | 'y', column: number | undefined) =>
    point && (
      <NumberBox
        key={`${axis} ${point.row}`}
        label={axis}
        value={point[axis]}
        scale={scaleIn(result, column)}
        disabled={!canEdit || !isWritable(result, column)}
        onChange={(value) => movePoint(store, point.row, { [axis]: value }, `typed ${point.row}`)}
      />
    );
  return (
    <div class="point-bar">
      {point && settings.drag ? (
        <>
          <b>{t.data.lineNumber(point.line)}</b>
          {selection.x.length === 1 && selection.categories.length === 0 && coordinate('x', selection.x[0])}
          {coordinate('y', selection.y)}
          {(point.role !== Role.excluded || settings.exclude.includes(point.key)) && (
            <button type="button" class="small" onClick={() => togglePoint(store, point)}>
              {point.role === Role.excluded ? t.chart.putBack : t.chart.leaveOut}
            </button>
          )}
        </>
      ) : (
        <span class="hint">
          {isSample
            ? t.chart.sample(count(scatter.points.length), count(total))
            : canEdit
              ? t.chart.dragHint
              : t.chart.pickHint}
        </span>
      )}
    </div>
  );
}
