// The ways of opening and embedding the page, once each in Firefox and WebKit: npm run test:browsers
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { packedLink, plainLink } from '../version-1.mjs';
import { browsers, eventually } from './other-browsers.mjs';
import { hostPage, startSite, strictPolicy, table } from './site.mjs';

const built = (name) => new URL(`../../dist/${name}`, import.meta.url);
const inLab = (selector) => `document.querySelector('r2-lab').shadowRoot.querySelector(${JSON.stringify(selector)})`;
const shownR2 = `${inLab('[data-stat="r2"]')}.textContent`;
const figure = `<r2-lab>${table}</r2-lab>`;

for (const [name, launch] of Object.entries(browsers)) {
  describe(name, () => {
    let browser;
    let site;
    let course;
    before(async () => {
      [browser, site, course] = await Promise.all([launch(), startSite(), startSite()]);
    });
    after(async () => {
      site.close();
      course.close();
      await browser.close();
    });
    const sees = (expression, value) => eventually(async () => assert.equal(await browser.evaluate(expression), value));
    const type = (selector, value, event = 'input') =>
      browser.evaluate(`Object.assign(${inLab(selector)}, { value: ${value} }).dispatchEvent(new Event('${event}'))`);
    async function enterData(value, scope = '') {
      await browser.evaluate(`${scope}${inLab('.other-form')}.click()`);
      await sees(`${scope}${inLab('[role="grid"]')} === null`, true);
      await browser.evaluate(
        `Object.assign(${scope}${inLab('textarea')}, { value: ${value} }).dispatchEvent(new Event('input'))`,
      );
    }

    test('opens a link from file://, and draws the chart', async () => {
      await browser.open(`${built('index.html')}#${packedLink}`);
      await sees(shownR2, '0.9987');
      await sees(`${inLab('canvas')}.getContext('2d').getImageData(0, 0, 400, 200).data.some(Boolean)`, true);
    });

    test('keeps small and large tables through a reload', async () => {
      await browser.open(`${site.origin}/#${plainLink}`);
      await sees(shownR2, '0.6000');
      await enterData(JSON.stringify('1,1\n2,3\n3,2'));
      await sees("location.hash.endsWith('data-stays-in-tab')", true);
      await browser.reload();
      await sees(shownR2, '0.2500');
      await enterData(`${JSON.stringify('1,1\n2,2\n3,4\n')}.repeat(20000)`);
      await sees('history.state.snapshot.texts.length', 1);
      await browser.reload();
      await sees(shownR2, '0.9643'); // 27/28
    });

    test('keeps the work in an element and in a frame through a reload of their host', async () => {
      const frame = `<iframe width="700" height="600" src="${site.origin}/#${plainLink}"></iframe>`;
      await browser.open(site.put('kept.html', hostPage(site.script + figure + frame)));
      const scopes = ['', 'frames[0].'];
      for (const scope of scopes) {
        await sees(scope + shownR2, '0.6000');
        await enterData(JSON.stringify('1,1\n2,3\n3,2'), scope);
      }
      await browser.reload();
      for (const scope of scopes) await sees(scope + shownR2, '0.2500');
    });

    test('takes a paste, keys in the grid, a formula and an answer', async () => {
      await browser.open(`${site.origin}/index.html#questions=${encodeURIComponent('k? | k')}`);
      await sees(shownR2, '0.6511');
      // Firefox gives a made-up paste event no data of its own.
      await browser.evaluate(`${inLab('[role="grid"] input')}.dispatchEvent(Object.defineProperty(
        new Event('paste', { bubbles: true, composed: true, cancelable: true }), 'clipboardData',
        { value: { getData: () => 'a\\tb\\n1\\t1\\n2\\t3\\n3\\t2' } }))`);
      await sees(shownR2, '0.2500');
      await browser.evaluate(`${inLab('[role="grid"] input')}.focus()`);
      await browser.type('1\t3\n2\t6\n3\t9\n4\t12\n');
      await sees(
        `${inLab('[data-stat="equation"]')}.textContent + ${inLab('[data-stat="rows"]')}.textContent`,
        'b = 3a4 rows',
      );
      await type('.model select', '"formula"', 'change');
      await eventually(() => browser.evaluate(`${inLab('.formula-editor input')}.focus()`));
      await browser.type('kx');
      await browser.evaluate(`${inLab('.questions input')}.focus()`);
      await browser.type('3.0\n');
      await sees(`${inLab('[data-stat="score"]')}.textContent`, '1 of 1 right');
    });

    test('shares a figure whose link opens', async () => {
      await browser.open('about:blank');
      await browser.open(`${site.origin}/index.html#${plainLink}`);
      await sees(shownR2, '0.6000');
      await type('.model select', '"quadratic"', 'change');
      await browser.evaluate(`${inLab('.top [aria-haspopup]')}.click()`);
      await sees(`${inLab('dialog r2-lab')}.shadowRoot.querySelector('[data-stat="r2"]').textContent`, '0.7905');
      const link = await browser.evaluate(`${inLab('.share-take textarea')}.value`);
      await browser.open('about:blank');
      await browser.open(link);
      await sees(shownR2, '0.7905');
    });

    test('shares a compact figure without the rest of its table', async () => {
      const data = 'name,x,y\nZelda,1,2\nZoran,2,4\nZuri,3,5\nZia,4,4\nZola,5,5';
      await browser.open('about:blank');
      await browser.open(`${site.origin}/index.html#${new URLSearchParams({ data })}`);
      await sees(shownR2, '0.6000');
      await browser.evaluate(`${inLab('.top [aria-haspopup]')}.click()`);
      await eventually(() => browser.evaluate(`${inLab('.presets label:last-child input')}.click()`));
      await sees(`${inLab('.share-take textarea')}.value.split('&data=')[1].slice(0, 12)`, 'x%09y%0A1%09');
      await browser.evaluate(`${inLab('.share-outputs label:nth-child(2) input')}.click()`);
      await sees(`/height="[45]\\d\\d"/.test(${inLab('.share-take textarea')}.value)`, true);
    });

    test('fits a compact figure into a narrow frame', async () => {
      const frame = `<iframe width="320" height="420" src="${site.origin}/#compact&title=Cars"></iframe>`;
      await browser.open(site.put('narrow.html', hostPage(frame)));
      await sees(`frames[0].${shownR2}`, '0.6511');
      await sees('frames[0].document.documentElement.scrollHeight <= 420', true);
    });

    test('runs in a sandboxed frame, and tells the host its height', async () => {
      // Nothing can look into such a frame, so a copy of the page passes on its result.
      const relay = "<script>addEventListener('r2-result', (event) => parent.postMessage(event.detail, '*'))</script>";
      const page = site.put('relayed.html', readFileSync(built('index.html'), 'utf8') + relay);
      const host = `<script>heard = {}; onmessage = ({ data }) => Object.assign(heard, data)</script>
        <iframe sandbox="allow-scripts" width="700" src="${page}#${plainLink}"></iframe>`;
      await browser.open(course.put('frame.html', hostPage(host)));
      await sees('heard.r2.toFixed(4)', '0.6000');
      await sees('heard.height > 400', true);
    });

    test('runs as a script from another origin, in a dark page that is not UTF-8', async () => {
      const body = `<style>body { background: #111 }</style>${site.script}${figure}`;
      await browser.open(course.put('old.html', hostPage(body, 'ja'), { 'content-type': 'text/html; charset=sjis' }));
      await sees(shownR2, '0.6000');
      await sees(`${inLab('.root.dark')}.textContent.includes('決定係数')`, true);
    });

    test('runs under a policy that forbids workers', async () => {
      await browser.open(site.put('strict.html', hostPage(site.script + figure), strictPolicy));
      await sees(shownR2, '0.6000');
    });
  });
}
