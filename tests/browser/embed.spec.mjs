import { elementSnippet, plainLink } from '../version-1.mjs';
import { dataBox, expect, expectAccessible, r2, test } from './hosts.mjs';
import { table } from './site.mjs';

const element = (attributes = '', text = table) => `<r2-lab ${attributes}>${text}</r2-lab>`;
const diagonal = 'a,b\n1,1\n2,3\n3,2'; // r = 1/2

test('reacts to its attributes, text and data, and leaves the address alone', async ({ page, site, visit }) => {
  await visit(site.script + element());
  const [lab, address] = [page.locator('r2-lab'), page.url()];
  await expect(r2(lab)).toHaveText('0.6000');
  await expect(lab.locator('.examples')).toHaveCount(0);
  await lab.evaluate((host) => host.setAttribute('degree', '2'));
  await expect(r2(lab)).toHaveText('0.7905');
  await lab.evaluate((host) => host.removeAttribute('degree'));
  await expect(r2(lab)).toHaveText('0.6000');
  await lab.evaluate((host, text) => host.replaceChildren(text), diagonal);
  await expect(r2(lab)).toHaveText('0.2500');
  await lab.evaluate((host, data) => Object.assign(host, { data }), table);
  await expect(r2(lab)).toHaveText('0.6000');
  await lab.evaluate((host) => Object.assign(host, { data: null }));
  await expect(r2(lab)).toHaveText('0.2500');
  await (await dataBox(lab)).fill(table);
  await expect(r2(lab)).toHaveText('0.6000');
  expect(await lab.evaluate((host) => host.data)).toBe(table);
  expect([page.url(), await page.evaluate(() => history.state)]).toEqual([address, null]);
});

test('keeps the reader’s work through a move, a removal and a new title, until Reset', async ({
  page,
  site,
  visit,
}) => {
  await visit(`${site.script}${element()}<aside></aside>`);
  const lab = page.locator('r2-lab');
  await lab.getByRole('combobox', { name: 'Model' }).selectOption('Quadratic');
  await lab.evaluate(async (host) => {
    document.querySelector('aside').append(host);
    host.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    host.title = 'Moved';
    document.querySelector('main').append(host);
  });
  await expect(lab.getByRole('heading', { name: 'Moved' })).toBeVisible();
  await expect(r2(lab)).toHaveText('0.7905');
  expect(await r2(lab).evaluate((stat) => stat.closest('[title]').title), 'no tooltip').toBe('');
  await lab.getByRole('button', { name: 'Reset' }).click();
  await expect(r2(lab)).toHaveText('0.6000');
  await expect(lab.getByRole('heading', { name: 'Moved' })).toBeVisible();
});

for (const [kind, markup, figureAt] of [
  ['element', (site, extra = '') => site.script + element(extra), (page, n) => page.locator('r2-lab').nth(n)],
  [
    'frame',
    (site, extra = '') =>
      `<iframe loading="lazy" width="600" height="600" src="${site.origin}/#data=${encodeURIComponent(table)}&${extra}"></iframe>`,
    (page, n) => page.locator('iframe').nth(n).contentFrame(),
  ],
]) {
  test(`each ${kind} keeps its own work through a reload and Back, until its author changes it`, async ({
    page,
    site,
    course,
    visit,
  }) => {
    await page.setViewportSize({ width: 1300, height: 2400 });
    await visit(markup(site).repeat(2));
    const [first, second, address] = [figureAt(page, 0), figureAt(page, 1), page.url()];
    await (await dataBox(second)).fill(diagonal);
    await page.reload();
    await expect(r2(second)).toHaveText('0.2500');
    await expect(r2(first)).toHaveText('0.6000');
    await first.getByRole('combobox', { name: 'Model' }).selectOption('Quadratic');
    await page.goto(course.put('next.html', 'Next'));
    await page.goBack();
    await expect(r2(first)).toHaveText('0.7905');
    await expect(r2(second)).toHaveText('0.2500');
    expect([page.url(), await page.evaluate(() => history.state)]).toEqual([address, null]);
    await visit(markup(site, 'bands').repeat(2));
    await expect(r2(first)).toHaveText('0.6000');
    await expect(r2(second)).toHaveText('0.6000');
  });
}

test('with no storage, says that work is not kept once there is some', async ({ page, site, visit }) => {
  await visit(`<iframe sandbox="allow-scripts" width="700" height="500" src="${site.origin}/#${plainLink}"></iframe>`);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('tab', { name: 'Variation' }).click();
  await page.waitForTimeout(600);
  await expect(frame.getByText('is not kept')).toHaveCount(0);
  await (await dataBox(frame)).fill(diagonal);
  await expect(frame.getByText('is not kept')).toBeInViewport();
  await frame.getByRole('button', { name: 'Reset' }).click();
  await expect(frame.getByText('is not kept')).toHaveCount(0);
});

test('takes data set before it was defined, and reports plain results', async ({ page, site, visit }) => {
  await visit(`<r2-lab></r2-lab><script>
    document.querySelector('r2-lab').data = ${JSON.stringify(table)};
    window.results = [];
    document.addEventListener('r2-result', ({ detail, composed }) => results.push({ ...detail, composed }));
  </script>${site.script}${site.script}`);
  const results = () => page.evaluate(() => window.results);
  const line = { composed: true, problem: null, n: 5, x: ['x'], y: 'y', r2: expect.closeTo(0.6, 12) };
  await expect.poll(results).toMatchObject([{ ...line, coefficients: [expect.closeTo(2.2), expect.closeTo(0.6)] }]);
  await page.locator('r2-lab').evaluate((host) => host.setAttribute('degree', '9'));
  await expect.poll(results).toMatchObject([line, { r2: null, problem: { code: expect.stringMatching(/^too_few/) } }]);
});

test('waits for text that is still arriving', async ({ page, site }) => {
  const address = site.put('slow.html', (response) => {
    response.write(`<!doctype html>${site.script}
      <script>window.counts = []; addEventListener('r2-result', ({ detail }) => counts.push(detail.n));</script>
      <r2-lab>${table.slice(0, 15)}`);
    setTimeout(() => response.end(`${table.slice(15)}</r2-lab>`), 1500);
  });
  await page.goto(address);
  await expect.poll(() => page.evaluate(() => window.counts)).toEqual([5]);
});

test('counts lines from the one after the tag, and keeps blank lines and tabs', async ({ page, site, visit }) => {
  const text = '\n\t\t\tx\ty\n\t\ta\t1\t2\n\n\t\tb\t9\t99\n\t\tc\t2\t4\n\t\td\t3\t5\n\t\te\t4\t4\n\t\tf\t5\t5\n\t';
  await visit(site.script + element('exclude="4"', text));
  await expect(r2(page)).toHaveText('0.6000');
  await expect(await dataBox(page)).toHaveValue(/^\tx\ty\na\t1\t2\n\nb\t9/);
});

test('opens a snippet of version 1', async ({ page, site, visit }) => {
  await visit(site.script + elementSnippet);
  await expect(r2(page)).toHaveText('0.6000');
  await expect(page.getByRole('heading', { name: 'A <b>' })).toBeVisible();
});

test('loads src, and says why when it cannot', async ({ page, site, course, visit }) => {
  // 時間 in Shift_JIS
  course.put('sjis.csv', Buffer.concat([Buffer.from([0x8e, 0x9e, 0x8a, 0xd4]), Buffer.from(table.slice(1))]));
  course.put('slow.csv', (response) => setTimeout(() => response.end(table), 500));
  course.put('quick.csv', diagonal);
  course.put('huge.csv', (response) => response.write('1,2\n'.repeat(1000)), { 'content-length': 2e8 });
  await visit(site.script + element('src="sjis.csv"', ''));
  const load = (address) => page.locator('r2-lab').evaluate((host, src) => host.setAttribute('src', src), address);
  await expect(await dataBox(page)).toHaveValue(/^時間,y/);
  await expect(r2(page)).toHaveText('0.6000');
  for (const [address, message] of [
    ['gone.csv', 'error 404'],
    [site.put('private.csv', table), 'CORS'],
    ['huge.csv', '100 MB'],
  ]) {
    await load(address);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(r2(page)).toHaveCount(0);
  }
  await expectAccessible(page);
  const late = page.waitForResponse(/slow/);
  await load('slow.csv');
  await load('quick.csv');
  await late;
  await page.waitForTimeout(300);
  await expect(r2(page)).toHaveText('0.2500');
});

test('names an attribute that it rejects, and recovers', async ({ page, site, visit }) => {
  await visit(site.script + element('model="cubic"'), 'ja');
  await expect(page.getByRole('alert')).toContainText('設定「model」に「cubic」は指定できません');
  await page.locator('r2-lab').evaluate((host) => host.removeAttribute('model'));
  await expect(r2(page)).toHaveText('0.6000');
});

test('follows its host’s language and theme, not the system’s', async ({ page, site, visit }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(site.script + element() + element('lang="en-GB" theme="light"'), 'ja-JP');
  const [follows, fixed] = [page.locator('.root').first(), page.locator('.root').last()];
  await expect(follows).toHaveAttribute('lang', 'ja');
  await expect(follows).toHaveClass(/light/);
  await page.evaluate(() => {
    document.body.style.background = 'oklch(0.2 0.02 260)';
  });
  await expect(follows).toHaveClass(/dark/);
  await expect(fixed).toHaveAttribute('lang', 'en');
  await expect(fixed).toHaveClass(/light/);
});

test('takes custom properties, and neither suffers nor leaks other styles', async ({ page, site, visit }) => {
  await visit(`<style>html { font-size: 40px } * { text-transform: uppercase; letter-spacing: 9px; color: red !important }
    button, p { display: none } r2-lab { --r2-accent: rgb(0, 100, 0) }</style>
    <div class="hint">Ours</div>${site.script}${element()}`);
  await expect(r2(page)).toHaveCSS('color', 'rgb(0, 100, 0)');
  const tab = page.getByRole('tab', { name: 'Variation' });
  await expect(tab).toHaveCSS('font-size', '14px');
  await expect(page.locator('.root')).toHaveCSS('text-transform', 'none');
  await expect(page.locator('.root')).toHaveCSS('letter-spacing', 'normal');
  await expect(page.locator('main > .hint')).toHaveCSS('font-size', '40px');
});

test('ten share one worker, and all start without being scrolled to', async ({ page, site, visit }) => {
  await visit(site.script + element('compact').repeat(10));
  await expect(r2(page)).toHaveText('0.6000');
  for (const lab of await page.locator('r2-lab').all()) {
    await expect(r2(lab)).toHaveText('0.6000');
  }
  expect(page.workers()).toHaveLength(1);
});

test('leaves nothing behind when it is removed', async ({ page, site, visit }) => {
  await visit(site.script);
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.tables = new Set();
    Worker.prototype.postMessage = function (request) {
      if (request.method === 'load') window.tables.add(request.args[0]);
      if (request.method === 'release') window.tables.delete(request.args[0]);
      postMessage.call(this, request);
    };
  });
  async function churn() {
    await page.evaluate(async (data) => {
      for (let i = 0; i < 15; i++) {
        const lab = Object.assign(document.createElement('r2-lab'), { data: `${data}\n${i},7` });
        document.body.append(lab);
        await new Promise((resolve) => lab.addEventListener('r2-result', resolve));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        // Every other one goes in the middle of an analysis.
        if (i % 2) await lab.setAttribute('data', '');
        lab.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 700));
    }, table);
    for (let i = 0; i < 3; i++) await devtools.send('HeapProfiler.collectGarbage');
    return devtools.send('Memory.getDOMCounters');
  }
  const [before, after] = [await churn(), await churn()];
  expect(after.nodes - before.nodes).toBeLessThan(15);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(15);
  expect(await page.evaluate(() => window.tables.size)).toBe(0);
});
