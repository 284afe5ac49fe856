import { clearTable, editTable, pasteInGrid } from '../../state/table-actions';
import type { Page } from '../page';
import { areaBetween, head } from './places';
import type { Contents } from './use-contents';
import type { Cursor } from './use-cursor';

/** The selected cells, and what Delete and the clipboard do with them. */
export function areaActions({ store, settings }: Page, contents: Contents, state: Cursor) {
  const { rowCount, ownWidth } = contents;
  const { cursor, anchor, end, now } = state;
  const canEdit = settings.table === 'edit';
  const area = areaBetween(cursor, anchor, { ...end, row: Math.max(rowCount - 1, 0) });
  /** Less the empty row below the last. */
  const filled = { ...area, last: { ...area.last, row: Math.min(area.last.row, rowCount - 1) } };
  const isAll = anchor.row === head && anchor.column === head;

  /** Empties the cells or, from a row's head, deletes the rows. */
  function erase() {
    const { first, last } = filled;
    const rows = last.row - first.row + 1;
    if (!canEdit || rows < 1 || cursor.row === head || first.column >= ownWidth) return;
    const blanks = Array(rows).fill('\t'.repeat(Math.min(last.column, ownWidth - 1) - first.column));
    const edit = cursor.column === head ? { row: first.row, removeRows: rows } : { ...first, typed: blanks.join('\n') };
    void (isAll ? clearTable(store) : editTable(store, edit));
    state.moveTo({ row: first.row, column: cursor.column });
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!canEdit || text.trim() === '' || (now.mode !== 'ready' && !/[\t\n\r]/.test(text.trim()))) return;
    event.preventDefault();
    state.setMode('ready');
    state.selectTo(cursor);
    void pasteInGrid(store, text, { ...area.first, isAll });
  }

  function onCopy(event: ClipboardEvent) {
    if (now.mode !== 'ready') return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', contents.copy(area, anchor.row === head || cursor.row === head));
    if (event.type === 'cut') erase();
  }

  return { area, filled, erase, clipboard: { onPaste, onCopy, onCut: onCopy } };
}
