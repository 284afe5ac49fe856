import { useState } from 'preact/hooks';
import { formulaNames } from '../../analysis/computed';
import type { Edit } from '../../analysis/revision';
import { type Transform, transformed, transforms } from '../../analysis/transforms';
import { rowNumber } from '../../analysis/types';
import { count } from '../../format/numbers';
import { traitsOf } from '../../settings/models';
import { chooseX, chooseY, togglePredictor } from '../../state/column-actions';
import { chooseYs, groupBy, toggleY } from '../../state/series-actions';
import type { Result } from '../../state/store';
import { editTable, toggleRows } from '../../state/table-actions';
import { columnName, has, usePage, type With } from '../page';
import { PopupItem } from '../parts/popup';
import { DefinitionForm } from './definition-form';
import { ErrorsForm } from './errors-form';
import { type Area, range } from './places';

function Roles({ result, column }: { result: Result; column: number }) {
  const { store, t } = usePage();
  const { selection, table } = result;
  const { kind, levels, ref = '' } = table?.columns[column] ?? {};
  if (!selection) return null;
  const { ys, hasOneX } = selection;
  const isGiven = selection.model === 'predictions';
  const [isX, isY, isGroups] = [selection.x.includes(column), ys.includes(column), selection.groups?.column === column];
  const takesOne = hasOneX || isGiven;
  const grouping = (levels || isGroups) && (
    <PopupItem isOn={isGroups} onClick={() => groupBy(store, result, isGroups ? '' : ref)}>
      {t.series.groupBy}
    </PopupItem>
  );
  const asX = (takesOne || !isY) && (
    <PopupItem autofocus isOn={isX} onClick={() => (takesOne ? chooseX : togglePredictor)(store, result, column)}>
      {isGiven ? t.grid.useAsPredicted : t.grid.useAsX}
    </PopupItem>
  );
  if (kind === 'text') {
    const predicting = traitsOf(selection.model).hasSlopePerPredictor && asX;
    return predicting || grouping ? (
      <div class="popup-group">
        {predicting}
        {grouping}
      </div>
    ) : null;
  }
  return (
    <div class="popup-group">
      {asX}
      {ys.length > 1 && !isX && !isGroups ? (
        <PopupItem onClick={() => chooseYs(store, result, [column])}>{t.series.onlyY}</PopupItem>
      ) : (
        <PopupItem isOn={isY} onClick={() => chooseY(store, result, column)}>
          {isGiven ? t.grid.useAsObserved : t.grid.useAsY}
        </PopupItem>
      )}
      {!isGiven && !isX && !isGroups && (!isY || ys.length > 1) && (
        <PopupItem onClick={() => toggleY(store, result, column)}>{isY ? t.series.dropY : t.series.addY}</PopupItem>
      )}
      {hasOneX && (isX || selection.x.includes(rowNumber)) && (
        <PopupItem isOn={selection.x.includes(rowNumber)} onClick={() => chooseX(store, result, rowNumber)}>
          {t.grid.useRowNumber}
        </PopupItem>
      )}
      {grouping}
    </div>
  );
}

function NameBox({ name, onChange }: { name: string; onChange(name: string): void }) {
  const { t } = usePage();
  return (
    <label class="popup-field">
      {t.grid.name}
      <input
        type="text"
        defaultValue={name}
        autocomplete="off"
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
        onKeyDown={(event) => {
          if (event.key === 'Escape') event.currentTarget.value = name;
          if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
          event.preventDefault();
          event.currentTarget.closest('dialog')?.close();
        }}
      />
    </label>
  );
}

/** The usual ways to straighten a curve, each as a new column. */
function Transforms({ result, column, onAdd }: { result: With<'table'> } & Pick<ColumnProps, 'column' | 'onAdd'>) {
  const { t } = usePage();
  const { columns } = result.table;
  const add = (kind: Transform) =>
    onAdd({
      column: columns.length,
      definition: transformed(kind, formulaNames(columns), column, columnName(result, column, t)),
    });
  return (
    <fieldset class="transforms">
      <legend>{t.computed.newColumn}</legend>
      {(Object.keys(transforms) as Transform[]).map((kind) => (
        <PopupItem key={kind} label={t.computed.transforms[kind]} onClick={() => add(kind)}>
          <span data-sign={transforms[kind].name.replace(' #', '').replace('#', 'x')} />
        </PopupItem>
      ))}
    </fieldset>
  );
}

interface ColumnProps {
  column: number;
  name: string;
  /** How many columns are not computed. */
  ownWidth: number;
  onAdd(edit: Edit): void;
  /** With the column to go to, if it is another. */
  onDone(column?: number): void;
}

export function ColumnMenu({ column, name, ownWidth, onAdd, onDone }: ColumnProps) {
  const { store, settings, result, t, shows } = usePage();
  const [form, setForm] = useState<'new' | 'change' | 'errors' | null>(null);
  const canEdit = settings.table === 'edit';
  const read = result && has(result, 'table') && result;
  const { computed, kind } = result?.table?.columns[column] ?? {};
  if (read && form === 'errors') return <ErrorsForm result={read} column={column} onDone={onDone} />;
  if (read && form) {
    const isNew = form === 'new';
    const start = isNew ? { name: '', formula: '' } : { name, formula: computed?.formula ?? '' };
    return (
      <DefinitionForm result={read} column={isNew ? read.table.columns.length : column} start={start} onDone={onDone} />
    );
  }
  const opens = (wanted: typeof form, label: string) => (
    <button type="button" class="popup-item" onClick={() => setForm(wanted)}>
      {label}
    </button>
  );
  return (
    <>
      {canEdit && !computed && <NameBox name={name} onChange={(typed) => editTable(store, { column, name: typed })} />}
      {computed && <code class="popup-field">= {computed.formula}</code>}
      {canEdit && computed && opens('change', t.computed.change)}
      {shows('columns') && result && <Roles result={result} column={column} />}
      {shows('columns') && kind === 'number' && opens('errors', t.bars.menu)}
      {canEdit && read && (
        <div class="popup-group">
          {kind === 'number' && <Transforms result={read} column={column} onAdd={onAdd} />}
          {opens('new', t.computed.byFormula)}
        </div>
      )}
      {canEdit && (
        <div class="popup-group">
          {!computed && (
            <PopupItem onClick={() => onAdd({ column: column + 1, addColumns: 1 })}>{t.grid.insertColumn}</PopupItem>
          )}
          {(computed || ownWidth > 1) && (
            <PopupItem
              onClick={() => editTable(store, computed ? { column, definition: null } : { column, removeColumns: 1 })}
            >
              {t.grid.deleteColumn}
            </PopupItem>
          )}
        </div>
      )}
    </>
  );
}

export function RowMenu({
  area: { first, last },
  isOut,
  onAdd,
}: {
  area: Area;
  isOut(row: number): boolean;
  onAdd(edit: Edit): void;
}) {
  const { store, settings, t } = usePage();
  const rows = range(first.row, last.row);
  const [row, total] = [first.row, count(rows.length)];
  return (
    <>
      <PopupItem onClick={() => toggleRows(store, rows)}>
        {rows.every(isOut) ? t.chart.putBack : t.chart.leaveOut}
      </PopupItem>
      {settings.table === 'edit' && (
        <div class="popup-group">
          <PopupItem onClick={() => onAdd({ row, addRows: 1 })}>{t.grid.insertRow}</PopupItem>
          <PopupItem onClick={() => editTable(store, { row, removeRows: rows.length })}>
            {rows.length > 1 ? t.grid.deleteRows(total) : t.grid.deleteRow}
          </PopupItem>
        </div>
      )}
    </>
  );
}
