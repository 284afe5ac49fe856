import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Edit } from '../../analysis/revision';
import { editTable } from '../../state/table-actions';
import { usePage } from '../page';
import { head, isSamePlace, type Place } from './places';

/** `ready` has the cell's text selected, so that typing replaces it. Only `editing` gives the arrows to the caret. */
export type Mode = 'ready' | 'typing' | 'editing';

const atStart = { cursor: { row: 0, column: 0 }, anchor: { row: 0, column: 0 } };

/** The cell that has the keyboard, the other corner of the selection, and what is being typed. */
export function useCursor(rowCount: number, width: number, textAt: (place: Place) => string) {
  const { store, selected } = usePage();
  const [corners, setCorners] = useState(atStart);
  const [, refresh] = useState({});
  const input = useRef<HTMLInputElement>(null);
  /** Read by events that may come before the next render. */
  const { current: now } = useRef({
    mode: 'ready' as Mode,
    wants: null as 'focus' | 'view' | null,
    /** What has been typed, while the engine puts it in. */
    entered: [] as (Place & { text: string })[],
  });

  // One empty row waits below the last.
  const end = { row: Math.max(rowCount, ...now.entered.map(({ row }) => row + 1)), column: width - 1 };
  const inside = ({ row, column }: Place) => ({ row: Math.min(row, end.row), column: Math.min(column, end.column) });
  const cursor = inside(corners.cursor);
  const shownAt = (place: Place) =>
    now.entered.filter((cell) => isSamePlace(cell, place)).at(-1)?.text ?? textAt(place);

  function setMode(mode: Mode) {
    now.mode = mode;
    refresh({});
  }

  /** Puts what has been typed into the table. True if that is new. */
  function commit() {
    // A Japanese input method types its long vowel and its full stop for the minus sign and the point.
    const text = (input.current?.value.trim() ?? '')
      .replace(/^ー(?=\p{Nd})/u, '-')
      .replace(/(?<=\p{Nd})。(?=\p{Nd})/u, '.');
    const isNew = now.mode !== 'ready' && text !== shownAt(cursor);
    setMode('ready');
    if (!isNew) return false;
    const cell = { ...cursor, text };
    now.entered.push(cell);
    void editTable(store, { ...cursor, typed: text }).finally(() => {
      now.entered = now.entered.filter((other) => other !== cell);
      refresh({});
    });
    return true;
  }

  function moveTo(place: Place, extendsSelection = false) {
    commit();
    now.wants = 'focus';
    setCorners(({ anchor }) => ({ cursor: place, anchor: extendsSelection ? anchor : place }));
    const row = place.row === head ? null : place.row;
    store.update({ selected: row, selectedColumn: place.column });
  }

  // A point that is picked on a chart brings its row into view.
  useLayoutEffect(() => {
    if (selected === null || selected === corners.cursor.row) return;
    commit();
    const place = { row: selected, column: cursor.column };
    now.wants = 'view';
    setCorners({ cursor: place, anchor: place });
  }, [selected]);

  // What is half typed would be lost with the page.
  useLayoutEffect(() => {
    const ask = (event: Event) => (now.mode !== 'ready' || store.state.editing) && event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  return {
    cursor,
    anchor: inside(corners.anchor),
    end,
    input,
    now,
    shownAt,
    setMode,
    commit,
    moveTo,
    /** Adds a row or a column, and goes to it: for typing, or to the head of a computed column. */
    async editAndGo(edit: Edit) {
      await editTable(store, edit);
      moveTo({ row: edit.definition ? head : (edit.row ?? 0), column: edit.column ?? 0 });
    },
    edit() {
      setMode('editing');
      const length = input.current?.value.length ?? 0;
      input.current?.setSelectionRange(length, length);
    },
    refocus() {
      now.wants = 'focus';
      refresh({});
    },
    reset() {
      if (input.current?.matches(':focus')) now.wants = 'focus';
      now.mode = 'ready';
      setCorners({ ...atStart });
    },
    selectTo: (anchor: Place) => setCorners({ cursor, anchor }),
  };
}

export type Cursor = ReturnType<typeof useCursor>;
