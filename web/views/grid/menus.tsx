import { rowNumber } from '../../analysis/types';
import { count } from '../../format/numbers';
import { chooseX, chooseY, togglePredictor } from '../../state/column-actions';
import type { Result } from '../../state/store';
import { editTable, toggleRows } from '../../state/table-actions';
import { usePage } from '../page';
import { PopupItem } from '../parts/popup';
import { type Block, range } from './places';

function Roles({ result, column }: { result: Result; column: number }) {
  const { store, t } = usePage();
  const { selection, table } = result;
  if (!selection || table?.columns[column]?.kind === 'text') return null;
  const isGiven = selection.model === 'predictions';
  const isX = selection.x.includes(column);
  const takesOne = selection.hasOneX || isGiven;
  return (
    <div class="popup-group">
      {(takesOne || column !== selection.y) && (
        <PopupItem autofocus isOn={isX} onClick={() => (takesOne ? chooseX : togglePredictor)(store, result, column)}>
          {isGiven ? t.grid.useAsPredicted : t.grid.useAsX}
        </PopupItem>
      )}
      <PopupItem isOn={column === selection.y} onClick={() => chooseY(store, result, column)}>
        {isGiven ? t.grid.useAsObserved : t.grid.useAsY}
      </PopupItem>
      {selection.hasOneX && (isX || selection.x.includes(rowNumber)) && (
        <PopupItem isOn={selection.x.includes(rowNumber)} onClick={() => chooseX(store, result, rowNumber)}>
          {t.grid.useRowNumber}
        </PopupItem>
      )}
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

export function ColumnMenu({ column, name, width }: { column: number; name: string; width: number }) {
  const { store, settings, result, t, shows } = usePage();
  const canEdit = settings.table === 'edit';
  return (
    <>
      {canEdit && <NameBox name={name} onChange={(typed) => editTable(store, { column, name: typed })} />}
      {shows('columns') && result && <Roles result={result} column={column} />}
      {canEdit && (
        <div class="popup-group">
          <PopupItem onClick={() => editTable(store, { column: column + 1, addColumns: 1 })}>
            {t.grid.insertColumn}
          </PopupItem>
          {width > 1 && (
            <PopupItem onClick={() => editTable(store, { column, removeColumns: 1 })}>{t.grid.deleteColumn}</PopupItem>
          )}
        </div>
      )}
    </>
  );
}

export function RowMenu({ block: { first, last }, isOut }: { block: Block; isOut(row: number): boolean }) {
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
          <PopupItem onClick={() => editTable(store, { row, addRows: 1 })}>{t.grid.insertRow}</PopupItem>
          <PopupItem onClick={() => editTable(store, { row, removeRows: rows.length })}>
            {rows.length > 1 ? t.grid.deleteRows(total) : t.grid.deleteRow}
          </PopupItem>
        </div>
      )}
    </>
  );
}
