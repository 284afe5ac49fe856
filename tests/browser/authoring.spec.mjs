import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { dataBox, expect, r2, test } from './hosts.mjs';
import { download, output } from './outputs.mjs';
import { Lab, pageAddress } from './page.mjs';
import { table } from './site.mjs';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function share(page, settings = {}, preset = 'Whole page') {
  await page.goto('about:blank');
  await page.goto(`${pageAddress}#${new URLSearchParams(settings)}`);
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: preset }).check();
}

async function follow(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
}

const marks = '# Quokka class\nname,x,y\nZelda,1,2\nZoran,2,4\nZuri,3,5\nZeke,8,\nZia,4,4\nZola,5,5';

for (const preset of ['Exercise', 'Compact figure']) {
  test(`no output holds a name from a hidden table: ${preset}`, async ({ page }) => {
    await share(page, { data: marks }, preset);
    if (preset === 'Exercise') await page.getByRole('combobox', { name: 'Data' }).selectOption('Hidden');
    await expect(page.getByText('5 rows of x, y')).toBeVisible();
    const link = await output(page, 'Link');
    expect(new URLSearchParams(link.split('#')[1]).get('data')).toBe(table.replaceAll(',', '\t'));
    const texts = [
      await output(page, 'Iframe'),
      await output(page, 'Element'),
      readFileSync(await download(page, 'Offline file'), 'utf8'),
      strFromU8(unzipSync(readFileSync(await download(page, 'SCORM')))['index.html']),
    ];
    for (const text of texts) expect(/Quokka|Zelda|Zoran/.test(text)).toBe(false);
    await follow(page, link);
    await expect(r2(page)).toHaveText('0.6000');
    await expect(button(page, 'Share')).toHaveCount(0);
  });
}

test('a hidden table with no figure gives no output', async ({ page }) => {
  await share(page, { data: marks, y: 'height' }, 'Compact figure');
  await expect(page.getByText('cannot be shared with its table hidden')).toBeVisible();
  await expect(button(page, 'Copy')).toHaveCount(0);
});

test('Share is a control, which the preview shows, and the layout stays chosen', async ({ page }) => {
  await share(page);
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByText('Share', { exact: true })).toBeVisible();
  for (const name of ['Examples', 'Share']) await page.getByRole('checkbox', { name }).uncheck();
  await expect(preview.getByText('Share', { exact: true })).toHaveCount(0);
  await expect(page.getByRole('radio', { name: 'Whole page' })).toBeChecked();
});

for (const kind of ['Link', 'Iframe', 'Element', 'Offline file', 'SCORM']) {
  test(`a locked figure reopens for editing from its ${kind}`, async ({ page }) => {
    await share(page, { data: table, degree: 2 }, 'Exercise');
    await page.getByLabel('Title').fill('Week 3');
    const isFile = kind === 'Offline file' || kind === 'SCORM';
    const made = await (isFile ? download : output)(page, kind);
    await share(page);
    await page.getByText('Edit a figure that you shared').click();
    await page.getByLabel('Paste its link').fill('hello');
    await button(page, 'Open for editing').click();
    await expect(page.getByText('No R² Lab figure')).toBeVisible();
    if (isFile) await page.getByLabel('Or choose').setInputFiles(made);
    else {
      await page.getByLabel('Paste its link').fill(made);
      await button(page, 'Open for editing').click();
    }
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(r2(page)).toHaveText('0.7905');
    await expect(await dataBox(page)).toBeEditable();
    await button(page, 'Share').click();
    await expect(page.getByLabel('Title')).toHaveValue('Week 3');
    await expect(page.getByRole('radio', { name: 'Exercise' })).toBeChecked();
  });
}

test('Reset takes back an edit of the shared opening example', async ({ page }) => {
  await share(page);
  await follow(page, await output(page, 'Link'));
  await new Lab(page).cell(0, 1).click();
  await page.keyboard.type('99\n');
  await expect(r2(page)).not.toHaveText('0.6511');
  await button(page, 'Reset').click();
  await expect(r2(page)).toHaveText('0.6511');
});

test('a change in the preview is called unshared, and can be taken back', async ({ page }) => {
  await share(page, { data: table });
  const preview = page.getByRole('region', { name: 'Preview' });
  await (await dataBox(preview)).fill(`${table}\n9,0`);
  await expect(preview.getByText('is not shared')).toBeVisible();
  await button(preview, 'Show what is shared').click();
  await expect(r2(preview)).toHaveText('0.6000');
  await expect(preview.getByText('is not shared')).toHaveCount(0);
});

test('the title outlasts a reload, and Automatic outlasts sharing again', async ({ page }) => {
  await share(page, { data: table });
  await page.getByLabel('Title').fill('Week 3');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Automatic');
  await page.reload();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Title')).toHaveValue('Week 3');
  const link = await output(page, 'Link');
  expect(link).not.toContain('lang=');
  await follow(page, link);
  await button(page, 'Share').click();
  expect(await output(page, 'Link')).toBe(link);
});

for (const name of ['anscombe', 'origin']) {
  test(`the shared example ${name} keeps its guiding sentence`, async ({ page }) => {
    await page.goto(pageAddress);
    await new Lab(page).example(name);
    const sentence = await page.locator('.pointer').textContent();
    await button(page, 'Share').click();
    await follow(page, await output(page, 'Link'));
    await expect(page.locator('.pointer')).toHaveText(sentence);
  });
}

test('a path on this computer is no public address', async ({ page }) => {
  await share(page);
  const box = page.getByLabel('Public address');
  for (const path of [
    'C:\\r2lab\\index.html',
    'C:/r2lab/',
    '\\\\pc\\r2lab',
    '/home/me/r2lab',
    '~/r2lab',
    './dist',
    'index.html',
    'dist/index.html',
  ]) {
    await box.fill(path);
    await expect(box, path).toHaveAttribute('aria-invalid', 'true');
  }
  for (const address of ['http://intranet/r2lab', 'example.edu:8080/r2lab/index.html']) {
    await box.fill(address);
    await expect(box, address).toHaveAttribute('aria-invalid', 'false');
  }
});

test('the iframe’s height follows neither the preview nor the window', async ({ page }) => {
  const height = async () => (await output(page, 'Iframe')).match(/height="(\d+)"/)[1];
  for (const preset of ['Whole page', 'Exercise']) {
    await page.setViewportSize({ width: 1500, height: 1000 });
    await share(page, {}, preset);
    const first = await height();
    await page.getByRole('dialog').getByText('More statistics').click();
    await button(page.getByRole('dialog'), 'More options').click();
    expect(await height()).toBe(first);
    await page.setViewportSize({ width: 400, height: 700 });
    await share(page, {}, preset);
    expect(await height()).toBe(first);
  }
});
