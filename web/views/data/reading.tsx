import { count } from '../../format/numbers';
import type { Result } from '../../state/store';
import { usePage } from '../page';
import { Disclosure } from '../parts/controls';
import { omissionsOf, rowCounts } from '../parts/omissions';

/** How many rows are in use and, where some lines are not, why. */
export function Reading({ result }: { result: Result }) {
  const { store, settings, t } = usePage();
  const { rows, leftOut } = rowCounts(result);
  const unknowns = result.unknowns?.count ?? 0;
  const total = count(result.table?.rowCount ?? 0);
  const omissions = omissionsOf(result, t);
  const summary = (
    <span>
      <span data-stat="rows">
        {result.selection?.isPooled
          ? t.series.values(count(rows), rows)
          : result.selection?.groups
            ? t.data.rowsOf(count(rows), total)
            : t.data.rows(count(rows), rows)}
      </span>
      {unknowns > 0 && ` · ${t.calibration.count(count(unknowns), unknowns)}`}
      {leftOut > 0 && (
        <b> · {(result.selection?.isPooled ? t.series.valuesLeftOut : t.data.leftOut)(count(leftOut))}</b>
      )}
    </span>
  );
  if (omissions.length === 0) return <p class="reading">{summary}</p>;
  return (
    <Disclosure class="reading" summary={summary}>
      <ul class="omissions">
        {omissions.map((omission) => (
          <li key={omission}>{omission}</li>
        ))}
      </ul>
      {settings.exclude.length > 0 && (
        <button type="button" class="small" onClick={() => store.edit({ exclude: [] })}>
          {t.data.putAllBack}
        </button>
      )}
    </Disclosure>
  );
}
