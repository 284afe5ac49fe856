import { bundle } from '../../../web/build/bundle.mjs';
import { launch, pageAddress, tableText } from '../page/driver.mjs';

const side = (open) => async (rows, seed) => {
  const { browser, page } = await launch();
  await open(page);
  // Two texts in turn, so that no paste is the one before it.
  await page.evaluate(
    (text) => {
      window.copies = [text, `${text}\n`].map(bench.clipboard);
    },
    tableText(rows, seed),
  );
  return {
    run: () =>
      page.evaluate(async () => {
        bench.paste(copies.reverse()[0]);
        await bench.painted();
        return bench.find('[data-stat="r2"]').textContent;
      }),
    answer: (r2) => [Number(r2)],
    close: () => browser.close(),
  };
};

export default [
  {
    name: 'Paste to painted result',
    goal: 5,
    sizes: [100_000, 1_000_000],
    digits: 3,
    sides: {
      r2lab: side(async (page) => {
        await page.goto(pageAddress);
        await page.locator('[data-stat="r2"]').waitFor();
      }),
      'udsv, d3-regression and Chart.js': side(async (page) => {
        await page.goto('data:text/html,<body>');
        await page.addScriptTag({ content: (await bundle('../tests/bench/page/plain.mjs', 'iife')).code });
      }),
    },
  },
];
