import { expect, test } from './page.mjs';

test('Variation: the sums add up, and the remainder is shown where they do not', async ({ lab, page }) => {
  // By hand: the line is y = 1 + 0.5x; through the origin, y = 13x/14.
  await lab.open({ data: 'x,y\n1,1\n2,3\n3,2', view: 'variation' });
  await expect(page.locator('.bars [data-stat]')).toHaveText(['2', '0.5', '1.5']);
  await lab.button('More options').click();
  await lab.field('Through the origin').check();
  await expect(page.locator('.bars [data-stat]')).toHaveText(['2', '1.7857', '1.9286', '−1.7143']);
  await expect(page.getByText('Without an intercept')).toBeVisible();
});

test('Degrees: Q² recommends, both peaks are marked, and a click selects', async ({ lab, page }) => {
  await lab.open();
  await lab.example('overfitting');
  await expect(page.locator('.lead')).toContainText('highest at degree 2 (0.9408)');
  await expect(page.locator('.remark')).toContainText('degree 7 instead (0.94771, against 0.94745 at degree 2)');
  await expect(page.locator('mark')).toHaveText(['0.9408', '0.9477']);
  await expect(page.locator('.small-fit > p')).toContainText(['0.9170', '0.9496', '0.9520', '0.9557']);
  await lab.button('Degree 7').click();
  await lab.view('Fit');
  await expect(lab.stat('r2')).toHaveText('0.9552');
});

test('Degrees: the sweep says where the data runs out', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,1\n2,3\n3,2\n4,6', view: 'degrees' });
  await expect(page.getByText(/The sweep stops at degree \d/)).toBeVisible();
});

test('Degrees: a seed always draws the same sample, and test R² collapses', async ({ lab, page }) => {
  await lab.openAsText({ view: 'degrees' });
  await lab.button('Simulate data').click();
  await lab.button('New sample').click();
  await expect(lab.box).toHaveValue(/^x,y,set/);
  const first = await lab.box.inputValue();
  await expect(page.getByText(/the test R² is −/)).toBeVisible();
  await lab.button('New sample').click();
  await expect(lab.box).not.toHaveValue(first);
  await lab.field('Seed').fill('11');
  await expect(lab.box).toHaveValue(first);
});

test('R² vs r²: the proof has live numbers, and the sliders move R² alone', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,3\n2,1\n3,2', view: 'correlation' });
  await page.getByRole('checkbox', { name: 'Standardize' }).check();
  await expect(page.locator('.side .steps li').nth(1)).toContainText('−0.5000');
  await expect(page.locator('.side .steps li').nth(3)).toContainText('0.2500');
  await page.getByRole('checkbox', { name: 'Standardize' }).uncheck();
  await lab.field('Shift ŷ').fill('1');
  await lab.field('Stretch ŷ').fill('2');
  await expect(lab.stat('r2')).toHaveText('−1.0000');
  await expect(lab.stat('biasLoss')).toHaveText('1.0000');
  await expect(lab.stat('scaleLoss')).toHaveText('0.2500');
  await expect(lab.stat('squaredCorrelation')).toHaveText('0.2500');
});

test('given predictions: the roles are plain to see, and swapping them changes R²', async ({ lab }) => {
  await lab.openAsText();
  await lab.paste('predicted,observed,set\n1,1,train\n2,3,train\n3,5,train\n4,4,test\n6,8,test');
  await expect(lab.field('Observed').locator(':checked')).toHaveText('observed');
  await expect(lab.stat('r2')).toHaveText('0.3750');
  await expect(lab.stat('testR2')).toHaveText('0.5000');
  await lab.field('Observed').selectOption({ label: 'predicted' });
  await expect(lab.stat('r2')).toHaveText('−1.5000');
});
