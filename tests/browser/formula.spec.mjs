import axe from 'axe-core';
import { expect, test } from './page.mjs';

const steps = (count, from = 0, step = 1) => Array.from({ length: count }, (_, index) => from + index * step);
const tableOf = (xs, curve) => `x,y\n${xs.map((x) => `${x},${curve(x)}`).join('\n')}`;

const decay = 'A*exp(-x/tau) + C';
const cooling = { data: tableOf(steps(16), (x) => 60 * Math.exp(-x / 5) + 20), model: 'formula', formula: decay };
// By hand: the best line is 0.6x + 2.2, with SSE = 2.4 of SST = 6.
const fivePoints = { data: 'x,y\n1,2\n2,4\n3,5\n4,4\n5,5', model: 'formula', formula: 'a*x + b' };

const typeset = (page) => page.locator('.understood math');

/** Each parameter is shown with this value, to the four digits that the page is sure to print. */
async function expectParameters(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const shown = async () => {
      const text = await page.locator(`[data-parameter="${name}"]`).textContent();
      return Number.parseFloat(text.split('=')[1].replace('−', '-')) / value;
    };
    await expect.poll(shown, { message: `${name} = ${value}` }).toBeCloseTo(1, 3);
  }
}

test('“Your formula…” is ready for typing, and refits and typesets what is typed', async ({ lab, page }) => {
  await lab.open({ data: cooling.data });
  await lab.field('Model').focus();
  await lab.field('Model').selectOption('Your formula…');
  await expect(lab.field('Formula')).toBeFocused();
  await page.keyboard.type(decay);
  await expectParameters(page, { A: 60, tau: 5, C: 20 });
  await expect(lab.stat('r2')).toHaveText('1.0000');
  await expect(typeset(page)).toContainText('τ');
  await expect(lab.field('Model')).toHaveValue('formula');

  await lab.field('Formula').fill('Ae^-kx + C');
  await expectParameters(page, { A: 60, k: 0.2, C: 20 });
  await lab.field('Formula').fill('a/(x + b)');
  await expect(typeset(page).locator('mfrac > *')).toHaveText(['a', 'x+b']);
});

test('a mistake is marked, the statistics go, and the earlier curve stays dimmed', async ({ lab, page }) => {
  // The colours darker than the grid, where the line runs between two groups of points.
  const ink = () =>
    lab.chart.locator('canvas').evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0.4 * width, 0.2 * height, 0.2 * width, 0.5 * height);
      const found = { blue: 0, grey: 0 };
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] > 128 && data[at] < 170) found[data[at + 2] - data[at] > 50 ? 'blue' : 'grey']++;
      }
      return Object.keys(found).filter((colour) => found[colour] > 20);
    });
  await lab.open({ ...fivePoints, data: tableOf([0, 1, 9, 10], (x) => 10 * x + 3) });
  await expect.poll(ink).toEqual(['blue']);

  await lab.field('Formula').fill('a*(x + b');
  await expect(page.locator('.mistake mark')).toHaveText('(');
  await expect(lab.field('Formula')).toHaveAttribute('aria-invalid', 'true');
  await expect(lab.field('Formula')).toHaveAccessibleDescription(/This bracket is never closed/);
  await expect(page.locator('.result [data-stat]')).toHaveCount(0);
  await expect(page.locator('[data-parameter]')).toHaveText(['a = —', 'b = —']);
  await expect.poll(ink).toEqual(['grey']);

  await lab.field('Formula').fill('a*(x + b)');
  await expectParameters(page, { a: 10, b: 0.3 });
  await expect.poll(ink).toEqual(['blue']);
});

test('a locked parameter keeps its value through an edit and a reload', async ({ lab, page }) => {
  await lab.open(fivePoints);
  await lab.button('Fix b').click();
  await expect(lab.field('b =')).toHaveValue('2.2');
  await lab.field('b =').fill('0');
  // Through the origin the slope is Σxy/Σx² = 66/55, and SSE = 86 − 66²/55 = 6.8.
  await expect(lab.stat('r2')).toHaveText('−0.1333');
  await expectParameters(page, { a: 1.2 });

  await lab.field('Formula').fill('m*x');
  await expect(page.getByText('b is fixed, but this formula has no b.')).toBeVisible();
  await lab.field('Formula').fill('m*x + b');
  await expect(lab.field('b =')).toHaveValue('0');
  await page.reload();
  await expect(lab.field('b =')).toHaveValue('0');
  await expectParameters(page, { m: 1.2 });

  await lab.button('Fix b').click();
  await expectParameters(page, { m: 0.6, b: 2.2 });
});

test('a start chooses the nearer of two peaks', async ({ lab, page }) => {
  const peaks = (x) => 9 * Math.exp(-((x - 5) ** 2)) + 4 * Math.exp(-((x - 15) ** 2));
  await lab.open({ data: tableOf(steps(81, 0, 0.25), peaks), model: 'formula', formula: 'A*exp(-(x - c)^2)' });
  await expectParameters(page, { A: 9, c: 5 });
  await lab.button('Starting values').click();
  await lab.field('Start c at').fill('14.5');
  await expectParameters(page, { A: 4, c: 15 });
  await lab.field('Start c at').fill('');
  await expectParameters(page, { A: 9, c: 5 });
});

test('log is base 10, and one click makes it ln', async ({ lab, page }) => {
  await lab.open({ data: tableOf(steps(8, 1), (x) => 3 * Math.log(x) + 2), model: 'formula', formula: 'a*log(x) + b' });
  await expectParameters(page, { a: 3 * Math.LN10, b: 2 });
  await lab.button('Use ln instead').click();
  await expect(lab.field('Formula')).toHaveValue('a*ln(x) + b');
  await expectParameters(page, { a: 3, b: 2 });
  await expect(lab.button('Use ln instead')).toHaveCount(0);
});

test('redundant parameters are named, and a lock settles them', async ({ lab, page }) => {
  await lab.open({ ...fivePoints, formula: 'a*b*x + c' });
  await expect(page.locator('.notice')).toContainText('cannot tell a and b apart');
  await expect(lab.stat('r2')).toHaveCount(0);
  await lab.button('Fix b').click();
  await lab.field('b =').fill('2');
  await expectParameters(page, { a: 0.3, c: 2.2 });
});

test('a logistic on early growth offers the exponential', async ({ lab, page }) => {
  await lab.open({ data: tableOf(steps(10), (x) => 5 * 2 ** x), model: 'logistic' });
  await expect(page.locator('.notice')).toContainText('has not reached a plateau');
  await lab.button('Try: Exponential (R² 1.0000)').click();
  await expect(lab.field('Model')).toHaveValue('exponential');
  await expect(lab.stat('equation')).toContainText('0.6931'); // ln 2
});

test('dose–response on log doses offers the formula for them', async ({ lab, page }) => {
  const response = (x) => 100 - 95 / (1 + 10 ** (1.5 * (x + 7.2)));
  await lab.open({ data: tableOf(steps(9, -9, 0.5), response), model: 'dose-response' });
  await lab.button('Try: Dose–response on log doses (R² 1.0000)').click();
  await expectParameters(page, { a: 5, b: 1.5, logEC50: -7.2, d: 100 });
});

test('clock times count from the first row, in a stated unit', async ({ lab, page }) => {
  const rows = steps(16, 0, 2).map((minutes) => `14:${10 + minutes}:00,${60 * Math.exp(-minutes / 8) + 20}`);
  await lab.open({ ...cooling, data: `time,temperature\n${rows.join('\n')}` });
  await expect(page.locator('.formula-editor')).toContainText('x = minutes since 14:10');
  await expectParameters(page, { A: 60, tau: 8, C: 20 });
});

test('in Japanese, a formula may be typed in full-width characters', async ({ lab, page }) => {
  await lab.open({ data: fivePoints.data, lang: 'ja' });
  await lab.field('モデル').selectOption('数式を入力…');
  await lab.field('数式').fill('ａ（ｘ');
  await expect(page.locator('.mistake')).toContainText('この括弧が閉じていません。');
  await lab.field('数式').fill('ｙ＝ａｘーｂ');
  await expectParameters(page, { a: 0.6, b: -2.2 });
  await expect(lab.button('b を固定')).toBeVisible();
});

async function expectTidy(lab, width) {
  const { page } = lab;
  await lab.settled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

const long = `${decay} + b*log(x + 1) + c1*x + c2*x^2 + c3*x^3 + c4*x^4 + c5*x^5 + c6*x^6`;

for (const [theme, lang, width] of [
  ['light', 'en', 1280],
  ['dark', 'ja', 375],
]) {
  test(`the editor is free of axe violations and fits the width: ${theme}, ${lang}, ${width} px`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await lab.open({ ...cooling, fixed: 'C=20', start: 'tau=4', theme, lang });
    await expect(page.locator('.with-starts')).toBeVisible();
    await expectTidy(lab, width);
    await page
      .locator('.formula-editor input')
      .first()
      .fill(`${long.replaceAll(' ', '')})`);
    await expect(page.locator('.mistake')).toBeVisible();
    await expectTidy(lab, width);
  });
}

test('a formula wider than a phone scrolls by itself, and by keyboard too', async ({ lab, page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await lab.open({ ...cooling, formula: long });
  await expect(page.locator('[data-parameter="c6"]')).toBeVisible();
  await expectTidy(lab, 375);
});
