import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { unzipSync } from 'fflate';
import { expect, expectAccessible, r2, test } from './hosts.mjs';
import { Lab, pageAddress } from './page.mjs';

// By hand: the line is y = 0.6x + 2.2, and R² is 0.6.
const data = 'x,y\n1,2\n2,4\n3,5\n4,4\n5,5';
const questions = 'Slope? | slope\nBelow 0.3 | r2 < 0.3\nWhy <b>?';

async function answer(scope, prompt, text) {
  await scope.getByRole('textbox', { name: prompt }).fill(text);
  await scope.getByRole('textbox', { name: prompt }).press('Enter');
}

async function moveFirstPoint(scope) {
  await scope.getByRole('application').first().press('Home');
  await scope.locator('.point-bar').getByLabel('y').fill('5');
}

async function saved(page, button) {
  const saving = page.waitForEvent('download');
  await button.click();
  return readFileSync(await (await saving).path());
}

test('a teacher asks from a menu, and is told of a goal that is met already', async ({ page }) => {
  const lab = new Lab(page);
  await lab.open({ data });
  await lab.button('Share').click();
  for (const label of ['A prediction', 'Goal: a low R²']) await lab.field('Add a question').selectOption({ label });
  const options = page.locator('.exercise-options');
  await options.getByLabel('x', { exact: true }).fill('10');
  await expect(options).toContainText('With this data the answer is 8.2.');
  await options.getByLabel('R² <').fill('0.7');
  await expect(options.getByRole('alert')).toContainText('meets this goal already');
  await expect(options).toContainText('not examinations');
  await page.getByText('Hide until Reveal').click();
  await options.getByLabel('The fitted curve').check();
  await expectAccessible(page);
  const link = await page.locator('.share-take textarea').inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await answer(page, 'where x is 10?', '8,2');
  await expect(lab.stat('score')).toHaveText('2 of 2 right');
  await expect(lab.stat('equation')).toHaveCount(0);
  await expect(lab.button('Share')).toHaveCount(0);
});

test('a student answers, keeps it through Reset and a reload, and saves one page', async ({ page, context }) => {
  const lab = new Lab(page);
  await lab.open({ data, questions });
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('r2-answer', ({ detail }) => heard.push([detail.question, detail.isRight, detail.score]));
  });
  await answer(page, 'Slope?', '-0.6');
  await expect(page.getByText('Look at the sign.')).toBeVisible();
  await answer(page, 'Slope?', '0.60');
  await expect(lab.stat('score')).toHaveText('1 of 2 right');
  await moveFirstPoint(page);
  await expect(lab.stat('score')).toHaveText('2 of 2 right');
  await lab.field('Why <b>?').fill('<script>throw 1</script>');
  await lab.field('Your name').fill('Mei');
  expect(await page.evaluate(() => heard)).toEqual([
    [0, false, 0],
    [0, true, 0.5],
    [1, true, 1],
    [2, null, 1],
  ]);
  await lab.menu(2, 'Leave out');
  await lab.settled();
  await expectAccessible(page);

  const work = await context.newPage();
  await work.setContent(String(await saved(page, lab.button('Save my work'))));
  for (const text of [
    'Mei',
    '2 of 2 right',
    '<script>throw 1</script>',
    'Line 2: y was moved from 2 to 5.',
    'Left out: Line 4.',
  ])
    await expect(work.locator('body')).toContainText(text);
  expect(await work.locator('img').evaluate((image) => image.naturalWidth)).toBe(2400);
  expect((await work.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  await lab.button('Reset').click();
  await page.reload();
  await expect(r2(page)).toHaveText('0.6000');
  await expect(lab.stat('score')).toHaveText('2 of 2 right');
});

test('what is hidden is in no view until Reveal', async ({ page }) => {
  const lab = new Lab(page);
  await lab.open({ hide: 'curve,r2' });
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await lab.unfold();
    const everything = await page.locator('.root').evaluate((root) => root.outerHTML);
    expect(everything).not.toMatch(/0\.651|65\.1|3\.93|17\.58/);
    expect(everything).toMatch(/0\.8069|32539/);
  }
  await lab.button('Reveal').click();
  await expect(r2(page)).toHaveText('0.6511');
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });
  test('a formula is typed, a question answered and Share opened', async ({ page }) => {
    const lab = new Lab(page);
    await lab.open({ data: 'x,y\n1,3\n2,6\n4,12', questions: 'k? | k' });
    await lab.field('Model').selectOption('formula');
    await lab.field('Formula').tap();
    await page.keyboard.type('k*x');
    await lab.field('k?').tap();
    await page.keyboard.type('3');
    await lab.button('Check').tap();
    await expect(lab.stat('score')).toHaveText('1 of 1 right');
    await lab.button('Share').tap();
    await expect(page.locator('.share-take textarea')).toHaveValue(/questions=k/);
  });
});

test('a SCORM package reports each answer and the score, and resumes', async ({ page, course, visit }) => {
  await page.goto(`${pageAddress}#${new URLSearchParams({ data, questions })}`);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('radio', { name: 'SCORM' }).check();
  const files = unzipSync(await saved(page, page.getByRole('button', { name: 'Download' })));
  const runtime = createRequire(import.meta.url)
    .resolve('scorm-again')
    .replace(/dist.*$/, 'dist/scorm12.js');
  course.put('runtime.js', readFileSync(runtime));
  course.put('index.html', Buffer.from(files['index.html']));
  const figure = page.frameLocator('iframe');
  const launch = (cmi) =>
    visit(`<script src="runtime.js"></script>
      <script>window.API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify({ cmi })});
        window.errors = []; const set = API.LMSSetValue;
        API.LMSSetValue = (name, value) => { if (set.call(API, name, value) !== 'true') errors.push(name) }</script>
      <iframe width="1000" height="700" src="index.html"></iframe>`);
  async function leave() {
    await page.locator('iframe').evaluate((frame) => frame.setAttribute('src', 'about:blank'));
    await expect.poll(() => page.evaluate(() => API.isTerminated())).toBe(true);
    expect(await page.evaluate(() => errors)).toEqual([]);
    return page.evaluate(() => API.renderCMIToJSONObject().cmi);
  }
  const resumed = ({ suspend_data, core: { lesson_status, score } }, core) => ({
    suspend_data,
    core: { lesson_status, score, entry: 'resume', ...core },
  });

  await launch({});
  await answer(figure, 'Slope?', '0.6');
  await expect(figure.getByText('1 of 2 right')).toBeVisible();
  const first = await leave();
  expect(first.core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend', score: { raw: '50', max: '100' } });
  expect(first.interactions[0]).toMatchObject({ id: 'question-1', student_response: '0.6', result: 'correct' });

  await launch(resumed(first));
  await expect(figure.getByRole('textbox', { name: 'Slope?' })).toHaveValue('0.6');
  await moveFirstPoint(figure);
  await expect(figure.getByText('2 of 2 right')).toBeVisible();
  await figure.getByRole('textbox', { name: 'Why' }).fill('Leverage');
  await figure.getByRole('textbox', { name: 'Why' }).blur();
  const second = await leave();
  expect(second.core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });

  await launch(resumed(second));
  await expect(r2(figure)).toHaveText('0.0000');
  await launch(resumed({ ...second, suspend_data: '' }));
  await answer(figure, 'Slope?', '7');
  await expect(figure.getByText('Not quite.')).toBeVisible();
  expect((await leave()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });

  await launch({ core: { lesson_mode: 'review' } });
  await answer(figure, 'Slope?', '0.6');
  await expect(figure.getByText('1 of 2 right')).toBeVisible();
  expect((await leave()).core.score.raw).toBe('');
});
