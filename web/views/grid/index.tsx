// biome-ignore-all lint/a11y/useSemanticElements: only the rows in view exist, each at a place of its own, which a table cannot give.
// biome-ignore-all lint/a11y/useFocusableInteractive: the field or the button inside the cursor's cell has the focus.
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { secondsIn } from '../../format/values';
import { clearTable, editTable, pasteInGrid } from '../../state/table-actions';
import { usePage } from '../page';
import { Popup } from '../parts/popup';
import { CellInput } from './cell-input';
import { Keypad } from './keypad';
import { ColumnMenu, RowMenu } from './menus';
import { blockBetween, head, isInBlock, isSamePlace, type Place } from './places';
import { roleOf } from './roles';
import type { Contents } from './use-contents';
import type { Cursor } from './use-cursor';
import { useKeys } from './use-keys';
import { rowHeight, useViewport } from './use-viewport';

const classes = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

/** The cursor's row and column are drawn even out of view, so that they keep the focus. */
const including = (places: number[], place: number) =>
  place === head || places.includes(place) ? places : [...places, place].sort((a, b) => a - b);

export function Grid({ contents, state, labelledBy }: { contents: Contents; state: Cursor; labelledBy: string }) {
  const { store, settings, selected, arrivals, t, shows } = usePage();
  const helpId = useId();
  const { rowCount, names, ownWidth, known, numberOf, isOut, isBad } = contents;
  const { cursor, anchor, end, now } = state;
  const view = useViewport(end.row + 1, contents.gutter, contents.widths);
  const [menu, setMenu] = useState<{ of: 'row' | 'column'; beside: DOMRect } | null>(null);
  const [wantsLetters, setWantsLetters] = useState(false);
  const canEdit = settings.table === 'edit';
  const block = blockBetween(cursor, anchor, { ...end, row: Math.max(rowCount - 1, 0) });
  const filled = { ...block, last: { ...block.last, row: Math.min(block.last.row, rowCount - 1) } };
  const isAll = anchor.row === head && anchor.column === head;

  function erase() {
    const { first, last } = filled;
    const rows = last.row - first.row + 1;
    if (!canEdit || rows < 1 || cursor.row === head || first.column >= ownWidth) return;
    const blanks = Array(rows).fill('\t'.repeat(Math.min(last.column, ownWidth - 1) - first.column));
    if (isAll) void clearTable(store);
    else
      void editTable(
        store,
        cursor.column === head ? { row: first.row, removeRows: rows } : { ...first, typed: blanks.join('\n') },
      );
    state.moveTo({ row: first.row, column: cursor.column });
  }
  const keys = useKeys(state, ownWidth, view.page, erase);

  useLayoutEffect(() => {
    if (!now.wants) return;
    const target = view.scroller.current?.querySelector<HTMLElement>('[data-cursor]');
    if (now.wants === 'focus') target?.focus({ preventScroll: true });
    now.wants = null;
    view.reveal(cursor);
  });

  function onMouseDown(event: MouseEvent, place: Place) {
    if (now.mode !== 'ready' && isSamePlace(place, cursor)) return;
    event.preventDefault();
    // A click on the head of one of several selected rows is for all of them.
    const isForBlock = (event.button !== 0 || (place.column === head && !event.shiftKey)) && place.row !== head;
    if (isForBlock && isInBlock(block, { ...place, column: block.first.column }) && block.last.row > block.first.row)
      return;
    keys.begin();
    state.moveTo(place, event.shiftKey);
  }

  function openMenu(event: MouseEvent, { row }: Place) {
    const hasMenu = row === head ? canEdit || shows('columns') : row < rowCount && (canEdit || settings.drag);
    if (!hasMenu || (event.shiftKey && event.type === 'click') || now.mode !== 'ready') return;
    event.preventDefault();
    setMenu({ of: row === head ? 'column' : 'row', beside: (event.currentTarget as Element).getBoundingClientRect() });
  }

  function closeMenu() {
    setMenu(null);
    state.refocus();
  }

  const hasFocus = () => view.scroller.current?.matches(':focus-within');
  const reactions = (place: Place) => ({
    onMouseDown: (event: MouseEvent) => onMouseDown(event, place),
    onMouseEnter: ({ buttons }: MouseEvent) =>
      buttons === 1 && hasFocus() && now.mode === 'ready' && state.moveTo(place, true),
    onContextMenu: (event: MouseEvent) => openMenu(event, place),
  });

  const headButton = (place: Place) =>
    ({
      type: 'button',
      tabIndex: isSamePlace(place, cursor) ? 0 : -1,
      'data-cursor': isSamePlace(place, cursor) || undefined,
      'aria-haspopup': 'dialog',
      onClick(event: MouseEvent) {
        // A screen reader clicks with no press of the mouse.
        if (!isInBlock(block, { row: Math.max(place.row, 0), column: Math.max(place.column, 0) })) state.moveTo(place);
        openMenu(event, place);
      },
    }) as const;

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
        aria-selected={isInBlock(block, place)}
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

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!canEdit || text.trim() === '' || (now.mode !== 'ready' && !/[\t\n\r]/.test(text.trim()))) return;
    event.preventDefault();
    state.setMode('ready');
    state.selectTo(cursor);
    void pasteInGrid(store, text, { ...block.first, isAll });
  }

  function onCopy(event: ClipboardEvent) {
    if (now.mode !== 'ready') return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', contents.copy(block, anchor.row === head || cursor.row === head));
    if (event.type === 'cut') erase();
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
        onPaste={onPaste}
        onCopy={onCopy}
        onCut={onCopy}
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
              onDone={closeMenu}
            />
          ) : (
            <RowMenu block={filled} isOut={isOut} onAdd={state.editAndGo} />
          )}
        </Popup>
      )}
    </div>
  );
}
