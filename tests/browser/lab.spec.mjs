import { expectAccessible } from './hosts.mjs';
import { expect, test } from './page.mjs';

test('a pendulum goes from readings to χ² through the columns’ menus, and through a reload', async ({ lab, page }) => {
  await lab.open();
  await lab.paste('L (m)\tT (s)\tσ (s)\n1\t1\t0.25\n3\t2\t0.125\n9.5\t3\t0.25\n16\t4\t0.0625');
  await expect(page.locator('.notice')).toContainText('σ (s) looks like the uncertainty of T (s).');
  await lab.button('Draw error bars').click();
  await lab.menu('T (s)', /^Square$/);
  await lab.menu('T² (s²)', 'Use as y');
  await expect(lab.cell(1, 3)).toHaveText('4.00 ± 0.50');
  await expect(page.getByText('R² is on the scale of T² (s²).')).toBeVisible();
  await lab.button('Fit with the error bars').click();
  // Weighted sums by the textbook, with σ(T²) = 2Tσ = 0.5, 0.5, 1.5, 0.5.
  await expect(lab.stat('slope')).toHaveText('0.971 ± 0.043');
  await expect(lab.stat('chiSquared')).toHaveText('2.504');
  await page.reload();
  await lab.view('Report');
  await expect(page.getByRole('columnheader', { name: /^Standard error from the/ })).toHaveCount(2);
});

test('a formula is checked before its column is added, and a row with no value is pointed out', async ({
  lab,
  page,
}) => {
  await lab.open({ data: 't,N\n0,100\n1,10\n2,1\n3,0' });
  await lab.menu('N', 'New column from a formula…');
  await lab.field('Formula').fill('L = log10(M)');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No column of numbers has this name.');
  await expectAccessible(page);
  await lab.field('Formula').fill('L = log10(N)');
  await page.keyboard.press('Enter');
  await lab.menu('L', 'Use as y');
  await expect(lab.stat('equation')).toHaveText('L = −t + 2');
  await expect(page.locator('.notice')).toContainText('Line 5: L has no value');
});

test('one uncertainty serves all rows, and bars in x are said to be unused', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1 ± 0.1,1\n2 ± 0.1,3\n3 ± 0.1,2' });
  await expect(page.getByText('The bars in x are drawn, but the fit does not use them.')).toBeVisible();
  await lab.menu('y', 'Error bars…');
  await lab.field('Uncertainty').selectOption('value');
  await lab.field('±').fill('0,5');
  await expect(lab.button('Apply')).toBeEnabled();
  await page.keyboard.press('Enter');
  await lab.button('Fit with the error bars').click();
  await expect(lab.stat('chiSquared')).toHaveText('6'); // SSE = 1.5, over 0.5².
});
