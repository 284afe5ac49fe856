import { expect, test } from './page.mjs';

const parts = (page) => page.getByRole('radiogroup', { name: 'Compare' }).getByRole('radio');
const rowNames = (page) => page.locator('.scores tbody th');
const houses =
  'area,age,price\n50,30,92\n60,10,135\n70,25,128\n80,5,170\n90,40,151\n100,20,196\n110,35,190\n120,15,231';

test('Compare offers the parts that suit the data, and that the author has listed', async ({ lab, page }) => {
  await lab.open();
  await lab.view('Compare');
  await expect(parts(page)).toHaveCount(2);
  await page.getByRole('radio', { name: 'Models' }).check();
  await lab.view('Fit');
  await lab.view('Compare');
  await expect(page.getByRole('radio', { name: 'Models' })).toBeChecked();

  await lab.open({ data: houses, model: 'multiple' });
  await lab.view('Compare');
  await expect(rowNames(page)).toHaveText([/area/, /age/]);
  await expect(parts(page)).toHaveCount(0);

  await lab.open({ data: houses, model: 'multiple', view: 'degrees', views: 'fit,degrees' });
  await expect(page.getByRole('tab')).toHaveText(['Fit', 'Degrees']);
  await expect(lab.button('Degree 2')).toBeVisible();
  await expect(parts(page)).toHaveCount(0);
});

test('a model is selected, adopted and undone, and no row moves', async ({ lab }) => {
  await lab.open({ view: 'models' });
  await lab.settled();
  const row = lab.button('Exponential with offset');
  const place = await row.boundingBox();
  await row.click();
  await expect(lab.stat('equation')).toContainText('e');
  await lab.button('Use this model').click();
  await expect(lab.button('In use')).toBeFocused();
  expect(await row.boundingBox()).toEqual(place);
  const r2 = await lab.stat('r2').textContent();
  await lab.view('Fit');
  await expect(lab.field('Model')).toHaveValue('offsetExponential');
  await expect(lab.stat('r2')).toHaveText(r2);
  await lab.button('Undo').click();
  await expect(lab.stat('r2')).toHaveText('0.6511');
});

test('on a large table rows arrive one by one, and only a whole result is announced', async ({ lab, page }) => {
  const rows = Array.from(
    { length: 200_000 },
    (_, i) => `${i + 1},${(Math.sqrt(i) + 20 * Math.sin(i * i)).toFixed(2)}`,
  );
  await lab.open({ view: 'models' });
  await lab.settled();
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('r2-result', ({ detail }) => detail.n > 50 && window.heard.push(detail.view));
  });
  await lab.openFile('large.csv', Buffer.from(['x,y', ...rows].join('\n')));
  await expect(page.getByText(/^Fitting model/)).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('.result')).toHaveAttribute('aria-busy', 'true');
  await lab.view('Fit');
  await expect.poll(() => page.evaluate(() => window.heard), { timeout: 30_000 }).toEqual(['fit']);
});

test('random predictors come and go, travel in the link, and leave the table alone', async ({ lab, page }) => {
  await lab.open({ data: houses, model: 'multiple', view: 'predictors' });
  for (const _ of [1, 2, 3]) await lab.button('Add a random predictor').click();
  await lab.button('Remove one').click();
  await expect(rowNames(page)).toHaveCount(4);
  await expect(page.locator('.finding')).toContainText('“Random 2” is pure noise');
  await expect(lab.grid).not.toContainText('Random');
  const table = await page.locator('.scores table').textContent();
  await lab.open({ data: houses, model: 'multiple', view: 'predictors', 'random-predictors': 2 });
  await expect(page.locator('.scores table')).toHaveText(table);
});

test('what an author hides is not compared', async ({ lab, page }) => {
  await lab.open({ view: 'models', hide: 'r2' });
  await lab.settled();
  await expect(page.locator('.result')).not.toContainText('0.6511');
});

const noise = 'x,y\n1,5\n2,3\n3,6\n4,2\n5,7\n6,4\n7,5\n8,3\n9,6\n10,4';

test('selecting a model redraws its curve, its residuals and the score chart', async ({ lab, page }) => {
  await lab.open({ data: noise, view: 'models' });
  await lab.settled();
  const canvases = page.locator('.compared canvas');
  const pictures = () => canvases.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await expect(canvases).toHaveCount(3);
  await lab.button('Quadratic').click();
  await expect.poll(() => canvases.evaluateAll((all) => all.every((canvas) => canvas.style.width))).toBe(true);
  const before = await pictures();
  await lab.button('Sine').click();
  await expect
    .poll(async () => (await pictures()).map((now, index) => now === before[index]))
    .toEqual([false, false, false]);
});

test('a typed formula stays in the table when a ready-made one is adopted', async ({ lab }) => {
  await lab.open({ data: noise, view: 'models', model: 'formula', formula: 'a*sqrt(x) + b' });
  for (const name of ['Sine', 'Inverse', 'Your formula']) {
    await lab.settled();
    await lab.button(name).click();
    await lab.button('Use this model').click();
    await expect(lab.button('In use')).toBeVisible();
  }
  await lab.view('Fit');
  await expect(lab.field('Formula')).toHaveValue('a*sqrt(x) + b');
});

test('on a phone every score of a model is in view, and the dashes share one remark', async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open({ data: 'x,y,set\n1,1,train\n2,3,train\n3,4,train\n4,9,test\n5,2,test', view: 'models' });
  await lab.settled();
  await expect(page.getByText('have a dash')).toHaveCount(1);
  const boxes = page.locator('.scores :is(.scroll, td)');
  expect(await boxes.evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length)).toBe(0);
});

test('one click compares a baseline', async ({ lab, page }) => {
  await lab.open({ data: 'actual,predicted,baseline\n1,1.5,2\n2,2,2\n3,3,2', view: 'models' });
  await page.getByRole('checkbox', { name: 'Also compare baseline' }).check();
  await expect(rowNames(page)).toHaveText(['predicted', 'baseline']);
});
