import { expect, test } from './page.mjs';

const data = 'x,Rep 1,Rep 2,Rep 3\n1,2.1,1.9,2.4\n2,3.9,,4.4\n3,6.2,5.8,6.1\n4,8.1,7.7,8.6';

test('a row of the table, or a point, puts its series on show', async ({ lab, page }) => {
  await lab.open();
  await lab.example('puromycin');
  await expect(lab.stat('comparison')).toContainText('F(2, 19) = 24.14');
  await page.getByRole('cell', { name: '160.3 ± 6.5' }).click();
  await expect(lab.stat('equation')).toContainText('160.28');
  await expect(lab.field('Statistics for').locator(':checked')).toHaveText('untreated');
  await lab.chart.press('Home');
  await expect(lab.stat('equation')).toContainText('212.68');
  await lab.chart.blur();
  await lab.field('Separate panels').check();
  await expect(page.locator('.small-fit')).toHaveCount(2);
});

test('replicates are pooled on request, and one reading is moved or left out alone', async ({ lab }) => {
  await lab.open({ data });
  await lab.button('Pool them').click();
  await expect(lab.stat('rows')).toHaveText('11 values');
  await lab.chart.press('End');
  await lab.chart.press('Delete');
  await expect(lab.stat('rows')).toHaveText('10 values');
  await expect(lab.cell(3, 3).locator('span').first()).toHaveCSS('text-decoration-line', 'line-through');
  await expect(lab.cell(3, 2).locator('span').first()).toHaveCSS('text-decoration-line', 'none');
  await lab.chart.press('ArrowLeft');
  await lab.chart.press('Shift+ArrowLeft');
  await lab.chart.press('ArrowDown');
  await expect(lab.cell(3, 2)).not.toContainText('7.7');
  for (const [column, text] of [
    [0, '4'],
    [1, '8.1'],
    [3, '8.6'],
  ])
    await expect(lab.cell(3, column)).toHaveText(text);
});

test('another y is chosen in the grid, undone, and kept for a second run', async ({ lab, page }) => {
  const rows = page.locator('.series-table tbody tr');
  await lab.open({ data: 'x,left,right\n1,2,3\n2,4.1,6\n3,6,9.2' });
  await lab.menu('right', 'Add as another y');
  await expect(rows).toHaveCount(2);
  await lab.button('Undo').click();
  await expect(rows).toHaveCount(0);
  await lab.button('Redo').click();
  await page.locator('.other-form').click();
  await lab.box.fill('x,left,right\n1,5,7\n2,10,14\n3,15,21\n4,20,28');
  await expect(rows).toContainText(['left = 5', 'right = 7']);
});

test('a column of labels groups the rows from its menu', async ({ lab, page }) => {
  await lab.open({ data: 'kind,x,y\na,1,2\na,2,4\na,3,7\nb,1,3' });
  await lab.menu('kind', 'Group by this column');
  await expect(page.locator('.series-table tbody tr')).toContainText([/y = 2.5x/, /needs/]);
});
