import type { Figure } from '../figure';

export const isFramed = parent !== window;

/** In pixels, as are the rest: a chart is never made lower than this. */
const lowestChart = 130;

/** So little of a figure is only its bottom margin. */
const margin = 12;

/** A frame that scrolls by less than this takes a swipe from its host, and shows nothing new for it. */
const shortestScroll = 64;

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
  const excess = (part: Element | null = box) => bottomOf(part) - innerHeight;
  const scrolled = scrollY;
  function lowerChart(by: number, least = lowestChart) {
    if (chart && by > 0) chart.style.maxHeight = `${Math.max(chart.offsetHeight - by, least)}px`;
  }
  function restore(isTight: boolean) {
    chart?.style.removeProperty('max-height');
    box.classList.toggle('tight', isTight);
  }
  restore(false);
  const wanted = bottomOf(box);
  const fitsWhole = [false, true].some((isTight) => {
    restore(isTight);
    lowerChart(excess(), isTight ? lowestChart : 1.5 * lowestChart);
    return excess() <= (isTight ? margin : 0);
  });
  if (!fitsWhole && excess() >= shortestScroll) {
    const r2 = box.querySelector('.view [data-stat="r2"]');
    const hidden = () => Math.max(excess(chart), r2 && !isBeside(r2, chart) ? excess(r2) : 0);
    restore(false);
    if (hidden() > 0) restore(true);
    lowerChart(hidden());
  }
  document.documentElement.style.overflowY = excess() <= margin ? 'hidden' : '';
  scrollTo(0, excess() <= margin ? 0 : scrolled);
  return wanted;
}

const isBeside = (part: Element, chart: Element | null) =>
  chart !== null && part.getBoundingClientRect().left >= chart.getBoundingClientRect().right;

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
