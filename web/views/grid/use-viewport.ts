import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { head, type Place, range } from './places';

export const rowHeight = 28;
const headHeight = 38;
/** Browsers lay out nothing much taller than twice this. A longer table scrolls by more than a pixel a pixel. */
const tallest = 8_000_000;
const spareRows = 6;

/** Which rows and columns of a scrolling grid are in view, and where they stand. */
export function useViewport(rowCount: number, gutter: number, wanted: number[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, left: 0, width: 240, height: 400 });
  function measure() {
    if (!scroller.current) return;
    const { scrollTop: top, scrollLeft: left, clientWidth: width, clientHeight } = scroller.current;
    setView({ top, left, width, height: clientHeight - headHeight });
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);

  const spare = Math.max(view.width - gutter - wanted.reduce((sum, width) => sum + width, 0), 0);
  const widths = wanted.map((width) => Math.floor(width + spare / wanted.length));
  const lefts = [gutter];
  for (const width of widths) lefts.push((lefts.at(-1) ?? 0) + width);

  const full = rowCount * rowHeight;
  const height = Math.min(full, tallest);
  const speed = full > height ? (full - view.height) / (height - view.height) : 1;
  const offset = Math.min(view.top * speed, Math.max(full - view.height, 0));
  const page = Math.max(Math.floor(view.height / rowHeight), 1);
  const firstRow = Math.floor(offset / rowHeight);

  function reveal({ row, column }: Place) {
    const element = scroller.current;
    if (!element) return;
    const within = (at: number, start: number, end: number, size: number) => Math.min(Math.max(at, end - size), start);
    const now = element.scrollTop * speed;
    // One pixel of scrolling may pass several of the table, so there is that much to spare.
    const top = within(now, row * rowHeight - speed + 1, (row + 1) * rowHeight + speed - 1, view.height);
    if (row !== head && top !== now) element.scrollTop = top / speed;
    const [start = 0, end = 0] = lefts.slice(column, column + 2);
    if (column !== head) element.scrollLeft = within(element.scrollLeft, start - gutter, end, view.width);
    measure();
  }

  return {
    scroller,
    measure,
    reveal,
    page,
    headHeight,
    height: `${height}px`,
    width: `${lefts.at(-1)}px`,
    rows: range(Math.max(firstRow - spareRows, 0), Math.min(firstRow + page + spareRows, rowCount - 1)),
    columns: [...widths.keys()].filter(
      (column) => (lefts[column + 1] ?? 0) > view.left && (lefts[column] ?? 0) < view.left + view.width + 100,
    ),
    topOf: (row: number) => `${Math.round(row * rowHeight - offset + offset / speed)}px`,
    boxOf: (column: number) => ({ left: `${lefts[column]}px`, width: `${widths[column]}px` }),
  };
}
