/** Milliseconds between two starts, which leaves the figures in view to go first. */
const gap = 100;

const waiting = new Set<() => void>();
let isRunning = false;

function startNext() {
  const [start] = waiting;
  isRunning = start !== undefined;
  if (!start) return;
  setTimeout(startNext, gap);
  waiting.delete(start);
  start();
}

/** Calls `start` after those that came before it, unless `signal` has ended by then. */
export function startInTurn(start: () => void, signal: AbortSignal) {
  waiting.add(start);
  signal.addEventListener('abort', () => waiting.delete(start));
  if (!isRunning) setTimeout(startNext, gap);
  isRunning = true;
}
