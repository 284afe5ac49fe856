// Times start-up, Share and a reload through the built page: node tests/bench/page/sharing.mjs [rows…].
// A cell is the median of some runs.
import { hostPage, startSite } from '../../browser/site.mjs';
import { launch, pageAddress, tableText } from './driver.mjs';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50, 1000, 100_000, 1_000_000];
const seed = Date.now() % 1e6;
const { browser, page } = await launch();
const site = await startSite();
await page.addInitScript(() => {
  window.results = [];
  addEventListener('r2-result', () => results.push(performance.now()));
});

async function median(runs, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  return Number(times.sort((a, b) => a - b)[runs >> 1].toPrecision(2));
}

/** From the start of the navigation to the last of `count` results. */
async function timeToResults(count) {
  return (await page.waitForFunction((wanted) => results[wanted - 1], count)).jsonValue();
}

async function startUp(address, count) {
  await page.goto('about:blank');
  await page.goto(address);
  return timeToResults(count);
}

const figure = `<r2-lab compact>${tableText(50, seed)}</r2-lab>`;
const ten = `<div style="display:grid;grid:repeat(2,400px)/repeat(5,1fr)">${figure.repeat(10)}</div>`;
console.log('| Start-up | Milliseconds |\n|---|--:|');
for (const [name, address, count] of [
  ['The page, from file://', pageAddress, 1],
  ['One element', site.put('one.html', hostPage(site.script + figure)), 1],
  ['Ten elements, all in view', site.put('ten.html', hostPage(site.script + ten)), 10],
]) {
  console.log(`| ${name} | ${await median(9, () => startUp(address, count))} |`);
}

function openShare() {
  const start = performance.now();
  bench.find('.top [aria-haspopup]').click();
  return new Promise((resolve) => setTimeout(resolve)).then(async () => {
    await new Promise((resolve) => bench.find('dialog r2-lab').addEventListener('r2-result', resolve));
    return performance.now() - start;
  });
}

async function save(kind) {
  await page.getByRole('radio', { name: kind }).check();
  const { ms, task } = await page.evaluate(() => bench.time(() => bench.download('.share-take button')));
  if (task > 0) console.error(`${kind}: a task of ${task} ms`);
  return ms;
}

console.log('\n| Rows | Reload | Share, to its preview | Offline file | SCORM |\n|--:|--:|--:|--:|--:|');
for (const rows of sizes) {
  await startUp(pageAddress, 1);
  await page.evaluate((text) => bench.paste(bench.clipboard(text)), tableText(rows, seed));
  const isKept = rows <= 100_000;
  await (isKept ? page.waitForURL(/data-stays-in-tab/) : page.getByText('is not kept').waitFor());
  const reload = isKept ? await median(3, () => page.reload().then(() => timeToResults(1))) : '';
  const share = await median(3, () =>
    page.keyboard
      .press('Escape')
      .then(() => page.waitForTimeout(200))
      .then(() => page.evaluate(openShare)),
  );
  const files = [await median(3, () => save('Offline file')), await median(3, () => save('SCORM'))];
  console.log(`| ${[rows.toLocaleString('en'), reload, share, ...files].join(' | ')} |`);
}
await browser.close();
site.close();
