import type { Hit, Plot } from './plot';
import { type ChartSpec, isPicked, type Label, type Picked, type Position, pickedBy } from './spec';

export interface Reactions {
  /** The reading that is selected now. */
  selected: Picked | null;
  select(reading: Picked | null): void;
  hover(hit: (Hit & { pixel: Position }) | null): void;
  /** A drag begins or ends. */
  hold(isHeld: boolean): void;
  /** A click away from every mark. */
  pick?(at: Position): void;
  add?(at: Position): void;
  toggle?(reading: Picked): void;
  /** A click on the title or on an axis's label. */
  edit?(label: Label): void;
}

/** Pixels that a pointer travels along an axis before the value on that axis changes. */
const slack = 5;

/** Mouse, pen and touch on a chart. Returns what removes the listeners. */
export function followPointer(surface: HTMLElement, plot: () => Plot | null, reactions: () => Reactions) {
  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => surface.addEventListener(name, listener, { signal: stop.signal, passive: false });
  const pixelAt = ({ clientX, clientY }: { clientX: number; clientY: number }): Position => {
    // A slide or a preview may show the chart scaled.
    const box = surface.getBoundingClientRect();
    const scale = surface.clientWidth / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  };
  const hitAt = (event: PointerEvent | MouseEvent) =>
    plot()?.hit(pixelAt(event), 'pointerType' in event && event.pointerType === 'touch' ? 22 : 11) ?? null;
  const labelAt = (event: PointerEvent | MouseEvent) =>
    reactions().edit && !hitAt(event)
      ? plot()?.labelAt(pixelAt(event), 'pointerType' in event && event.pointerType === 'touch')
      : null;
  let drag: (Hit & { start: Position; from: Position; movesX: boolean; movesY: boolean }) | null = null;

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    const hit = hitAt(event);
    const from = hit && plot()?.pixelOf(hit.mark);
    // A touch may be the start of a swipe, so it takes a tap to select a point, and only then can that be dragged.
    if (event.pointerType === 'touch' && (!hit || !isPicked(hit.mark, reactions().selected))) return;
    reactions().select(pickedBy(hit?.mark));
    if (!hit?.series.move || !from) return;
    drag = { ...hit, start: pixelAt(event), from, movesX: false, movesY: false };
    surface.setPointerCapture(event.pointerId);
    reactions().hover(null);
    reactions().hold(true);
  });
  // A swipe that scrolls is cancelled, and never comes up.
  on(
    'pointerup',
    (event) => event.pointerType === 'touch' && !drag && reactions().select(pickedBy(hitAt(event)?.mark)),
  );
  // The pointer event comes first; any other touch scrolls the page.
  on('touchstart', (event) => drag && event.preventDefault());
  on('pointermove', (event) => {
    const chart = plot();
    if (!chart) return;
    if (!drag) {
      const hit = event.pointerType === 'touch' ? null : hitAt(event);
      surface.style.cursor = hit ? (hit.series.move ? 'grab' : 'pointer') : labelAt(event) ? 'text' : '';
      reactions().hover(hit && { ...hit, pixel: chart.pixelOf(hit.mark) });
      return;
    }
    const { mark, start, from } = drag;
    const now = pixelAt(event);
    drag.movesX ||= Math.abs(now.x - start.x) > slack;
    drag.movesY ||= Math.abs(now.y - start.y) > slack;
    if (!drag.movesX && !drag.movesY) return;
    const to = chart.valueAt({ x: from.x + now.x - start.x, y: from.y + now.y - start.y });
    drag.series.move?.(mark, { x: drag.movesX ? to.x : mark.x, y: drag.movesY ? to.y : mark.y }, drag);
  });
  on('lostpointercapture', () => {
    drag = null;
    reactions().hold(false);
  });
  on('pointerleave', () => reactions().hover(null));
  for (const [name, action] of [
    ['click', 'pick'],
    ['dblclick', 'add'],
  ] as const) {
    on(name, (event) => {
      const label = labelAt(event);
      if (label) return reactions().edit?.(label);
      const at = plot()?.valueAt(pixelAt(event));
      const reading = pickedBy(hitAt(event)?.mark);
      if (reading && action === 'add') reactions().toggle?.(reading);
      else if (at && !hitAt(event)) reactions()[action]?.(at);
    });
  }
  return () => {
    stop.abort();
    if (drag) reactions().hold(false);
  };
}

/** Pixels that one key press moves a point. */
const stride = 6;

/** ← and → pick a point, ↑ and ↓ move it, Shift with ← and → moves it sideways. True if the key was used. */
export function followKey(event: KeyboardEvent, plot: Plot, spec: ChartSpec, reactions: Reactions): boolean {
  const { selected } = reactions;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const hits = spec.series
    .flatMap((series) => (series.kind === 'points' ? series.marks.map((mark) => ({ series, mark })) : []))
    .filter(({ mark }) => mark.row !== undefined)
    .sort(
      (a, b) =>
        a.mark.x - b.mark.x || (a.mark.row ?? 0) - (b.mark.row ?? 0) || (a.mark.column ?? 0) - (b.mark.column ?? 0),
    );
  const index = hits.findIndex(({ mark }) => isPicked(mark, selected));
  const current = hits[index];
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;

  if (current?.series.move && (down || (across && event.shiftKey))) {
    const { mark } = current;
    const from = plot.pixelOf(mark);
    const to = plot.valueAt({ x: from.x + across * stride, y: from.y + down * stride });
    const step = (axis: 'x' | 'y', sign: number) =>
      mark[axis] + sign * Math.max(Math.abs(to[axis] - mark[axis]), spec[axis].isWhole ? 1 : 0);
    current.series.move(mark, { x: step('x', across), y: step('y', -down) }, `keys ${mark.row} ${mark.column}`);
  } else if (across || event.key === 'Home' || event.key === 'End') {
    const next = across ? (Math.max(index, across < 0 ? 0 : -1) + across) % hits.length : event.key === 'Home' ? 0 : -1;
    reactions.select(pickedBy(hits.at(next)?.mark));
  } else if (current && selected !== null && ['Delete', 'Backspace', 'Enter', ' '].includes(event.key)) {
    reactions.toggle?.(selected);
  } else if (current && event.key === 'Escape') {
    reactions.select(null);
  } else return false;
  return true;
}
