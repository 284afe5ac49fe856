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

const rows = (count) => `secret,b\n${'1,1\n2,3\n3,2\n'.repeat(count / 3)}`;

/** Whether the page would have the browser ask before it is left. */
const asks = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('a large table survives a reload, in a duplicated tab too', async ({ page, context }) => {
  await page.goto(pageAddress);
  await new Lab(page).paste(rows(300_000));
  await expect(page).toHaveURL(/data-stays-in-tab/);
  const copy = await context.newPage();
  await copy.goto(page.url());
  await copy.evaluate((state) => history.replaceState(state, ''), await page.evaluate(() => history.state));
  await copy.reload();
  await expect(r2(copy)).toHaveText('0.2500');
  await copy.getByRole('button', { name: 'Clear' }).click();
  await copy.close();
  await page.reload();
  await expect(page.getByText(/300,000 rows/).first()).toBeVisible();
  expect(await asks(page)).toBe(false);
});

test('says so, and asks before leaving, while a table is too large to keep', async ({ page }) => {
  await page.goto(`${pageAddress}#${plainLink}`);
  await new Lab(page).paste(rows(1_200_000));
  await expect(page.getByText('is not kept')).toBeVisible();
  expect(await asks(page)).toBe(true);
  await page.goto(`${pageAddress}#${packedLink}`);
  await expect(r2(page)).toHaveText('0.9987');
  expect(await asks(page)).toBe(true);
  await page.goBack();
  await expect(r2(page)).toHaveText('0.2500');
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(page.getByText('is not kept')).toHaveCount(0);
  expect(await asks(page)).toBe(false);
});

test('with storage blocked, asks before a reload that would drop the last change', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'sessionStorage', { value: null }));
  await page.goto(`${pageAddress}#${plainLink}`);
  const asksAtOnce = await (await dataBox(page)).evaluate((box, value) => {
    Object.assign(box, { value }).dispatchEvent(new Event('input'));
    return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  }, secret);
  expect(asksAtOnce).toBe(true);
  await expect(page.getByText('is not kept')).toHaveCount(0);
  await page.reload();
  await expect(r2(page)).toHaveText('0.2500');
});

test('two attempts at one link stay apart', async ({ page }) => {
  const attempts = [secret, 'a,b\n1,1\n2,2\n3,4'];
  for (const attempt of attempts) {
    await page.goto(`${pageAddress}#${plainLink}`);
    await expect(r2(page)).toHaveText('0.6000');
    await (await dataBox(page)).fill(attempt);
    await expect(page).toHaveURL(/data-stays-in-tab/);
  }
  await page.goBack();
  await expect(await dataBox(page)).toHaveValue(attempts[0]);
  await page.reload();
  await expect(await dataBox(page)).toHaveValue(attempts[0]);
  await page.goForward();
  await expect(await dataBox(page)).toHaveValue(attempts[1]);
});
