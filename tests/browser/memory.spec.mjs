import { expect, test } from './page.mjs';

test('views and dialogs that have closed are freed', async ({ lab, page }) => {
  await lab.open();
  const devtools = await page.context().newCDPSession(page);
  async function nodeCount() {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Memory.getDOMCounters')).nodes;
  }
  async function visit() {
    for (const name of ['Variation', 'Fit']) {
      await page.getByRole('tab', { name }).click();
      await lab.settled();
    }
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await visit();
  const atFirst = await nodeCount();
  for (let visits = 0; visits < 10; visits++) await visit();
  // Variation has about 140 nodes and Share 1,000. The browser may hold the last of each for a while.
  await expect.poll(async () => (await nodeCount()) - atFirst).toBeLessThan(1300);
});
