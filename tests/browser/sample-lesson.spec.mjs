import { expect, expectAccessible, r2, test } from './hosts.mjs';

// R² of the study data is 192²/(42·1078) by hand; Anscombe's is published.
const expected = { leastSquares: '0.8142', share: '0.8142', shapes: '0.6665', overfitting: '0.8', correlation: '0.2' };

for (const [file, lang, colorScheme, width] of [
  ['lesson.html', 'en', 'light', 1280],
  ['lesson.html', 'en', 'dark', 360],
  ['lesson.ja.html', 'ja', 'light', 360],
  ['lesson.ja.html', 'ja', 'dark', 1280],
]) {
  test(`${file} shows what it says, with no axe violation: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(new URL(`../../dist/${file}`, import.meta.url).href);
    const first = page.locator('#leastSquares r2-lab');
    await first.scrollIntoViewIfNeeded();
    await expect(first.locator('[data-stat="yourSse"]')).toBeVisible();
    await expect(first).not.toContainText('0.8142');
    await first.locator('.reveal button').click();
    for (const [name, value] of Object.entries(expected)) {
      const figure = page.locator(`#${name} r2-lab`);
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator(`.root.${colorScheme}[lang="${lang}"]`)).toContainText(value);
      await expect(figure.locator('.notice')).toHaveCount(0);
    }
    await page.locator('#overfitting').getByRole('slider').fill('8');
    await expect(r2(page.locator('#overfitting'))).toHaveText('1.0000');
    await expect(page.locator('#overfitting [data-stat="testR2"]')).toHaveText(/^[−-]/);
    await expect(page.locator('#overfitting .questions .right')).toHaveCount(1);
    await expectAccessible(page);
    expect(page.workers()).toHaveLength(1);
  });
}
