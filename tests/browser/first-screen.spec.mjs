import { expect, test } from './page.mjs';

test('the opening screen has at most 20 controls outside the grid', async ({ lab, page }) => {
  await lab.open();
  const controls = await page
    .locator('a[href], button, input, select, textarea, summary, [tabindex]')
    .evaluateAll((all) =>
      all
        .filter((one) => one.checkVisibility() && !one.closest('[role=grid]'))
        .map((one) => one.outerHTML.slice(0, 80)),
    );
  expect(controls.length, controls.join('\n')).toBeLessThanOrEqual(20);
});

for (const [width, height] of [
  [1280, 720],
  [700, 600],
  [375, 667],
]) {
  for (const lang of ['en', 'ja']) {
    test(`equation, R² and chart are on the first screen at ${width}×${height}, in ${lang}`, async ({ lab, page }) => {
      await page.setViewportSize({ width, height });
      await lab.open({ lang });
      for (const example of [null, 'spring']) {
        if (example) await lab.example(example);
        await expect(lab.stat('equation')).toContainText(example ? 'sin' : 'speed_mph');
        for (const part of [lab.stat('equation'), lab.stat('r2'), lab.chart])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      // No piece of the long equation is broken over two lines, or ends inside a bracket.
      for (const piece of await lab.stat('equation').locator('span').all()) {
        expect((await piece.boundingBox()).height).toBeLessThan(30);
        const text = await piece.textContent();
        expect(text.split('(').length).toBe(text.split(')').length);
      }
    });
  }
}

test('a line has its slope in numbers and words, and predicts', async ({ lab, page }) => {
  await lab.open();
  // R: summary(lm(dist ~ speed, cars)) has the slope 3.9324 with error 0.4155, and predicts 65.00 at 21.
  await expect(lab.stat('equation')).toHaveText('distance_ft = 3.932 × speed_mph − 17.58');
  await expect(lab.stat('slope')).toHaveText('3.93 ± 0.42');
  await expect(page.getByText('Each extra 1 of speed_mph raises predicted distance_ft by 3.93.')).toBeVisible();
  await lab.field('At speed_mph').fill('21');
  await expect(lab.stat('predictedY')).toHaveText('65');
  await lab.field('At speed_mph').fill('60');
  await expect(page.locator('.caution')).toContainText('Extrapolation');

  await lab.open({ data: 'wt,mpg\n1,9\n2,7\n4,3' });
  await expect(page.getByText('Each extra 1 of wt lowers predicted mpg by 2.')).toBeVisible();
});

test('RMSE, means, deviations and an r² that equals R² are folded away', async ({ lab, page }) => {
  await lab.open();
  // R: colMeans(cars), and sd().
  const folded = {
    squaredCorrelation: '0.6511',
    rmse: '15.07',
    meanX: '15.4',
    meanY: '42.98',
    sdX: '5.288',
    sdY: '25.77',
  };
  for (const name of Object.keys(folded)) await expect(lab.stat(name)).toHaveCount(0);
  await page.getByText('More statistics').click();
  for (const [name, value] of Object.entries(folded)) await expect(lab.stat(name)).toHaveText(value);
  await page.getByText('How each is worked out').click();
  await expect(page.locator('.working math').nth(1)).toContainText('11354');
});

test('the chart’s menu copies the equation, and closes by Escape or a click elsewhere', async ({
  lab,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.open({ data: 'time (s),height (m)\n1,3\n2,5\n4,9' });
  const menu = lab.button('Data and fit: tools');
  await menu.click();
  await lab.button('Copy equation').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('height = 2 × time + 1');
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();
  await expect(lab.button('Save as PNG')).toBeHidden();
  await menu.click();
  await page.mouse.click(5, 5);
  await expect(lab.button('Save as PNG')).toBeHidden();
});

test('Variation opens on residuals for many points, unless the link says otherwise', async ({ lab, page }) => {
  const chosen = page.locator('.view .segmented :checked + span');
  await lab.open({ view: 'variation' });
  await expect(chosen).toHaveText('Residual');
  await lab.open({ view: 'variation', deviations: 'all' });
  await expect(chosen).toHaveText('All');
  await lab.open({ view: 'variation', data: 'x,y\n1,1\n2,3\n3,2' });
  await expect(chosen).toHaveText('All');
});
