import { useRef } from 'preact/hooks';
import { head, placeAfterKey, placeAfterTab } from './places';
import type { Cursor } from './use-cursor';

/** The keys of a spreadsheet. Tab passes the grid by until it has been used, and again after Escape. */
export function useKeys(state: Cursor, ownWidth: number, page: number, erase: () => void) {
  const { current: visit } = useRef({ isUsed: false, rowStart: null as number | null });
  const { cursor, end, now } = state;

  /** What is typed into the last row makes room for another. */
  const endAfterCommit = () => (state.commit() && cursor.row === end.row ? { ...end, row: end.row + 1 } : end);

  function tab(step: 1 | -1) {
    // Tab passes over the computed columns, in which there is nothing to type.
    const last = { ...endAfterCommit(), column: cursor.column < ownWidth ? ownWidth - 1 : end.column };
    const next = placeAfterTab(cursor, last, step);
    if (!next) return false;
    visit.rowStart = next.row === cursor.row ? (visit.rowStart ?? cursor.column) : null;
    state.moveTo(next);
    return true;
  }

  /** True if the key has been dealt with. */
  function take(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const isReady = now.mode === 'ready';
    const isCell = cursor.row !== head && cursor.column !== head;
    if (key === 'Tab') return visit.isUsed && tab(shiftKey ? -1 : 1);
    if (['Shift', 'Control', 'Meta', 'Alt'].includes(key)) return false;
    visit.isUsed = key !== 'Escape' || !isReady;

    const isAcross = ['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key);
    const isMove = placeAfterKey(event, cursor, end, page) && !(now.mode === 'editing' && isAcross);
    if (isMove || (key === 'Enter' && isCell)) {
      const last = endAfterCommit();
      // Enter goes back to the column in which the tabs began.
      const below = {
        row: shiftKey ? Math.max(cursor.row - 1, 0) : Math.min(cursor.row + 1, last.row),
        column: visit.rowStart ?? cursor.column,
      };
      visit.rowStart = null;
      state.moveTo(placeAfterKey(event, cursor, last, page) ?? below, shiftKey && key !== 'Enter');
    } else if (key === 'Escape' || (!isReady && key === 'z' && (event.ctrlKey || event.metaKey))) {
      state.setMode('ready');
      state.selectTo(cursor);
    } else if (!isReady) {
      return false;
    } else if (key === 'F2' && isCell) {
      state.edit();
    } else if (key === 'Delete' || key === 'Backspace') {
      erase();
    } else if (key === 'a' && (event.ctrlKey || event.metaKey)) {
      state.selectTo({ row: head, column: head });
    } else if (key === ' ' && isCell) {
      // Space scrolls, as it does on a page, and empties no cell.
      state.moveTo({ ...cursor, row: Math.min(Math.max(cursor.row + (shiftKey ? -page : page), 0), end.row) });
    } else {
      return false;
    }
    return true;
  }

  return {
    tab,
    begin: () => Object.assign(visit, { isUsed: true, rowStart: null }),
    leave: () => Object.assign(visit, { isUsed: false, rowStart: null }),
    onKeyDown(event: KeyboardEvent) {
      // An input method has the keys while it composes. Safari marks its last Enter by the code alone.
      if (event.isComposing || event.keyCode === 229) return;
      if (take(event)) event.preventDefault();
    },
  };
}
