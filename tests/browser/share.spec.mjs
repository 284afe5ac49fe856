import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, r2, test } from './hosts.mjs';
import { download, output } from './outputs.mjs';
import { Lab, pageAddress } from './page.mjs';

const title = `</title></script></r2-lab><!-- "a" & 'b' <img src=x onerror="throw 1"> $& ]]>`;
const prompt = 'First line\n\n`{{< x >}}` &amp; [y] <script>throw 2</script>';
const data = '\r\n</script><!--\t</r2-lab>&amp;\r\n1\t2\r\n2\t4\r\n\r\n9\t99\r\n3\t5\r\n4\t4\r\n5\t5';

/** Opens Share on a figure whose every text is hostile, and whose fit depends on its line numbers. */
async function share(page, address, preset = 'Compact figure') {
  await page.goto(`${address}#${new URLSearchParams({ data, exclude: '6', degree: '2' })}`);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('radio', { name: preset }).check();
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Prompt').fill(prompt);
  await expectFigure(page.getByRole('dialog'));
}

async function expectFigure(scope) {
  await expect(r2(scope)).toHaveText('0.7905');
  await expect(scope.locator('.title')).toHaveText(title);
  expect(await scope.locator('.prompt').textContent()).toBe(prompt);
}

for (const preset of ['Whole page', 'Exercise', 'Compact figure']) {
  test(`the link, iframe and element all show the preview: ${preset}`, async ({ page, context, site, visit }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await share(page, `${site.origin}/`, preset);
    const contents = (scope) => scope.locator('.layout').last().ariaSnapshot();
    const preview = await contents(page.getByRole('dialog'));
    await page.getByRole('button', { name: 'Copy', exact: true }).and(page.locator('.primary')).click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const [iframe, element] = [await output(page, 'Iframe'), await output(page, 'Element')];
    expect(element.split('\n'), 'no blank line for Markdown to break at').toHaveLength(2);

    await visit(element);
    await expectFigure(page);
    expect(await contents(page)).toBe(preview);
    expect(await page.locator('r2-lab').evaluate((lab) => lab.data)).toBe(data);

    await visit(iframe);
    const frame = page.frameLocator('iframe');
    await expectFigure(frame);
    await expect(page.locator('iframe')).toHaveAttribute('title', title);
    await expect(frame.getByRole('button', { name: 'Share' })).toHaveCount(preset === 'Whole page' ? 1 : 0);
    expect(await frame.locator('html').evaluate((html) => html.scrollHeight - innerHeight), 'no scroll bar').toBe(0);

    await page.goto(link);
    await expectFigure(page);
  });
}

test('from this computer it asks for the public address, and remembers it', async ({ page }) => {
  await share(page, pageAddress);
  await expect(page.getByText('students cannot open')).toBeVisible();
  await page.getByLabel('Public address').fill('example.edu/stats/r2lab');
  await expect(page.getByText('students cannot open')).toHaveCount(0);
  expect(await output(page, 'Element')).toContain('<script src="https://example.edu/stats/r2lab/r2lab.js">');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share' })).toBeFocused();
  await page.reload();
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await output(page, 'Link')).toMatch(/^https:\/\/example\.edu\/stats\/r2lab\/#v=1&check=/);
});

test('the author’s options shape the preview', async ({ page }) => {
  await share(page, pageAddress, 'Whole page');
  const preview = page.getByRole('region', { name: 'Preview' });
  for (const view of ['Fit', 'Report']) await page.getByRole('checkbox', { name: view, exact: true }).uncheck();
  await expect(preview.getByRole('tab')).toHaveText(['Variation', 'Compare', 'R² vs r²']);
  await page.getByRole('combobox', { name: 'Data' }).selectOption('Hidden');
  await expect(preview.getByRole('grid')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('日本語');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('Dark');
  await expect(preview.locator('.root.dark[lang="ja"]')).toBeVisible();
  expect(await output(page, 'Link')).toContain('&view=variation&');
});

test('a link spells out an ambiguous reading, and follows the figure each time Share opens', async ({ page }) => {
  await page.goto(`${pageAddress}#${new URLSearchParams({ data: 'x\ty\n1\t1,234\n2\t2,345\n3\t4,567\n4\t5,120' })}`);
  await page.getByRole('combobox', { name: 'Model' }).selectOption('Polynomial');
  for (const degree of ['2', '3']) {
    await page.getByRole('slider', { name: 'Degree' }).fill(degree);
    await page.getByRole('button', { name: 'Share' }).click();
    expect(await output(page, 'Link')).toMatch(new RegExp(`&decimal=(point|comma)&.*&degree=${degree}&`));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});

test('the offline file opens with no request, keeps work through a reload, and resets', async ({ page }) => {
  await share(page, pageAddress);
  const address = pathToFileURL(await download(page, 'Offline file')).href;
  const requests = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(address);
  await expectFigure(page);
  await expect(page).toHaveTitle(title);
  await expect(page.getByRole('button', { name: 'Share' })).toHaveCount(0);
  expect(requests).toEqual([address]);
  await page.getByRole('slider').fill('1');
  await page.reload();
  await expect(r2(page)).toHaveText('0.6000');
  await page.getByRole('button', { name: 'Reset' }).click();
  await expectFigure(page);
});

test('data too long for a link is offered as a file', async ({ page }) => {
  await page.goto(pageAddress);
  await new Lab(page).paste(`a,b\n${'1,1\n2,3\n3,2\n'.repeat(100_000)}`);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByText('too long for a link')).toBeVisible();
  await page.getByRole('button', { name: 'Use the offline file' }).click();
  await page.goto(pathToFileURL(await download(page, 'Offline file')).href);
  await expect(r2(page)).toHaveText('0.2500');
});

test('the SCORM package runs, completes and finishes in scorm-again', async ({ page, course, visit }) => {
  await share(page, pageAddress);
  const files = unzipSync(readFileSync(await download(page, 'SCORM')));
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'application/xml');
    const resource = xml.querySelector('resource');
    return {
      version: xml.querySelector('schemaversion').textContent,
      title: xml.querySelector('item > title').textContent,
      type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
      href: resource.getAttribute('href'),
    };
  }, strFromU8(files['imsmanifest.xml']));
  expect(manifest).toEqual({ version: '1.2', title, type: 'sco', href: 'index.html' });

  const runtime = createRequire(import.meta.url)
    .resolve('scorm-again')
    .replace(/dist.*$/, 'dist/scorm12.js');
  course.put('runtime.js', readFileSync(runtime));
  course.put(manifest.href, Buffer.from(files[manifest.href]));
  course.put('player.html', '<iframe width="800" height="600" src="index.html"></iframe>');
  await visit(`<script src="runtime.js"></script><script>window.API = new Scorm12API({ logLevel: 5 })</script>
    <iframe width="900" height="700" src="player.html"></iframe>`);
  await expectFigure(page.frameLocator('iframe').frameLocator('iframe'));
  const report = () => page.evaluate(() => [API.cmi.core.lesson_status, API.cmi.core.score.raw, API.isTerminated()]);
  expect(await report()).toEqual(['completed', '100', false]);
  await page.locator('iframe').evaluate((frame) => frame.setAttribute('src', 'about:blank'));
  await expect.poll(report).toEqual(['completed', '100', true]);
});

for (const [theme, lang, width] of [
  ['light', 'en', 1280],
  ['dark', 'ja', 1280],
  ['light', 'ja', 320],
  ['dark', 'en', 320],
]) {
  test(`Share is free of axe violations: ${theme}, ${lang}, ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${pageAddress}#theme=${theme}&lang=${lang}`);
    await page.locator('.top [aria-haspopup]').click();
    for (const [preset, kind] of [
      [0, 0],
      [2, 3],
    ]) {
      await page.locator('.presets input').nth(preset).check();
      await page.locator('.share-preview').scrollIntoViewIfNeeded();
      await expect(r2(page.getByRole('dialog'))).toBeVisible();
      await page.locator('.share-outputs [type="radio"]').nth(kind).check();
      await expectAccessible(page);
      expect(await page.locator('.share-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    }
  });
}
