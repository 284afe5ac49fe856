import { rowNumber } from '../../analysis/types';
import { noValue } from '../../format/numbers';
import { traitsOf } from '../../settings/models';
import { chooseBaseline, chooseX, chooseY, togglePredictor } from '../../state/column-actions';
import { columnName, usePage, type With } from '../page';
import { Check, Select } from '../parts/controls';

export function ColumnPickers({ result }: { result: With<'table' | 'selection'> }) {
  const { store, t } = usePage();
  const { table, selection } = result;
  const numeric = table.columns.flatMap(({ kind }, index) => (kind === 'text' ? [] : [index]));
  const options = (columns: number[]) => columns.map((column) => [column, columnName(result, column, t)] as const);
  /** A picker shows no column in place of one that the table lacks. */
  const picker = (
    axis: 'x' | 'y',
    label: string,
    value: number,
    columns: number[],
    onChange: (column: number) => void,
  ) => {
    const isLacking = selection.problem?.setting === axis;
    return (
      <Select<number | null>
        label={label}
        value={isLacking ? null : value}
        options={[...(isLacking ? [[null, noValue] as const] : []), ...options(columns)]}
        onChange={(column) => column !== null && onChange(column)}
      />
    );
  };
  const [x = rowNumber] = selection.x;
  const isGiven = selection.model === 'predictions';

  const yPicker = picker('y', isGiven ? t.data.observed : 'y', selection.y, numeric, (column) =>
    chooseY(store, result, column),
  );
  if (selection.hasOneX || isGiven) {
    const xPicker = picker('x', isGiven ? t.data.predicted : 'x', x, [...numeric, rowNumber], (column) =>
      chooseX(store, result, column),
    );
    return (
      <div class={isGiven ? 'pickers roles' : 'pickers'}>
        {isGiven ? yPicker : xPicker}
        {isGiven ? xPicker : yPicker}
      </div>
    );
  }
  const candidates = traitsOf(selection.model).hasSlopePerPredictor ? [...table.columns.keys()] : numeric;
  return (
    <div class="pickers">
      {yPicker}
      <fieldset class="predictors">
        <legend>{t.data.predictors}</legend>
        {options(candidates.filter((column) => column !== selection.y)).map(([column, name]) => (
          <Check
            key={column}
            label={name}
            value={selection.x.includes(column)}
            onChange={() => togglePredictor(store, result, column)}
          />
        ))}
      </fieldset>
      {result.scatter?.categories.map(
        ({ column, levels, baseline }) =>
          baseline !== null && (
            <Select
              key={column}
              label={t.levels.baselineOf(columnName(result, column, t))}
              value={baseline}
              options={levels.map((level) => [level, level])}
              onChange={(level) => chooseBaseline(store, result, column, level)}
            />
          ),
      )}
    </div>
  );
}
