import { iframeSnippet, packedLink, plainLink } from '../version-1.mjs';
import { dataBox, expect, r2, test } from './hosts.mjs';
import { hostPage, strictPolicy, table } from './site.mjs';

const figure = `<r2-lab>${table}</r2-lab>`;

test('runs in a frame that allows only scripts, with WordPress’s secret', async ({ page, site, visit }) => {
  await visit(
    `<iframe sandbox="allow-scripts" width="700" height="600" src="${site.origin}/#${plainLink}#?secret=a1B2">`,
  );
  const frame = page.frameLocator('iframe');
  await expect(r2(frame)).toHaveText('0.6000');
  await frame.getByRole('combobox', { name: 'Model' }).selectOption('Quadratic');
  await expect(r2(frame)).toHaveText('0.7905');
  await frame.getByRole('button', { name: 'Share' }).click();
  await frame.getByRole('dialog').getByRole('button', { name: 'Copy', exact: true }).last().click();
  await expect(frame.getByText('Copy the selected text yourself')).toBeVisible();
});

test('opens an iframe snippet of version 1', async ({ page, site, visit }) => {
  await visit(iframeSnippet(`${site.origin}/`));
  await expect(r2(page.frameLocator('iframe'))).toHaveText('0.6000');
});

for (const [name, height] of [
  ['Canvas', "data.subject === 'lti.frameResize' && data.height"],
  ['H5P', "data.context === 'h5p' && data.action === 'resize' && data.scrollHeight"],
]) {
  test(`grows and shrinks a frame in a host that listens as ${name} does`, async ({ page, site, visit }) => {
    await visit(`<script>addEventListener('message', ({ data, source }) => {
      const height = ${height};
      if (height) document.querySelector('iframe').height = height;
      source.postMessage({ subject: 'lti.frameResize.response' }, '*');
    })</script><iframe width="700" height="150" style="border:0" src="${site.origin}/#view=report"></iframe>`);
    const html = page.frameLocator('iframe').locator('html');
    const frameHeight = () => html.evaluate(() => innerHeight);
    const overflow = () => html.evaluate((root) => root.scrollHeight - innerHeight);
    await expect.poll(frameHeight).toBeGreaterThan(900);
    await expect.poll(overflow).toBe(0);
    await page
      .locator('iframe')
      .evaluate((frame, src) => Object.assign(frame, { src }), `${site.origin}/#${packedLink}`);
    await expect(r2(html)).toHaveText('0.9987');
    await expect.poll(frameHeight).toBeLessThan(600);
    await expect.poll(overflow).toBe(0);
  });
}

test('runs, styled, under a policy that forbids workers and inline styles', async ({ page, site }) => {
  const refused = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && refused.push(message.text()));
  await page.goto(site.put('strict.html', hostPage(site.script + figure), strictPolicy));
  await expect(r2(page)).toHaveText('0.6000');
  await expect(r2(page)).toHaveCSS('color', 'rgb(26, 98, 208)');
  await (await dataBox(page)).fill('1,1\n2,3\n3,2');
  await expect(r2(page)).toHaveText('0.2500');
  expect(refused.filter((text) => !/worker/i.test(text))).toEqual([]);
});

test('says so under a policy that forbids WebAssembly', async ({ page, site }) => {
  await page.goto(
    site.put('no.html', hostPage(site.script + figure), { 'content-security-policy': "default-src 'self'" }),
  );
  await expect(page.getByText('does not allow WebAssembly')).toBeVisible();
});

test('keeps its own letters in a page that is not UTF-8', async ({ page, site, course }) => {
  const headers = { 'content-type': 'text/html; charset=shift_jis' };
  await page.goto(course.put('old.html', hostPage(site.script + figure, 'ja'), headers));
  await expect(page.getByRole('tab', { name: 'R² と r²' })).toBeVisible();
  await expect(r2(page)).toHaveText('0.6000');
});

test('gives an old browser a sentence', async ({ page, site, visit }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await visit(site.script + figure, 'ja');
  await expect(page.getByText('このブラウザーは古いため')).toBeVisible();
  await page.goto(site.origin);
  await expect(page.getByText('This browser is too old')).toBeVisible();
});

test('gives a sentence where its script does not run at all', async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.origin);
  await expect(page.getByText('needs JavaScript')).toBeVisible();
  await page.close();
});
