import { expect, test } from './page.mjs';

test('your line comes back on the chart, with its equation', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,1\n2,3\n3,2', view: 'variation', 'your-line': '1,300,3,300' });
  await expect(page.getByText('Your line is y = 0x + 2.')).toBeVisible();
  await expect(lab.stat('yourR2')).toHaveText('0.0000');
});

test('k-fold Q² is explained as k-fold', async ({ lab, page }) => {
  await lab.open({ view: 'degrees', folds: 5 });
  await lab.unfold();
  await expect(page.locator('.derivation')).toContainText('into 5 groups');
  await expect(page.locator('.derivation')).not.toContainText('leverage');
});

test('only controls that are there are offered', async ({ lab, page }) => {
  await lab.open({ view: 'correlation' });
  await expect(page.locator('.lead')).toContainText('sliders');
  await page.getByRole('checkbox', { name: 'Standardize' }).check();
  await expect(page.locator('.lead')).not.toContainText('sliders');
  await lab.button('More options').click();
  await expect(lab.field('Confidence and prediction bands')).toHaveCount(0);
  await lab.view('Fit');
  await expect(lab.field('Confidence and prediction bands')).toBeVisible();
});

test('a Japanese simulation fits a phone, and has no English words', async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await lab.open({ view: 'degrees', lang: 'ja' });
  await lab.button('シミュレーション').click();
  await lab.field('シード').fill('4');
  await expect(page.locator('.side td').last()).toHaveText('−3.3×10⁵');
  expect(await page.locator('.side .scroll').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expect(page.locator('.model')).not.toContainText(/set|test/);
  await lab.view('R² と r²');
  await lab.unfold();
  await expect(page.locator('.view')).not.toContainText(/mean|SD/);
});
