// biome-ignore-all lint/a11y/useSemanticElements: only the rows in view exist, each at a place of its own, which a table cannot give.
// biome-ignore-all lint/a11y/useFocusableInteractive: the field or the button inside the cursor's cell has the focus.
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { secondsIn } from '../../format/values';
import { usePage } from '../page';
import { Popup } from '../parts/popup';
import { areaActions } from './area-actions';
import { CellInput } from './cell-input';
import { Keypad } from './keypad';
import { ColumnMenu, RowMenu } from './menus';
import { head, isInArea, isSamePlace, type Place } from './places';
import { roleOf } from './roles';
import type { Contents } from './use-contents';
import type { Cursor } from './use-cursor';
import { useKeys } from './use-keys';
import { usePointer } from './use-pointer';
import { rowHeight, useViewport } from './use-viewport';

const classes = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

/** The cursor's row and column are drawn even out of view, so that they keep the focus. */
const including = (places: number[], place: number) =>
  place === head || places.includes(place) ? places : [...places, place].sort((a, b) => a - b);

export function Grid({ contents, state, labelledBy }: { contents: Contents; state: Cursor; labelledBy: string }) {
  const page = usePage();
  const { settings, selected, arrivals, t } = page;
  const helpId = useId();
  const { rowCount, names, ownWidth, known, numberOf, isOut, isBad } = contents;
  const { cursor, end, now } = state;
  const view = useViewport(end.row + 1, contents.gutter, contents.widths);
  const [wantsLetters, setWantsLetters] = useState(false);
  const canEdit = settings.table === 'edit';
  const { area, filled, erase, clipboard } = areaActions(page, contents, state);
  const keys = useKeys(state, ownWidth, view.page, erase);
  const { menu, closeMenu, reactions, headButton } = usePointer(state, area, rowCount, keys.begin);

  useLayoutEffect(() => {
    if (!now.wants) return;
    const target = view.scroller.current?.querySelector<HTMLElement>('[data-cursor]');
    if (now.wants === 'focus') target?.focus({ preventScroll: true });
    now.wants = null;
    view.reveal(cursor);
  });

  function columnHead(column: number) {
    const place = { row: head, column };
    const [mark, role] = roleOf(known, column, t) ?? [];
    const name = names[column] ?? '';
    return (
      <div key={column} role="columnheader" aria-colindex={column + 2} style={view.boxOf(column)} {...reactions(place)}>
        <button
          {...headButton(place)}
          title={name}
          aria-label={role && role !== name ? t.grid.columnAs(name, role) : name}
        >
          {mark && <i class="role-mark" data-mark={mark} />}
          <span>{name === mark ? '' : name.split(/(?<=_)/).map((part) => [part, <wbr key={part} />])}</span>
        </button>
      </div>
    );
  }

  function cell(place: Place) {
    const { row, column } = place;
    const isCursor = isSamePlace(place, cursor);
    const isUnreadable = isBad(place);
    const scale = known?.table?.columns[column]?.scale;
    return (
      <div
        key={column}
        role="gridcell"
        aria-colindex={column + 2}
        aria-readonly={column >= ownWidth || undefined}
        aria-selected={isInArea(area, place)}
        aria-invalid={isUnreadable || undefined}
        title={isUnreadable ? t.grid.unreadable : contents.isCellOut(place) ? t.chart.excluded : undefined}
        class={classes({
          words: contents.isText(column),
          out: contents.isCellOut(place),
          unused: !roleOf(known, column, t),
        })}
        style={view.boxOf(column)}
        onDblClick={() => canEdit && column < ownWidth && now.mode === 'ready' && state.edit()}
        {...reactions(place)}
      >
        <span aria-hidden={isCursor}>{state.shownAt(place)}</span>
        {isCursor && (
          <CellInput
            state={state}
            label={t.grid.cell(names[column] ?? '', numberOf(row))}
            isReadOnly={!canEdit || column >= ownWidth}
            isUnreadable={isUnreadable}
            wantsDigits={!wantsLetters && (!scale || (scale.kind === 'number' && secondsIn(scale) === 0))}
            helpId={helpId}
            onType={() => view.reveal(cursor)}
          />
        )}
      </div>
    );
  }

  const columns = including(view.columns, cursor.column);
  function line(row: number) {
    const place = { row, column: head };
    if (row >= rowCount && !canEdit && row > 0) return null;
    return (
      <div
        key={row}
        role="row"
        aria-rowindex={row + 2}
        class={classes({ out: isOut(row), picked: row === selected, waiting: row >= rowCount })}
        style={{ top: view.topOf(row) }}
      >
        <div role="rowheader" aria-colindex={1} {...reactions(place)}>
          <button {...headButton(place)} aria-label={t.grid.row(numberOf(row), isOut(row))}>
            {numberOf(row)}
          </button>
        </div>
        {columns.map((column) => cell({ row, column }))}
      </div>
    );
  }

  // Another table starts at its top.
  useLayoutEffect(() => {
    state.reset();
    view.scroller.current?.scrollTo(0, 0);
  }, [arrivals]);

  return (
    <div
      class="sheet"
      style={{ '--gutter': `${contents.gutter}px`, '--row': `${rowHeight}px`, '--head': `${view.headHeight}px` }}
    >
      {canEdit && (
        <Keypad state={state} wantsLetters={wantsLetters} onLetters={setWantsLetters} onNext={() => keys.tab(1)} />
      )}
      <div
        ref={view.scroller}
        role="grid"
        aria-labelledby={labelledBy}
        aria-rowcount={end.row + (canEdit ? 2 : 1)}
        aria-colcount={names.length + 1}
        aria-readonly={!canEdit}
        aria-multiselectable
        tabIndex={-1}
        onScroll={view.measure}
        onKeyDown={keys.onKeyDown}
        onFocus={({ target, currentTarget }) => target === currentTarget && state.moveTo(cursor)}
        onFocusOut={({ relatedTarget }) =>
          !now.wants && !view.scroller.current?.contains(relatedTarget as Node) && keys.leave()
        }
        onClick={({ target, currentTarget, offsetY }) => {
          const isBelowRows = target === currentTarget && offsetY > view.headHeight + (end.row + 1) * rowHeight;
          if (isBelowRows) state.moveTo({ row: end.row, column: 0 });
        }}
        {...clipboard}
      >
        <div role="row" aria-rowindex={1} class="heads" style={{ width: view.width }}>
          <div class="corner" aria-hidden="true">
            {contents.headerLine || ''}
          </div>
          {columns.map(columnHead)}
        </div>
        <div role="rowgroup" style={{ width: view.width, height: view.height }}>
          {including(view.rows, cursor.row).map(line)}
        </div>
      </div>
      <p id={helpId} hidden>
        {canEdit ? t.grid.help : t.grid.helpToRead}
      </p>
      {menu && (
        <Popup
          label={menu.of === 'column' ? (names[cursor.column] ?? '') : t.data.lineNumber(numberOf(filled.first.row))}
          beside={menu.beside}
          onClose={closeMenu}
        >
          {menu.of === 'column' ? (
            <ColumnMenu
              column={cursor.column}
              name={known?.table?.columns[cursor.column]?.name ?? names[cursor.column] ?? ''}
              ownWidth={ownWidth}
              onAdd={state.editAndGo}
              onDone={(column = cursor.column) => {
                closeMenu();
                state.moveTo({ row: head, column });
              }}
            />
          ) : (
            <RowMenu area={filled} isOut={isOut} onAdd={state.editAndGo} />
          )}
        </Popup>
      )}
    </div>
  );
}
