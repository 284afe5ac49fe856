import axe from 'axe-core';
import { expect, test } from './page.mjs';

const scenes = [
  ['fit', 'anscombe'],
  ['fit', 'negativeTest'],
  ['variation', 'origin'],
  ['degrees', 'overfitting'],
  ['degrees', 'cooling'],
  ['degrees', 'longley'],
  ['degrees', 'negativeTest'],
  ['correlation', 'biased'],
  ['report', 'calibration'],
  ['report', 'longley'],
];
const tabs = ['fit', 'variation', 'degrees', 'correlation', 'report'];

for (const [theme, lang, width] of [
  ['light', 'en', 1280],
  ['dark', 'ja', 360],
]) {
  test(`every view is free of axe violations and fits the width: ${theme}, ${lang}, ${width} px`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await lab.open({ theme, lang });
    await page.evaluate(axe.source);
    await page.locator('.expander').first().click();
    for (const [view, example] of scenes) {
      await lab.example(example);
      await page.getByRole('tab').nth(tabs.indexOf(view)).click();
      await lab.unfold();
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
      expect(violations.map(({ id, nodes }) => `${view}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
        [],
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    }
  });
}
