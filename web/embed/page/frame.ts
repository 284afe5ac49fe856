import type { Figure } from '../figure';

export const isFramed = parent !== window;

/** In pixels, as are the rest: a chart is never made lower than this. A square one loses its width with its height. */
const lowestChart = (chart: Element) => (chart.matches('.square > *') ? 240 : 180);

/** So little of a figure is only its bottom margin. */
const margin = 12;

const bottomOf = (part: Element | null) => (part ? Math.ceil(part.getBoundingClientRect().bottom + scrollY) : 0);

/** Tells the page around this frame how tall the figure would like to be, in the two ways that course hosts listen for. */
function report(height: number) {
  parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  parent.postMessage({ context: 'h5p', action: 'resize', scrollHeight: height }, '*');
}

/**
 * Makes the figure fit the frame, by a lower chart and then by tighter spacing. Where it cannot, the chart and R² at
 * least come into view, and the rest is a scroll away. Returns the height that the figure has when left alone.
 */
function fit(box: HTMLElement): number {
  const chart = box.querySelector<HTMLElement>('.view .figure:not(.strip, .small) > .plot');
  const r2 = box.querySelector('.view [data-stat="r2"]');
  const excess = (parts: (Element | null)[]) => Math.max(...parts.map(bottomOf)) - innerHeight;
  /** Whether these parts now end within the frame. */
  function makeRoom(parts: (Element | null)[], isTight: boolean): boolean {
    chart?.style.removeProperty('max-height');
    box.classList.toggle('tight', isTight);
    const over = excess(parts);
    if (chart && over > 0)
      chart.style.maxHeight = `${Math.max(chart.offsetHeight - over, (isTight ? 1 : 1.2) * lowestChart(chart))}px`;
    return excess(parts) <= (isTight ? margin : 0);
  }
  const scrolled = scrollY;
  makeRoom([], false);
  const wanted = bottomOf(box);
  const isWhole = makeRoom([box], false) || makeRoom([box], true);
  if (!isWhole && !makeRoom([chart, r2], false)) makeRoom([chart, r2], true);
  // A frame that can scroll by a few pixels takes a swipe from its host.
  document.documentElement.style.overflowY = isWhole ? 'hidden' : '';
  scrollTo(0, isWhole ? 0 : scrolled);
  return wanted;
}

/** Keeps the figure fitted to its frame, and the host told of the height that it would like. */
export function liveInFrame({ box, store }: Figure) {
  let reported = 0;
  let request = 0;
  function update() {
    // The chart stands still under a drag.
    if (store.state.dragging) return;
    const wanted = fit(box);
    if (wanted !== reported) report(wanted);
    reported = wanted;
  }
  // A browser may give no frames to an iframe that is out of sight, so this is a timer.
  function queue() {
    clearTimeout(request);
    request = window.setTimeout(update);
  }
  new ResizeObserver(queue).observe(box);
  store.subscribe(queue);
  addEventListener('resize', queue);
}
