import { expect, test } from './page.mjs';

const data = 'name;x;y\nAda;1;2\nBen;2,5;5\nCy;5;6\nDi;9;18';
const pointColour = [77, 85, 99];
const lastPoint = (lab) => lab.find(pointColour, 0.85, 1);

test('a drag rewrites one cell in its own format, and is one step to undo', async ({ lab, page }) => {
  await lab.openAsText({ data });
  const r2 = await lab.stat('r2').textContent();
  const { x, y } = await lastPoint(lab);
  const first = await lab.find(pointColour, 0.08, 0.2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 101, { steps: 12 });
  await expect(lab.box).toHaveValue(/^name;x;y\nAda;1;2\nBen;2,5;5\nCy;5;6\nDi;9;1[0-2](,\d)?$/);
  expect(await lab.find(pointColour, 0.08, 0.2), 'the axes stand still').toEqual(first);
  await page.mouse.up();
  await expect(lab.stat('r2')).not.toHaveText(r2);
  const moved = await lab.box.inputValue();
  await lab.button('Undo').click();
  await expect(lab.box).toHaveValue(data);
  await lab.button('Redo').click();
  await expect(lab.box).toHaveValue(moved);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });
  test('a swipe moves no point; a tap selects one, which a finger then drags', async ({ lab, page }) => {
    await lab.openAsText({ data });
    const { x, y } = await lastPoint(lab);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (const step of [20, 50, 90]) await touch('touchMove', { x: x - step, y });
    await touch('touchEnd');
    await lab.settled();
    await expect(lab.box).toHaveValue(data);

    await page.touchscreen.tap(x, y);
    await expect(lab.button('Leave out')).toBeVisible();
    const scrolled = await page.evaluate(() => scrollY);
    await touch('touchStart', { x: x - 8, y: y + 8 });
    for (const step of [20, 50, 90]) await touch('touchMove', { x: x - 8, y: y + step });
    await touch('touchEnd');
    await expect(lab.box).toHaveValue(/Di;9;1[0-2](,\d)?$/);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test('the keyboard picks, moves, leaves out and puts back', async ({ lab, page }) => {
  await lab.openAsText({ data, view: 'variation' });
  await lab.chart.focus();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(lab.stat('r2')).toHaveText('1.0000');
  await expect(page.getByRole('status')).toContainText('Line 4 has x = 5 and y = 6, and is left out');
  await page.keyboard.press('Enter');
  await expect(lab.stat('r2')).not.toHaveText('1.0000');
  await page.keyboard.press('ArrowUp');
  await expect(lab.box).toHaveValue(/Cy;5;6,\d/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(lab.box).toHaveValue(data);
});

test('a point is added by button and set by typing; Reset and examples can be undone', async ({ lab, page }) => {
  await lab.openAsText({ data });
  await lab.button('Data and fit: tools').click();
  await lab.button('Add point').click();
  await expect(page.locator('.point-bar')).toContainText('Line 6');
  await page.locator('.point-bar').getByLabel('y').fill('12.5');
  await expect(lab.box).toHaveValue(/Di;9;18\n;5;12,5\n?$/);
  const edited = await lab.box.inputValue();
  await lab.example('anscombe');
  await expect(lab.stat('r2')).toHaveText('0.6665');
  await lab.button('Reset').click();
  await expect(lab.box).toHaveValue(data);
  await lab.button('Undo').click();
  await lab.button('Undo').click();
  await expect(lab.box).toHaveValue(edited);
});

test('dragging your line far enough makes its R² negative', async ({ lab, page }) => {
  await lab.open({ data, view: 'variation' });
  await lab.field('Your line').check();
  await expect(lab.stat('yourR2')).toHaveText('0.0000');
  const { x, y } = await lab.find([177, 76, 164], 0.6, 1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 70, { steps: 5 });
  await page.mouse.up();
  await expect(page.locator('.lead')).toContainText('makes its R² negative');
});

test('without an author, Reset returns to the table as it was pasted', async ({ lab, page }) => {
  await lab.openAsText();
  await lab.paste(data);
  await expect(lab.stat('rows')).toHaveText('4 rows');
  await lab.chart.focus();
  for (const key of ['End', 'ArrowDown']) await page.keyboard.press(key);
  await expect(lab.box).not.toHaveValue(data);
  await lab.button('Reset').click();
  await expect(lab.box).toHaveValue(data);
  await expect(lab.button('Reset')).toBeDisabled();
});

test('a choice of model is undone before the move that it followed, and Reset survives a reload', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.chart.focus();
  for (const key of ['End', 'ArrowDown']) await page.keyboard.press(key);
  await expect(lab.stat('r2')).not.toHaveText('0.6511');
  await lab.field('Model').selectOption('power');
  await lab.button('Undo').click();
  await expect(lab.field('Model')).toHaveValue('line');
  await lab.button('Undo').click();
  await lab.button('Redo').click();
  await page.reload();
  await lab.button('Reset').click();
  await expect(lab.stat('r2')).toHaveText('0.6511');
});

test('a key moves a date by a whole day', async ({ lab, page }) => {
  await lab.openAsText({ data: 'day,y\n2024-03-01,1\n2024-03-04,3\n2024-03-08,2' });
  await lab.chart.focus();
  for (const key of ['Home', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect(lab.box).toHaveValue(/^day,y\n2024-03-02,1\n/);
  await expect(page.getByRole('status')).toContainText('x = 2024-03-02');
});
