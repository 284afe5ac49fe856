import { useState } from 'preact/hooks';
import { find, placeRef } from '../../analysis/references';
import { amountOf, usesErrors } from '../../settings/errors';
import { setErrorBars } from '../../state/column-actions';
import type { Result } from '../../state/store';
import { columnName, usePage, type With } from '../page';
import { Select } from '../parts/controls';
import { NumberBox } from '../parts/number-box';

/** What the settings give a column as its uncertainty, if anything. */
export function sizeOf({ table, selection }: Result, column: number): string | undefined {
  if (!table) return undefined;
  if (column === selection?.y && selection.weights !== null && usesErrors(selection.weighting))
    return placeRef(table.columns, selection.weights);
  return table.bars.inForce.find(([ref]) => ref && find(table.columns, ref) === column)?.[1];
}

/** Where a column's uncertainty comes from: another column, one value, or a percentage. */
export function ErrorsForm({ result, column, onDone }: { result: With<'table'>; column: number; onDone(): void }) {
  const { store, t } = usePage();
  const { columns } = result.table;
  const size = sizeOf(result, column);
  const amount = size === undefined ? undefined : amountOf(size);
  const given = amount
    ? amount.isShare
      ? 'share'
      : 'value'
    : size === undefined
      ? 'none'
      : (find(columns, size) ?? 'none');
  const [kind, setKind] = useState<'none' | 'value' | 'share' | number>(given);
  const [value, setValue] = useState(amount ? Number.parseFloat(size ?? '') : null);
  const own = columns[column]?.computed ? 'propagated' : 'cells';
  const others = [...columns.keys()].filter((other) => other !== column && columns[other]?.kind === 'number');
  const needsValue = kind === 'value' || kind === 'share';

  function submit(event: Event) {
    event.preventDefault();
    if (needsValue && value === null) return;
    const written = needsValue
      ? `${value}${kind === 'share' ? '%' : ''}`
      : kind === 'none'
        ? null
        : placeRef(columns, kind);
    setErrorBars(store, result, column, written);
    onDone();
  }

  return (
    <form class="popup-form" onSubmit={submit}>
      <Select<typeof kind>
        label={t.bars.size}
        value={kind}
        options={[
          ['none', t.bars.kinds[size === undefined && columns[column]?.hasErrors ? own : 'none']],
          ['value', t.bars.kinds.value],
          ['share', t.bars.kinds.share],
          ...others.map((other) => [other, t.bars.fromColumn(columnName(result, other, t))] as const),
        ]}
        onChange={setKind}
      />
      {needsValue && (
        <NumberBox
          label={t.bars[kind]}
          value={value}
          accepts={(typed) => typed > 0}
          onChange={setValue}
          onClear={() => setValue(null)}
        />
      )}
      <button type="submit" class="primary" aria-disabled={needsValue && value === null}>
        {t.computed.apply}
      </button>
    </form>
  );
}
