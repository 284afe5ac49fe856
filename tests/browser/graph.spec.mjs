import { readFileSync } from 'node:fs';
import { expect, test } from './page.mjs';

const data = 'time (s),height (m)\n11,9\n12,12\n13,11\n14,13\n15,13';
const dressed = { data, 'chart-title': 'Fall', 'x-label': 'Clock', 'y-label': 'Ruler', 'x-min': '12.5' };

async function choose(lab, item) {
  await lab.button('Data and fit: tools').click();
  await lab.button(item).click();
}

test('a title is added by keyboard, a label by a click; Escape and undo take them back', async ({ lab, page }) => {
  await lab.open({ data });
  await lab.button('Data and fit: tools').press('Enter');
  await lab.button('Add a title').press('Enter');
  await expect(lab.field('Chart title')).toBeFocused();
  await page.keyboard.type('<b>Fall</b>\n');
  await expect(lab.chart).toHaveAccessibleName(/^<b>Fall<\/b>\./);
  await expect(lab.button('Data and fit: tools')).toBeFocused();

  const { width, height } = await lab.chart.boundingBox();
  for (const [key, name] of [
    ['Escape', /against time \(s\)/],
    ['Enter', /against Clock/],
  ]) {
    await lab.chart.click({ position: { x: width / 2, y: height - 8 } });
    await expect(lab.field('Label of the x axis')).toBeFocused();
    await page.keyboard.type('Clock');
    await page.keyboard.press(key);
    await expect(lab.chart).toHaveAccessibleName(name);
  }
  await page.keyboard.press('ControlOrMeta+z');
  await expect(lab.chart).toHaveAccessibleName(/^<b>Fall.*against time \(s\)/);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });
  test('a tap on a label edits it, and a tap elsewhere keeps the text', async ({ lab, page }) => {
    await lab.open({ data });
    await lab.chart.tap({ position: { x: 10, y: 80 } });
    await lab.field('Label of the y axis').fill('Ruler');
    await page.getByRole('tab', { name: 'Fit' }).tap();
    await expect(lab.chart).toHaveAccessibleName(/of Ruler against/);
  });
});

test('a typed limit names the points that it hides, and is one step to undo', async ({ lab, page }) => {
  await lab.open({ data });
  await choose(lab, 'Axes…');
  await page.getByRole('group', { name: 'x axis' }).getByLabel('Minimum').pressSequentially('12.5');
  await expect(page.locator('.off-chart')).toContainText('2 points (lines 2–3) are off the chart');
  await expect(lab.stat('r2')).toHaveText('0.7232');
  await lab.button('Done').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.locator('.off-chart')).toHaveCount(0);
  await choose(lab, 'Axes…');
  await expect(page.getByLabel('Minimum').first()).toHaveValue('');
});

test('the choices stay for a second run, and go with their columns or their table', async ({ lab, page }) => {
  await lab.open(dressed);
  await lab.paste('time (s),height (m)\n21,1\n22,5\n23,7');
  await expect(lab.chart).toHaveAccessibleName(/^Fall\. 3 points of Ruler against Clock/);
  await lab.menu('height', /as x/);
  await expect(lab.chart).toHaveAccessibleName(/^Fall\. 3 points of Clock against Ruler/);
  await expect(page.locator('.off-chart')).toHaveCount(0);
  await lab.open(dressed);
  await lab.paste('u,v\n1,1\n2,5\n3,7');
  await expect(lab.chart).toHaveAccessibleName(/^Data and fit\. 3 points of v against u/);
  await expect(page.locator('.off-chart')).toHaveCount(0);
});

test('the picture is the same in any theme and window, and can be copied', async ({ lab, page, context }) => {
  async function save(theme, width) {
    await page.setViewportSize({ width, height: 700 });
    await lab.open({ ...dressed, theme });
    const download = page.waitForEvent('download');
    await choose(lab, 'Save as PNG');
    return readFileSync(await (await download).path());
  }
  const light = await save('light', 1280);
  expect([light.readUInt32BE(16), light.readUInt32BE(20)]).toEqual([2400, 1800]);
  expect((await save('dark', 400)).equals(light)).toBe(true);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await choose(lab, 'Copy image');
  await expect(lab.button('Copied')).toBeVisible();
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const image = await createImageBitmap(await item.getType('image/png'));
    const pixels = new OffscreenCanvas(1, 1).getContext('2d');
    pixels.drawImage(image, 0, 0);
    return [image.width, ...pixels.getImageData(0, 0, 1, 1).data];
  });
  expect(copied).toEqual([2400, 255, 255, 255, 255]);
});
