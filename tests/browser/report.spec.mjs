import { readFileSync } from 'node:fs';
import { expect, test } from './page.mjs';

test('a calibration shows the error that R² hides, and weights cure it', async ({ lab, page }) => {
  await lab.open();
  await lab.example('calibration');
  await expect(lab.stat('r2')).toHaveText('0.9995');
  await expect(page.getByText(/x = 1 is off by −190%/).first()).toBeInViewport();
  await lab.button('Try weights of 1/x²').click();
  await expect(page.getByText(/is off by [+−][23](\.\d)?%/).first()).toBeVisible();
});

test('predictions have intervals, and extrapolation is pointed out', async ({ lab, page }) => {
  await lab.open({ view: 'report' });
  // R: predict(lm(dist ~ speed, cars), data.frame(speed = 21), interval = "prediction") is 65.00, 33.42, 96.58.
  await lab.field('speed_mph').fill('21');
  await expect(lab.stat('predictedY')).toHaveText(/^65(\.00\d*)?$/);
  await expect(page.getByText(/one new measurement: 33\.42\d* to 96\.58/)).toBeVisible();
  await expect(page.locator('.caution')).toHaveCount(0);
  await lab.field('distance_ft').fill('200');
  await expect(lab.stat('predictedX')).toHaveText('55.33');
  await expect(page.locator('.caution')).toContainText('Extrapolation');
});

test('the tables are those of R', async ({ lab, page }) => {
  await lab.open({ view: 'report' });
  const row = (name) =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
      .first()
      .getByRole('cell');
  await expect(row('Intercept')).toHaveText(['−17.5791', '6.75844', '−2.601', '0.0123', '−31.1678', '−3.99034']);
  await expect(lab.stat('aic')).toHaveCount(0);
  await lab.unfold();
  await expect(row('Regression')).toHaveText(['1', '21185.5', '21185.5', '89.57', '1.49×10⁻¹²']);
  await expect(lab.stat('aic')).toHaveText('419.157');
  await expect(page.getByText('Why does my tool say something else?')).toHaveCount(0);
  await lab.button('Line 50').last().click();
  await lab.view('Fit');
  await expect(page.locator('.point-bar').getByLabel('y')).toHaveValue('120');
});

test('through the origin, each tool’s number is given', async ({ lab, page }) => {
  await lab.open();
  await lab.example('origin');
  await expect(lab.stat('r2')).toHaveText('−8.2183');
  await expect(lab.stat('uncenteredR2')).toHaveText('0.9303');
  await expect(lab.stat('squaredCorrelation')).toHaveText('0.8976');
  await lab.view('Report');
  await expect(page.getByRole('row', { name: /R lm/ })).toContainText('0.9303');
  await expect(page.getByRole('row', { name: /scikit-learn/ })).toContainText('−8.2183');
});

test('the other method of an exponential is one click away', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,2\n2,3\n3,9\n4,40', model: 'exponential' });
  const [, r2, onLogs] = /R² = (\S+) \((\S+) on ln y/.exec(await page.locator('.aside').first().textContent());
  await lab.button('Use it').click();
  await expect(lab.stat('logScaleR2')).toHaveText(onLogs);
  await expect(lab.stat('r2')).toHaveText(r2);
});

test('equation, tables, rows and charts can be taken away', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.openAsText({ data: 'x,y\n1,1\n2,3\n3,2', view: 'report' });
  const copy = async (button) => {
    await button.click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copy(lab.button('Copy LaTeX'))).toBe('y = 0.5\\,x + 1');
  expect(await copy(page.getByRole('button', { name: 'spreadsheet formula' }))).toBe('=0.5*A2+1');
  expect(await copy(lab.button('Copy table').first())).toMatch(/^Term\tEstimate.*\nIntercept\t1\t1\.870828693386/);

  const save = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), lab.button(name).click()]);
    return readFileSync(await file.path());
  };
  expect(String(await save('Save rows as CSV'))).toContain('2,3,3,Training,2,1,');
  await lab.button('Data and fit: tools').click();
  expect((await save('Save as PNG')).readUInt32BE(16)).toBe(2400);

  await page.emulateMedia({ media: 'print' });
  await expect(lab.box).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Coefficients' })).toBeVisible();
});

test('the table of coefficients is about the same origin as the equation', async ({ lab, page }) => {
  // By hand, over days 0, 1 and 2: y = 1.5 + 0.5x, and s² = 1.5, so the intercept's variance is 1.5 × 5/6.
  await lab.open({ data: 'day,y\n2024-03-01,1\n2024-03-02,3\n2024-03-03,2', view: 'report' });
  await expect(lab.stat('equation')).toHaveText('y = 0.5x + 1.5');
  await expect(page.getByRole('row', { name: 'Intercept' }).getByRole('cell')).toContainText(['1.5', '1.11803']);
});

test('unknowns below the standards are read back, and the report names what it left out', async ({ lab, page }) => {
  await lab.open({ data: 'conc\tabs\nmg/L\tAU\n2\t0.1\n4\t0.2\n6\t0.9\n8\t0.4\n\t0.35', exclude: '5' });
  await lab.button('Find x for the unknowns').click();
  const unknowns = page.getByRole('region', { name: 'Unknowns' });
  await expect(unknowns).toBeInViewport();
  await expect(unknowns.getByRole('cell')).toContainText(['7', '0.35']);
  await expect(page.locator('.left-out')).toHaveText(/Line 5: left out by hand\.$/);
});

test('names typed as x are samples, in the grid, the Report and the CSV', async ({ lab, page }) => {
  await lab.open({
    data: 'conc,A\n0,0.004\n2,0.148\n4,0.309\n6,0.447\n8,0.611\n10,0.748\nRiver,0.402\nRiver,0.411\nRiver,0.405\nRain,0.01',
    view: 'report',
  });
  await expect(page.locator('.reading')).toHaveText('6 rows · 4 unknowns');
  await expect(page.locator('[role=gridcell][aria-invalid]')).toHaveCount(0);
  await expect(lab.stat('detectionLimit')).toHaveText('0.301');
  await expect(page.locator('.unknowns').getByRole('row', { name: 'Rain' })).toContainText('Below the detection limit');
  const [file] = await Promise.all([page.waitForEvent('download'), lab.button('Save rows as CSV').click()]);
  const [header, ...rows] = readFileSync(await file.path(), 'utf8')
    .trim()
    .split('\r\n')
    .map((row) => row.split(','));
  expect(rows[6][header.indexOf('Sample')]).toBe('River');
  expect(Number(rows[6][header.indexOf('conc from the curve')])).toBeCloseTo(5.37577028143, 9);
});

test('one click tries weights of 1/x² without the blanks', async ({ lab, page }) => {
  await lab.open({ data: `x,y\n0,0.1\n0,0.2\n${standards.join('\n')}`, view: 'report' });
  await lab.button('Try weights of 1/x², leaving out x = 0').click();
  await expect(page.locator('.left-out')).toContainText('Lines 2–3: left out by hand');
  await expect(page.locator('.notice.problem')).toHaveCount(0);
});

test('a bend is pointed out beside R², until the curve follows it', async ({ lab, page }) => {
  const rows = Array.from({ length: 12 }, (_, x) => `${x},${x * x + [0.3, -0.5, 0.1, 0.4, -0.2][x % 5]}`);
  const data = `x,y\n${rows.join('\n')}`;
  await lab.open({ data });
  await expect(page.locator('.bend')).toContainText('The points bend away');
  await lab.open({ data, degree: 2, view: 'report' });
  await expect(page.getByText('95% confidence interval for R²').last()).toBeVisible();
  await expect(page.locator('.bend')).toHaveCount(0);
});

test('text that is not one number gets no answer', async ({ lab, page }) => {
  await lab.open({ view: 'report' });
  await lab.field('distance_ft').pressSequentially(', 52');
  await lab.field('speed_mph').focus();
  await expect(page.getByText('Enter one number.')).toBeVisible();
  await expect(lab.stat('predictedX')).toBeHidden();
});

const standards = [1, 2, 5, 10, 20, 50, 100, 500, 1000].map((x, row) => `${x},${10 * x + (row % 2 ? 0.2 : -0.3) * x}`);
const readings = [2.1, 3.9, 6.2, 7.8, 10.3, 11.9, 14.2, 15.8, 18.4].map((y, row) => `${row + 1},${y}`);

for (const [name, rows, settings] of [
  ['a line with a prediction', readings, { 'at-x': 4 }],
  ['a calibration with a prediction', standards, { 'at-y': 400 }],
  ['an exponential in Japanese', readings, { model: 'exponential', lang: 'ja' }],
]) {
  test(`nine points print on one page, with the data: ${name}`, async ({ lab, page }) => {
    await lab.open({ data: `conc (mg/L),signal\n${rows.join('\n')}`, view: 'report', ...settings });
    await lab.settled();
    const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, margin });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.printed-data').getByRole('row')).toHaveCount(10);
  });
}

test('in a wide calibration, a detector that saturates is a bend, and scatter that grows with x is none', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.example('calibration');
  await expect(lab.stat('r2')).toHaveText('0.9995');
  await expect(page.locator('.bend')).toHaveCount(0);
  const rows = [1, 2, 5, 10, 20, 40, 60, 80, 100].map((x) => `${x},${((10 * x) / (1 + x / 300)).toFixed(1)}`);
  await lab.open({ data: `c,A\n${rows.join('\n')}` });
  await expect(page.locator('.bend')).toBeVisible();
});
