import { readFileSync } from 'node:fs';
import { expect, test } from './page.mjs';

const noisyQuadratic = readFileSync(new URL('../../web/state/examples/noisy-quadratic.csv', import.meta.url), 'utf8');

test('a paste replaces the example, and the degree slider refits', async ({ lab, page }) => {
  await lab.open();
  // R: summary(lm(dist ~ speed, cars))
  await expect(lab.stat('r2')).toHaveText('0.6511');
  await lab.paste(noisyQuadratic.replaceAll(',', '\t'));
  await expect(lab.stat('r2')).toHaveText('0.9170');
  await expect(lab.stat('adjustedR2')).toHaveText('0.9152');
  await expect(lab.field('Degree')).toHaveCount(0);
  await lab.field('Model').selectOption('Polynomial');
  await lab.field('Degree').fill('2');
  await expect(lab.stat('r2')).toHaveText('0.9496');
  await expect(lab.stat('adjustedR2')).toHaveText('0.9475');
  await expect(lab.stat('q2')).toHaveText('0.9408');
  expect(page.workers()).toHaveLength(1);
});

test('it refits as the reader types, and ends on the newest text', async ({ lab, page }) => {
  await lab.openAsText();
  await lab.button('Clear').click();
  await expect(page.getByText('Paste two columns')).toBeVisible();
  await lab.box.pressSequentially('t,d\n1,1\n2,3\n3,2');
  await expect(lab.stat('r2')).toHaveText('0.2500');
  await expect(lab.stat('equation')).toHaveText('d = 0.5t + 1');
  await expect(lab.chart).toHaveAccessibleName(/3 points of d against t/);
});

for (const [name, rows] of Object.entries({
  'constant y': '1,5\n2,5\n4,5',
  'two points': '1,3\n2,7',
  'leverage 1': '0.3,2.1\n0.3,2.4\n0.3,1.9\n1.7,7.5',
  'an exact line': '1,2\n2,4\n3,6\n5,10',
  'the ends of the range of a double': '-1.7e308,1e-300\n0,3e-300\n1.7e308,2e-300',
})) {
  test(`no view shows NaN for ${name}`, async ({ lab, page }) => {
    await lab.open({ data: `x,y\n${rows}`, x: 'x', y: 'y' });
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await lab.unfold();
      await expect(page.locator('.result')).not.toContainText(/NaN|Infinity|\bundefined\b(?![.,])|null/);
    }
  });
}

test('an undefined statistic has a reason', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,5\n2,5\n4,5', x: 'x', y: 'y' });
  await expect(lab.stat('r2')).toHaveText('—');
  await expect(page.getByText('every y is the same').first()).toBeVisible();
});

test('a refusal names its cause, shows no old numbers, and offers the remedy', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n0,1\n1,2\n2,2.7\n4,3.4', degree: 2 });
  await lab.field('Model').selectOption('logarithmic');
  await expect(page.locator('.notice')).toContainText('Line 2 has x = 0');
  await expect(lab.stat('r2')).toHaveCount(0);
  await lab.button('Leave out line 2').click();
  await expect(lab.stat('equation')).toHaveText(/^y = 2 \+ 1\.0098\d*·ln\(x\)$/);

  await lab.field('Model').selectOption('polynomial');
  await lab.field('Degree').fill('7');
  await lab.button('Use degree 2').click();
  await expect(lab.stat('r2')).toHaveText('1.0000');
});

test('a collinear predictor is named, and one click drops it', async ({ lab, page }) => {
  await lab.open({
    data: 'celsius,kelvin,rate\n10.1,283.25,21\n14.3,287.45,30\n19.8,292.95,38\n23.4,296.55,49',
    model: 'multiple',
  });
  await expect(page.locator('.notice')).toContainText('kelvin can be worked out');
  await lab.button('Drop kelvin').click();
  await expect(lab.chart).toHaveAccessibleName(/rate against Predicted: rate/);
});

test('a worker that dies comes back with the data intact', async ({ lab, page }) => {
  await lab.open({ data: noisyQuadratic });
  await expect(lab.stat('r2')).toHaveText('0.9170');
  const replaced = page.waitForEvent('worker');
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await lab.field('Model').selectOption('Quadratic');
  await replaced;
  await expect(lab.stat('r2')).toHaveText('0.9496');
});

test('column names stay text', async ({ lab, page }) => {
  await lab.open({ data: '<img src=x>,<b>y</b>\n1,2\n2,3\n4,9', view: 'report' });
  await expect(page.locator('.lead')).toContainText('<b>y</b>');
  await expect(page.locator('img')).toHaveCount(0);
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });
  test('the page is Japanese, and switches', async ({ lab, page }) => {
    await lab.open();
    await expect(page.getByText('自由度調整済み決定係数')).toBeVisible();
    await page.getByRole('radio', { name: 'EN' }).check();
    await expect(page.getByText('Coefficient of determination')).toBeVisible();
  });
});

test('fast switching ends on the last choice, with no old curve beside its error', async ({ lab, page }) => {
  await lab.open();
  await lab.paste(`x,y\n${Array.from({ length: 200_000 }, (_, row) => `${row - 1},${row % 7}`).join('\n')}`);
  await expect(lab.stat('rows')).toHaveText('200,000 rows');
  const curvePixels = () =>
    lab.chart.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red === 0x1a && data[at + 2] === 0xd0).length;
    });
  await expect.poll(curvePixels).toBeGreaterThan(100);
  await lab.field('Model').evaluate((menu) => {
    for (const model of ['exponential', 'polynomial', 'logistic', 'logarithmic']) {
      Object.assign(menu, { value: model }).dispatchEvent(new Event('change'));
    }
  });
  await expect(page.locator('.notice')).toContainText('Line 2 has x = −1');
  await expect(lab.stat('r2')).toHaveCount(0);
  await expect.poll(curvePixels).toBe(0);
});
