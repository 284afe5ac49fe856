/** Rows and columns count from 0. The columns' heads are in row `head`, and the rows' heads in column `head`. */
export interface Place {
  row: number;
  column: number;
}

export const head = -1;

/** From its first row and column to its last, both included. */
export interface Area {
  first: Place;
  last: Place;
}

export const isSamePlace = (a: Place, b: Place) => a.row === b.row && a.column === b.column;

/** The cells between two places. A head stands for its whole row or column. */
export function areaBetween(a: Place, b: Place, end: Place): Area {
  const span = (axis: keyof Place) =>
    a[axis] === head || b[axis] === head ? [0, end[axis]] : [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])];
  const [[top = 0, bottom = 0], [left = 0, right = 0]] = [span('row'), span('column')];
  return { first: { row: top, column: left }, last: { row: bottom, column: right } };
}

export const isInArea = ({ first, last }: Area, { row, column }: Place) =>
  row >= first.row && row <= last.row && column >= first.column && column <= last.column;

export const range = (first: number, last: number) =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, index) => first + index);

/** Where an arrow, Home, End or a page key leads. Undefined for any other key. */
export function placeAfterKey(
  event: KeyboardEvent,
  { row, column }: Place,
  end: Place,
  page: number,
): Place | undefined {
  const jumps = event.ctrlKey || event.metaKey;
  const lastFilled = Math.max(end.row - 1, 0);
  const moves: Record<string, [number, number]> = {
    ArrowUp: [jumps ? 0 : row - 1, column],
    ArrowDown: [jumps ? lastFilled : row + 1, column],
    ArrowLeft: [row, jumps ? 0 : column - 1],
    ArrowRight: [row, jumps ? end.column : column + 1],
    PageUp: [Math.max(row - page, 0), column],
    PageDown: [row + page, column],
    Home: [jumps ? 0 : row, 0],
    End: [jumps ? lastFilled : row, end.column],
  };
  const move = moves[event.key];
  if (!move) return undefined;
  const clamp = (value: number, last: number) => Math.min(Math.max(value, head), last);
  const place = { row: clamp(move[0], end.row), column: clamp(move[1], end.column) };
  // The corner holds nothing.
  return place.row === head && place.column === head ? { row, column } : place;
}

/** The next cell along the rows, or the one before. Undefined past either end. */
export function placeAfterTab({ row, column }: Place, end: Place, step: 1 | -1): Place | undefined {
  const width = end.column + 1;
  const index = row * width + column + step;
  const isInside = row !== head && index >= 0 && index < (end.row + 1) * width;
  return isInside ? { row: Math.floor(index / width), column: index % width } : undefined;
}
