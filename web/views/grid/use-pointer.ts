import { useState } from 'preact/hooks';
import { usePage } from '../page';
import { type Area, head, isInArea, isSamePlace, type Place } from './places';
import type { Cursor } from './use-cursor';

/** What a mouse or a finger does to a cell or a head, and the menu that it opens. */
export function usePointer(state: Cursor, area: Area, rowCount: number, onPress: () => void) {
  const { settings, shows } = usePage();
  const [menu, setMenu] = useState<{ of: 'row' | 'column'; beside: DOMRect } | null>(null);
  const { cursor, now } = state;
  const canEdit = settings.table === 'edit';

  function onMouseDown(event: MouseEvent, place: Place) {
    if (now.mode !== 'ready' && isSamePlace(place, cursor)) return;
    event.preventDefault();
    // A click on the head of one of several selected rows is for all of them.
    const isForArea = (event.button !== 0 || (place.column === head && !event.shiftKey)) && place.row !== head;
    if (isForArea && isInArea(area, { ...place, column: area.first.column }) && area.last.row > area.first.row) return;
    onPress();
    state.moveTo(place, event.shiftKey);
  }

  function openMenu(event: MouseEvent, { row }: Place) {
    const hasMenu = row === head ? canEdit || shows('columns') : row < rowCount && (canEdit || settings.drag);
    if (!hasMenu || (event.shiftKey && event.type === 'click') || now.mode !== 'ready') return;
    event.preventDefault();
    setMenu({ of: row === head ? 'column' : 'row', beside: (event.currentTarget as Element).getBoundingClientRect() });
  }

  return {
    menu,
    closeMenu() {
      setMenu(null);
      state.refocus();
    },
    reactions: (place: Place) => ({
      onMouseDown: (event: MouseEvent) => onMouseDown(event, place),
      onMouseEnter({ buttons, currentTarget }: MouseEvent) {
        const isSelecting = buttons === 1 && (currentTarget as Element).closest('[role="grid"]:focus-within');
        if (isSelecting && now.mode === 'ready') state.moveTo(place, true);
      },
      onContextMenu: (event: MouseEvent) => openMenu(event, place),
    }),
    headButton: (place: Place) =>
      ({
        type: 'button',
        tabIndex: isSamePlace(place, cursor) ? 0 : -1,
        'data-cursor': isSamePlace(place, cursor) || undefined,
        'aria-haspopup': 'dialog',
        onClick(event: MouseEvent) {
          // A screen reader clicks with no press of the mouse.
          const isSelected =
            place.row === head ? isSamePlace(place, cursor) : isInArea(area, { ...place, column: area.first.column });
          if (!isSelected && !event.shiftKey) state.moveTo(place);
          openMenu(event, place);
        },
      }) as const,
  };
}
