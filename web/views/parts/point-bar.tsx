import { Role } from '../../engine/fit-types';
import { count } from '../../format/numbers';
import {
  canEditPoints,
  canMoveX,
  findPoint,
  isWritable,
  movePoint,
  pickedIn,
  togglePoint,
} from '../../state/point-actions';
import { columnName, type Drawn, scaleIn, usePage } from '../page';
import { drawsMeans } from '../series/chart';
import { NumberBox } from './number-box';

/** Everything that a drag or a double click does, as plain controls for the selected point. */
export function PointBar({ result }: { result: Drawn }) {
  const page = usePage();
  const { store, settings, t } = page;
  const { scatter, selection } = result;
  const { point } = findPoint(result, pickedIn(page));
  const total = scatter.counts.training + scatter.counts.test + scatter.counts.excluded;
  const isSample = scatter.points.length < total;
  if (!settings.drag && !isSample) return null;

  const canEdit = canEditPoints(result);
  const coordinate = (axis: 'x' | 'y', column: number | undefined) =>
    point && (
      <NumberBox
        key={`${axis} ${point.row} ${column}`}
        label={axis}
        value={point[axis]}
        scale={scaleIn(result, column)}
        disabled={!canEdit || !(axis === 'x' ? canMoveX(result) : isWritable(result, column))}
        onChange={(value) => movePoint(store, point, { [axis]: value }, `typed ${point.row} ${point.column}`)}
      />
    );
  return (
    <div class="point-bar">
      {point && settings.drag ? (
        <>
          <b>{t.data.lineNumber(point.line)}</b>
          {selection.ys.length > 1 && <span>{columnName(result, point.column, t)}</span>}
          {selection.x.length === 1 && selection.categories.length === 0 && coordinate('x', selection.x[0])}
          {coordinate('y', point.column)}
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
            : drawsMeans(result)
              ? ''
              : canEdit
                ? t.chart.dragHint
                : t.chart.pickHint}
        </span>
      )}
    </div>
  );
}
