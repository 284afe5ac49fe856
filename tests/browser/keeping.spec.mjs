// Choices and data change only when the reader changes them.
import { expect, test } from './page.mjs';

const chosen = (lab, name) => lab.field(name).locator('option:checked');
const trials = 'Trial,Mass,Length\n1,10,4.1\n2,20,5.9\n3,30,8.2\n4,40,9.9\n5,50,12.4';

test('deleting a row keeps the columns that were guessed', async ({ lab }) => {
  await lab.openAsText();
  await lab.paste(trials);
  await expect(chosen(lab, 'x')).toHaveText('Mass');
  await lab.settled();
  await lab.box.fill(trials.replace('2,20,5.9\n', '').replace('3,30', '9,30'));
  await lab.settled();
  await expect(chosen(lab, 'x')).toHaveText('Mass');
  await expect(chosen(lab, 'y')).toHaveText('Length');
});

test('chosen columns outlast other models, and a second run, and can be undone', async ({ lab }) => {
  await lab.openAsText({ data: trials });
  await lab.field('x').selectOption({ label: 'Length' });
  for (const model of ['multiple', 'predictions', 'line']) {
    await lab.field('Model').selectOption(model);
    await lab.settled();
  }
  await expect(chosen(lab, 'x')).toHaveText('Length');
  await expect(chosen(lab, 'y')).toHaveText('Mass');

  const second = 'Trial,Mass,Length\n1,15,5\n2,25,7\n3,35,9.5';
  await lab.paste(second);
  await expect(lab.box).toHaveValue(second);
  await lab.settled();
  await expect(chosen(lab, 'x')).toHaveText('Length');
  for (let step = 0; step < 5; step++) await lab.button('Undo').click();
  await expect(chosen(lab, 'x')).toHaveText('Mass');
});

test('a second run keeps its column of weights', async ({ lab, page }) => {
  await lab.openAsText({ data: 'x,y,sd\n1,2,0.1\n2,4,0.2\n3,7,0.5', weights: 'sd' });
  await lab.paste('x,y,sd\n1,3,0.1\n2,5,0.2\n3,8,0.5');
  await expect(lab.box).toHaveValue(/1,3/);
  await lab.settled();
  await expect(page.locator('.chip')).toHaveText('Weights: sd, relative only');
});

test('neither a key nor a stray word replaces a large table', async ({ lab, page }) => {
  await lab.open();
  await lab.paste(`x,y\n${Array.from({ length: 30_000 }, (_, i) => `${i},${2 * i + 1}`).join('\n')}`);
  await expect(lab.stat('equation')).toHaveText('y = 2x + 1');
  await page.keyboard.press('Space');
  await lab.paste('hello');
  await lab.settled();
  await expect(lab.stat('equation')).toHaveText('y = 2x + 1');
});

test('another encoding keeps the columns, and its menu outlasts an edit', async ({ lab }) => {
  await lab.openAsText();
  await lab.openFile('run.csv', Buffer.from(trials.replace('Mass', 'Maß'), 'latin1'));
  await lab.field('x').selectOption({ label: 'Length' });
  await lab.field('Encoding').selectOption('utf-8');
  await expect(lab.box).toHaveValue(/Ma\uFFFD/);
  await lab.settled();
  await expect(chosen(lab, 'x')).toHaveText('Length');
  await lab.box.press('ControlOrMeta+End');
  await lab.box.pressSequentially('5');
  await expect(lab.field('Encoding')).toBeVisible();
});

test('the slider of a figure that opens on a high degree stays as it passes 2 and 1', async ({ lab }) => {
  await lab.open({ data: trials, degree: 3 });
  for (const degree of ['2', '1']) await lab.field('Degree').fill(degree);
  await expect(lab.field('Degree')).toHaveValue('1');
  await expect(chosen(lab, 'Model')).toHaveText('Polynomial');
});
