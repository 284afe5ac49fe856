/** Milliseconds of drawing in one task, after which other charts wait for the next. */
const budget = 14;

const waiting = new Set<() => void>();
let spent = 0;
let isResting = false;

function rest() {
  isResting = false;
  spent = 0;
  for (const draw of [...waiting]) drawSoon(draw);
}

/** Draws now, unless this task has drawn enough already. A view of many large charts thus never blocks input. */
export function drawSoon(draw: () => void) {
  if (!isResting) setTimeout(rest);
  isResting = true;
  if (spent > budget) return void waiting.add(draw);
  waiting.delete(draw);
  const start = performance.now();
  draw();
  spent += performance.now() - start;
}
