import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { hostPage, startSite } from './site.mjs';

export { expect };

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
async function withSite({}, use) {
  const site = await startSite();
  await use(site);
  site.close();
}

/** `site` hosts R² Lab and `course` is another origin. `visit` opens a course page. A page that throws fails. */
export const test = base.extend({
  site: withSite,
  course: withSite,
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    await use(context);
    expect(faults).toEqual([]);
  },
  visit: ({ page, course }, use) => use((body, lang) => page.goto(course.put('course.html', hostPage(body, lang)))),
});

export const r2 = (scope) => scope.locator('[data-stat="r2"]').first();

/** The text box, opened in place of the grid where it is not yet. */
export async function dataBox(scope) {
  await scope.locator('.other-form').waitFor();
  if (await scope.getByRole('grid').count()) await scope.locator('.other-form').click();
  return scope.getByRole('textbox', { name: 'Data', exact: true });
}

export async function expectAccessible(page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}
