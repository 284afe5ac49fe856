// Times each feature through the built page: node tests/bench/page/run.mjs [rows…]. A cell is the median of some runs, with the
// longest main-thread task in brackets where one passed 50 ms.
import { workbook } from '../../workbook.mjs';
import { launch, pageAddress, tableText } from './driver.mjs';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50, 1000, 100_000, 1_000_000];
const seed = Date.now() % 1e6;
const { browser, page } = await launch();
const results = new Map();
const record = (name, rows, cell) => results.set(name, { ...results.get(name), [rows]: cell });
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** `action` and `undo` run in the page, in turn, and are given the number of the run. */
async function measure(name, rows, action, undo = '() => {}') {
  const runs = [];
  for (let run = 0; run < (rows > 1000 ? 3 : 9); run++) {
    runs.push(await page.evaluate(`bench.time(() => (${action})(${run}))`));
    await page.evaluate(`bench.time(() => (${undo})(${run}))`);
  }
  const task = median(runs.map((run) => run.task));
  record(name, rows, `${Number(median(runs.map(({ ms }) => ms)).toPrecision(2))}${task ? ` (${task})` : ''}`);
}

const choose = (selector, value) => `() => bench.set('${selector}', '${value}')`;
const click = (selector) => `() => bench.find('${selector}').click()`;
const model = (name) => choose('.model select', name);
const tab = (name) => click(`[role=tab][id$=-${name}]`);
const once = (action) => page.evaluate(`bench.time(${action})`);

async function measureDrag(rows) {
  const { x, y, width, height } = await page.getByRole('application').first().boundingBox();
  const at = { x: x + width / 2 + 20, y: y + height / 4 };
  await page.mouse.dblclick(at.x, at.y - 40);
  await page.locator('.point-bar b').waitFor();
  await page.mouse.down();
  const ms = await page.evaluate(async ({ x, y }) => {
    let drawn = 0;
    document.addEventListener('r2-result', () => drawn++);
    const start = performance.now();
    for (let frame = 0; frame < 180; frame++) {
      const clientY = y + 3 * Math.abs((frame % 60) - 30);
      bench.find('.plot').dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY }));
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / drawn;
  }, at);
  record('Drag, from one refit to the next', rows, ms.toFixed(1));
  await page.mouse.up();
}

async function measureScroll(rows) {
  const ms = await page.evaluate(async () => {
    const grid = bench.find('[role=grid]');
    const start = performance.now();
    for (let frame = 0; frame < 120; frame++) {
      grid.scrollTop = (grid.scrollHeight * frame) / 120;
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 120;
  });
  record('Scroll the grid, each frame', rows, ms.toFixed(1));
}

for (const rows of sizes) {
  await page.goto('about:blank');
  await page.goto(pageAddress);
  await page.locator('[data-stat="r2"]').waitFor();
  await page.evaluate(
    (text) => {
      window.copies = [text, `${text}\n`].map(bench.clipboard);
    },
    tableText(rows, seed),
  );

  await measure('Paste', rows, (run) => bench.paste(copies[run % 2]));
  await measure('Type a cell', rows, (run) => {
    const field = Object.assign(bench.find('[role=grid] input'), { value: `${run + 2}.5` });
    field.dispatchEvent(new Event('input'));
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  });
  await measureScroll(rows);
  await once(model('polynomial'));
  await once(choose('.model [type=range]', 1));
  await measure('Slider step, to degree 2', rows, choose('.model [type=range]', 2), choose('.model [type=range]', 1));
  await measure('Degree 9', rows, choose('.model [type=range]', 9), choose('.model [type=range]', 1));
  if (rows <= 1000) await measureDrag(rows);
  for (const view of ['variation', 'compare', 'correlation', 'report'])
    await measure(`View: ${view}`, rows, tab(view), tab('fit'));
  for (const name of [
    'multiple',
    'logarithmic',
    'exponential',
    'power',
    'saturation',
    'logistic',
    'dose-response',
    'logDose',
  ]) {
    await measure(`Model: ${name}`, rows, model(name), model('line'));
  }
  await once(click('.expander'));
  const folds = '.options fieldset:nth-child(2) .field:nth-of-type(2) select';
  await measure('10-fold Q²', rows, choose(folds, 10), choose(folds, ''));
  await once(tab('report'));
  await measure('Save rows as CSV', rows, () => bench.download('.report-head button'));

  // A workbook of a million rows unpacks to more than the limit.
  if (rows > 500_000) continue;
  const cells = tableText(rows, seed)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t').map(Number));
  await page.evaluate(
    (base64) => {
      window.file = new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], 'data.xlsx');
    },
    Buffer.from(workbook({ Data: cells })).toString('base64'),
  );
  await once(tab('fit'));
  await measure(
    'Open a workbook',
    rows,
    () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(window.file);
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      return new Promise((resolve) => document.addEventListener('r2-result', resolve, { once: true }));
    },
    click('.history button'),
  );
}
await browser.close();

console.log(
  `| Milliseconds | ${sizes.map((rows) => rows.toLocaleString('en')).join(' | ')} |\n|---|${'--:|'.repeat(sizes.length)}`,
);
for (const [name, cells] of results) console.log(`| ${name} | ${sizes.map((rows) => cells[rows] ?? '').join(' | ')} |`);
