import { refOf } from '../analysis/pin';
import { type ColumnProblem, rowNumber } from '../analysis/types';
import { mapErrorBars } from '../settings/errors';
import { columnName, usePage, type With } from './page';
import { Select } from './parts/controls';

/** Chooses a column in place of one that a setting names in vain. It stands in the message, since the table may be hidden. */
export function ColumnChoice({ problem, result }: { problem: ColumnProblem; result: With<'table'> }) {
  const { store, t } = usePage();
  const { setting, ref } = problem;
  const { table, settings } = result;
  const takesLabels = setting === 'groups' || setting === 'splitColumn';
  const columns = [...table.columns.keys()].filter((index) =>
    takesLabels ? table.columns[index]?.levels : table.columns[index]?.kind !== 'text',
  );
  const options = [...columns, ...(setting === 'x' ? [rowNumber] : [])].map(
    (index) => [refOf(table, index), columnName(result, index, t)] as const,
  );
  const choose = (chosen: string | null) =>
    store.edit(
      setting === 'x' || setting === 'moreY'
        ? { [setting]: settings[setting].flatMap((other) => (other === ref ? chosen || [] : other)) }
        : setting === 'errors'
          ? { errors: mapErrorBars(settings.errors, (other) => (other === ref ? (chosen ?? '') : other)) }
          : { [setting]: chosen ?? '' },
    );
  return (
    <Select<string | null>
      label={t.problems.roles[setting]}
      value={null}
      options={[
        [null, t.problems.remedies.chooseColumn],
        ...options,
        ...(takesLabels || setting === 'errors' || setting === 'moreY'
          ? [['@none', t.model.splits.none] as const]
          : []),
      ]}
      onChange={(chosen) => choose(chosen === '@none' ? '' : chosen)}
    />
  );
}
