import { workbook } from '../workbook.mjs';
import { expect, test } from './page.mjs';

test('an ambiguous number is pointed out beside the result, and switches in one click', async ({ lab, page }) => {
  await lab.open({ data: 'x\ty\n1\t1,500\n2\t3,000\n3\t4,500' });
  await expect(lab.stat('equation')).toHaveText('y = 1500x');
  await expect(page.locator('.notice')).toContainText('“1,500” was read as 1500.');
  await lab.button('Use a decimal comma').click();
  await expect(lab.stat('equation')).toHaveText('y = 1.5x');
  await lab.open({ data: 'x;y\n1;1,500\n2;3,000\n3;4,500' });
  await expect(page.locator('.notice')).toContainText('“1,500” was read as 1.5.');
});

test('dates state the unit of the slope, and their order can be switched', async ({ lab, page }) => {
  await lab.open({ data: 'day,mass\n01/01/2024,10\n02/01/2024,12\n03/01/2024,14', 'date-order': 'dmy' });
  await expect(page.getByText('The slope is 2 per day')).toBeVisible();
  await lab.open({ data: 'day,mass\n01/02/2024,10\n02/03/2024,12\n03/05/2024,14' });
  const before = await lab.stat('equation').textContent();
  await page.getByRole('button', { name: /^Read as/ }).click();
  await expect(lab.stat('equation')).not.toHaveText(before);
});

test('every line left out is listed with its reason, and a total can be put back', async ({ lab, page }) => {
  await lab.openAsText({ data: 'Survey of shops\nshop,staff,sales\nA,2,11\nB,3,n/a\nC,5,24\nD,9,40\nTotal,19,75' });
  await expect(lab.stat('rows')).toHaveText('3 rows');
  await page.locator('.reading summary').click();
  await expect(page.locator('.omissions')).toContainText('Line 1: text above the table');
  await expect(page.locator('.omissions')).toContainText('Line 4: no value for sales');
  await expect(page.locator('.omissions')).toContainText('Line 7: labelled as a total');
  await lab.button('Put back').click();
  await expect(lab.stat('rows')).toHaveText('4 rows');
  await lab.field('Header').selectOption('3');
  await expect(lab.field('x').locator('option').first()).toHaveText('staff 2');
});

test('a single column is fitted against the row number, blanks included', async ({ lab }) => {
  await lab.open({ data: 'mass\n2.5\n5\n\n10' });
  await expect(lab.stat('equation')).toHaveText('mass = 2.5x');
  await expect(lab.chart).toHaveAccessibleName(/mass against Row number/);
});

test('a file shows its encoding, which can be changed', async ({ lab }) => {
  await lab.openAsText();
  await lab.openFile('気温.csv', Buffer.concat([Buffer.from('8b4389b72c', 'hex'), Buffer.from('y\n1,2\n2,5\n4,6')]));
  await expect(lab.field('Encoding')).toHaveValue('shift_jis');
  await expect(lab.box).toHaveValue(/^気温,y/);
  await lab.openFile('size.csv', Buffer.from('Größe,y\n1,2\n2,5\n4,6', 'latin1'));
  await expect(lab.box).toHaveValue(/^Gr/);
  await lab.field('Encoding').selectOption('windows-1252');
  await expect(lab.box).toHaveValue(/^Größe,y/);
});

test('a file of another kind leaves the data alone, and says how to save it', async ({ lab, page }) => {
  await lab.openAsText();
  await lab.openFile('old.xls', Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(16)}3e000300feff0900`, 'hex'));
  await expect(page.locator('.notice')).toContainText(/save it as \.xlsx.*Your current data is unchanged/);
  await expect(lab.box).toHaveValue(/^speed/);
});

test('a workbook has a sheet picker', async ({ lab }) => {
  await lab.open();
  const line = (slope) => [1.5, 2, 4].map((x) => [x, slope * x]);
  await lab.openFile('runs.xlsx', Buffer.from(workbook({ First: line(2), Second: line(3) })));
  await expect(lab.stat('equation')).toHaveText('y = 2x');
  await lab.field('Sheet').selectOption('Second');
  await expect(lab.stat('equation')).toHaveText('y = 3x');
});

test('a dropped file is read; one past the limit is refused, and the data stays', async ({ lab, page }) => {
  await lab.openAsText();
  const drop = (size) =>
    page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes ? new Uint8Array(bytes) : 'x,y\n1,4\n2,8\n4,16'], 'drop.csv'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, size);
  await drop(0);
  await expect(lab.stat('equation')).toHaveText('y = 4x');
  await drop(110e6);
  await expect(page.locator('.notice')).toContainText('over the limit of 100 MB');
  await expect(lab.box).toHaveValue('x,y\n1,4\n2,8\n4,16');
});

test('a million pasted rows stay out of the text box, and undo brings the example back', async ({ lab, page }) => {
  await lab.openAsText();
  await lab.paste(`x\ty\n${Array.from({ length: 1e6 }, (_, row) => `${row / 8}\t${row / 4 + 1}`).join('\n')}`);
  await expect(lab.stat('rows')).toHaveText('1,000,000 rows');
  await expect(lab.stat('equation')).toHaveText('y = 2x + 1');
  await expect(lab.box).toHaveValue('');
  await expect(page.getByText('too long to show here')).toBeVisible();
  await lab.button('Undo').click();
  await expect(lab.stat('r2')).toHaveText('0.6511');
});

test('options stay for the next run under the same header, and go with a table about something else', async ({
  lab,
  page,
}) => {
  await lab.openAsText({ data: 'c,a\n1,3\n2,4\n4,9', intercept: 'false' });
  const pasteOver = async (text, rows) => {
    await lab.box.fill(text);
    await expect(lab.stat('rows')).toHaveText(rows);
  };
  await pasteOver('c,a\n1,2\n2,5\n4,8\n8,17', '4 rows');
  await expect(page.locator('.chip')).toHaveText('Through the origin');
  await pasteOver('height,weight\n160,55\n170,68\n185,80', '3 rows');
  await expect(page.locator('.chip')).toHaveCount(0);
});

test('typing in the header keeps the chosen columns', async ({ lab }) => {
  await lab.openAsText({ data: 'a,b,c\n1,9,2\n2,4,4\n4,7,8', x: 'a', y: 'c' });
  await lab.box.fill('a,b,cm\n1,9,2\n2,4,4\n4,7,8');
  await expect(lab.chart).toHaveAccessibleName(/cm against a/);
});
