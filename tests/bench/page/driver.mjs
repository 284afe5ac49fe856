import { chromium } from '@playwright/test';
import { findChromium } from '../../browser/chromium.mjs';
import { randomSource } from '../../random.mjs';

export const pageAddress = new URL('../../../dist/index.html', import.meta.url).href;

/** A table that every model can fit: a noisy S-curve of positive x and y, to seven digits. */
export function tableText(rows, seed) {
  const random = randomSource(seed);
  const line = () => {
    const x = random.uniform(1, 10);
    return `${x.toFixed(6)}\t${(20 + 60 / (1 + Math.exp(5 - x)) + 2 * random.normal()).toFixed(5)}`;
  };
  return `x\ty\n${Array.from({ length: rows }, line).join('\n')}\n`;
}

/** Defines `bench` in the page. It runs there, so that no time is spent between processes. */
function install() {
  const root = () => document.querySelector('r2-lab')?.shadowRoot ?? document;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.bench = {
    find: (selector) => root().querySelector(selector),
    /** Resolves once the engine has answered and the answer is in the DOM. */
    async idle() {
      await Promise.resolve();
      const busy = root().querySelector('[aria-busy="true"]');
      if (busy)
        await new Promise((resolve) => new MutationObserver(resolve).observe(busy, { attributeFilter: ['aria-busy'] }));
    },
    async painted() {
      await bench.idle();
      await frame();
    },
    clipboard(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      return clipboardData;
    },
    paste(clipboardData) {
      (bench.find('textarea') ?? bench.find('[role=grid] input')).dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true }),
      );
    },
    /** Resolves when the button's file is ready, and keeps it from being saved. */
    download: (selector) =>
      new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = resolve;
        bench.find(selector).click();
      }),
    set(selector, value) {
      const control = Object.assign(bench.find(selector), { value });
      for (const name of ['input', 'change']) control.dispatchEvent(new Event(name, { bubbles: true }));
    },
    /** Milliseconds from the action to its result in the DOM and on the canvas, and the longest task in and after it. */
    async time(action) {
      await frame();
      const start = performance.now();
      await action();
      await bench.idle();
      const ms = performance.now() - start;
      await new Promise((resolve) => setTimeout(resolve, 120));
      return {
        ms,
        task: Math.max(
          0,
          ...longTasks.filter(({ startTime }) => startTime >= start - 1).map(({ duration }) => duration),
        ),
      };
    },
  };
}

export async function launch() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-US' });
  await page.addInitScript(install);
  return { browser, page };
}
