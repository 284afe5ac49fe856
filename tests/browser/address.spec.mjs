import { packedLink, plainLink } from '../version-1.mjs';
import { dataBox, expect, expectAccessible, r2, test } from './hosts.mjs';
import { Lab, pageAddress } from './page.mjs';

const degree = (page) => page.getByRole('slider', { name: 'Degree' });
const model = (page) => page.getByRole('combobox', { name: 'Model' });
const secret = 'secret,b\n1,1\n2,3\n3,2';

test('opens each fragment as it is typed, and dresses the document to match', async ({ page }) => {
  await page.goto(`${pageAddress}#${plainLink}`);
  await expect(r2(page)).toHaveText('0.6000');
  expect(page.workers(), 'the engine runs off the main thread').toHaveLength(1);
  await model(page).selectOption('Quadratic');
  await expect(page).toHaveURL(/degree=2/);
  await page.goto(`${pageAddress}#${packedLink}`);
  await expect(r2(page)).toHaveText('0.9987');
  await expect(page).toHaveTitle('落下 <1>');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await page.goto(`${pageAddress}#theme=dark&view=degrees`);
  await expect(await dataBox(page)).toHaveValue(/^speed/);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.goBack();
  await page.goBack();
  await expect(r2(page)).toHaveText('0.7905');
});

for (const [fragment, message, theme] of [
  [plainLink.slice(0, -6), 'cut short', 'light'],
  [packedLink.slice(0, -6), 'リンクが途中で切れている', 'dark'],
  ['v=2&check=1&data=1,2', 'newer R² Lab', 'light'],
  ['degree=<b>', '“degree” cannot be “<b>”', 'dark'],
]) {
  test(`fits nothing, and says “${message}”`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: theme });
    await page.goto(`${pageAddress}#${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(r2(page)).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole('button').click();
    await expect(r2(page)).toHaveText('0.6511'); // R's summary(lm(dist ~ speed, cars))
  });
}

test('a reload keeps the last change, and Reset still returns to the author’s state', async ({ page }) => {
  await page.goto(`${pageAddress}#${plainLink}`);
  await model(page).selectOption('Polynomial');
  await expect(degree(page)).toHaveValue('3');
  // The last change comes too soon after the one before it to have been saved.
  await (await dataBox(page)).evaluate(async (box, table) => {
    const enter = (control, value) => Object.assign(control, { value }).dispatchEvent(new Event('input'));
    enter(box.getRootNode().querySelector('[type=range]'), 1);
    await new Promise((resolve) => setTimeout(resolve, 20));
    enter(box, table);
  }, secret);
  await page.reload();
  await expect(await dataBox(page)).toHaveValue(secret);
  await expect(r2(page)).toHaveText('0.2500');
  await page.reload();
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(r2(page)).toHaveText('0.6000');
});

test('the address follows the settings, but never holds the reader’s own data', async ({ page, context }) => {
  await page.goto(`${pageAddress}#${plainLink}`);
  await model(page).selectOption('Quadratic');
  await expect(page).toHaveURL(/degree=2/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(r2(other)).toHaveText('0.7905');
  await (await dataBox(page)).fill(secret);
  await expect(page).toHaveURL(`${pageAddress}#${plainLink}&data-stays-in-tab`);
  await other.goto(page.url());
  await expect(other.getByRole('alert')).toContainText('stayed in the tab');
  await other.getByRole('button').click();
  await expect(r2(other)).toHaveText('0.6000');
});

test('a stream of changes stays within the browsers’ limit on history writes', async ({ page }) => {
  await page.goto(pageAddress);
  await model(page).selectOption('Polynomial');
  const times = await degree(page).evaluate(async (slider) => {
    const written = [];
    const { replaceState } = history;
    history.replaceState = (...args) => written.push(performance.now()) && replaceState.apply(history, args);
    for (let i = 0; i < 150; i++) {
      slider.value = 1 + (i % 5);
      slider.dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return written;
  });
  expect(times.length).toBeGreaterThan(1);
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(300);
});

test('a million pasted rows survive a reload, and are stored only encrypted, and only while in use', async ({
  page,
}) => {
  const stored = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('r2lab'));
      const records = await done(database.transaction('tables').objectStore('tables').getAll());
      return records.map((bytes) => new TextDecoder().decode(bytes.slice(0, 100))).join('');
    });
  await page.goto(pageAddress);
  await new Lab(page).paste(`secret,b\n${'1,1\n2,3\n3,2\n'.repeat(333_334)}`);
  await expect(page).toHaveURL(/data-stays-in-tab/);
  expect(await stored()).toMatch(/^(?!.*(secret|1,1))./s);
  await page.reload();
  await expect(r2(page)).toHaveText('0.2500');
  await expect(page.getByText(/1,000,002 rows/).first()).toBeVisible();
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect.poll(stored).toBe('');
});
