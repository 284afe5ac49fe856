import { expect, r2, test } from './hosts.mjs';
import { table } from './site.mjs';

const words = { title: 'Stopping distance', prompt: 'Drag one point far from the line. What happens to R², and why?' };

for (const [name, settings, height] of [
  ['a compact fit', { ...words, compact: true }, 480],
  ['a compact Variation', { ...words, compact: true, view: 'variation' }, 480],
  ['an exercise', { ...words, views: 'fit', controls: 'model', table: 'hide' }, 640],
  ['an exercise on R² vs r²', { ...words, views: 'correlation', controls: '', table: 'show' }, 640],
  ['the whole page', {}, 600],
]) {
  test(`${name} has its chart and R² in a fixed frame of any width`, async ({ page, site, visit }) => {
    await visit(
      `<iframe height="${height}" style="border:0" src="${site.origin}/#${new URLSearchParams(settings)}"></iframe>`,
    );
    const lab = page.frameLocator('iframe').locator('r2-lab');
    await r2(lab).waitFor();
    const faults = ({ shadowRoot }) => {
      const isCut = (part) => shadowRoot.querySelector(part).getBoundingClientRect().bottom > innerHeight;
      const html = document.documentElement;
      const scroll = getComputedStyle(html).overflowY === 'hidden' ? 0 : html.scrollHeight - innerHeight;
      const found = [isCut('.plot') && 'chart', isCut('[data-stat="r2"]') && 'R²', scroll > 0 && scroll < 40 && scroll];
      return [innerWidth, ...found.filter(Boolean), html.scrollWidth - innerWidth];
    };
    for (const width of [320, 360, 390, 430, 500, 560, 600, 680, 760, 900]) {
      await page.locator('iframe').evaluate((frame, value) => frame.setAttribute('width', value), width);
      await expect.poll(() => lab.evaluate(faults)).toEqual([width, 0]);
    }
  });
}

test('figures far below the window are drawn for printing, and none is split', async ({ page, site, visit }) => {
  const src = site.put('table.csv', table, { 'access-control-allow-origin': '*' });
  await visit(
    `${site.script}<div style="height:9000px"></div><r2-lab compact src="${src}"></r2-lab><r2-lab compact>${table}</r2-lab>`,
  );
  await page.emulateMedia({ media: 'print' });
  for (const lab of await page.locator('r2-lab').all()) {
    await expect(r2(lab)).toHaveText('0.6000');
    await expect(lab).toHaveCSS('break-inside', 'avoid');
    const isDrawn = (canvas) => canvas.getContext('2d').getImageData(0, 0, 400, 200).data.some(Boolean);
    await expect.poll(() => lab.locator('canvas').evaluate(isDrawn)).toBe(true);
  }
});

test('a sandbox that blocks Print and Save gets another way to each', async ({ page, site, visit }) => {
  await visit(`<iframe sandbox="allow-scripts" width="900" height="650" src="${site.origin}/#view=report"></iframe>`);
  const frame = page.frameLocator('iframe');
  const help = frame.getByRole('dialog', { name: 'limits it' });
  await frame.getByRole('button', { name: 'Print' }).click();
  await expect(help).toContainText('browser’s own Print');
  await help.getByRole('button', { name: 'Close' }).click();
  await frame.getByRole('button', { name: 'CSV' }).click();
  await expect(help.getByRole('textbox')).toHaveValue(/^speed_mph,distance_ft.*\n4,2,/);
  await help.getByRole('button', { name: 'Close' }).click();
  await frame.locator('.tools > button').first().click();
  await frame.getByRole('button', { name: 'PNG' }).click();
  await expect.poll(() => help.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(400);
});
