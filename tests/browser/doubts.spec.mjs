import { workbook } from '../workbook.mjs';
import { expect, test } from './page.mjs';

const notice = (lab, text) => lab.page.locator('.notice', { hasText: text });

for (const [title, data, sentence, remedy, before, after] of [
  ['midnight', 't,y\n22:00,3\n23:00,2\n0:00,1', 'passes midnight', 'Use them as written', 'y = −x + 25', /^y = 0\.06/],
  ['a stray point', 'x;y\n1;0,5\n2;1.000\n3;1,5', 'was read as 1.', 'Read it as 1000', 'y = 0.5x', /333/],
  ['a code', 'x,y\n1,2\n2,-999\n3,6\n4,8', 'no value', 'Use it as a value', 'y = 2x', /^y = 102/],
  [
    'a second block',
    'x,y\n1,2\n2,4\n3,6\n\nRun 2\n2,8',
    'another block',
    'Fit only the longest',
    'y = 2x + 1',
    /^y = 2x$/,
  ],
]) {
  test(`${title} has a note beside the result, and one click switches it`, async ({ lab }) => {
    await lab.open({ data });
    await expect(lab.stat('equation')).toHaveText(before);
    await notice(lab, sentence).getByRole('button', { name: remedy }).click();
    await expect(lab.stat('equation')).toHaveText(after);
    await expect(notice(lab, sentence)).toHaveCount(0);
    await lab.button('Undo').click();
    await expect(lab.stat('equation')).toHaveText(before);
  });
}

test('a file that holds in two encodings can be switched, and the Japanese page takes Shift_JIS first', async ({
  lab,
}) => {
  const bytes = Buffer.from('T (°C),R\n1,2\n2,4\n3,7', 'latin1');
  await lab.openAsText();
  await lab.openFile('probe.csv', bytes);
  await expect(lab.box).toHaveValue(/°C/);
  await lab.button('Read it as Shift_JIS').click();
  await expect(lab.box).toHaveValue(/ｰC/);
  await lab.openAsText({ lang: 'ja' });
  await lab.openFile('probe.csv', bytes);
  await lab.button('Windows-1252 として読む').click();
  await expect(lab.page.locator('.data-box textarea')).toHaveValue(/°C/);
});

test('a hidden row is named, and can be left out', async ({ lab }) => {
  const rows = [
    ['x', 'y'],
    [1, 2],
    [2, 4],
    [3, 50],
    [4, 8],
  ];
  await lab.open();
  await lab.openFile('runs.xlsx', Buffer.from(workbook({ Data: { rows, hiddenRows: [4] } })));
  await notice(lab, 'Line 4: hidden').getByRole('button').click();
  await expect(lab.stat('equation')).toHaveText('y = 2x');
});

test('a column that the table lacks gets a message and a choice, even where the table is hidden', async ({ lab }) => {
  await lab.open({ data: 'a,b,c\n1,5,3\n2,4,6\n4,9,12', x: 'a', y: 'Pressure', table: 'hide' });
  await expect(notice(lab, 'no column “Pressure”')).toBeVisible();
  await expect(lab.stat('r2')).toHaveCount(0);
  await lab.field('Take y from').selectOption('c');
  await expect(lab.stat('equation')).toHaveText('c = 3a');
});

test('likely predictions are scored in one click, and the row number says that it is x', async ({ lab }) => {
  await lab.open({ data: 'Experimental,Predicted\n1,1\n2,3\n3,5' });
  await lab.button('Score the predictions').click();
  await expect(lab.stat('r2')).toHaveText('−1.5000');
  await lab.open({ data: 'v\n5\n4\n2\n1' });
  await expect(notice(lab, 'x is the row number')).toBeVisible();
  await expect(lab.stat('pearsonR')).toHaveText('−0.9899');
});

test('grouping by the x column moves x on', async ({ lab }) => {
  await lab.open({ data: 'a,b,c\n1,5,10\n2,7,21\n1,6,12\n2,9,27\n1,8,16\n2,4,12', x: 'a', y: 'c' });
  await lab.button('More options').click();
  await lab.field('Fit separately by').selectOption('a');
  await expect(lab.stat('equation')).toHaveText('c = 2b');
});

test('Predict takes and gives times, and numbers with a decimal comma', async ({ lab }) => {
  await lab.open({ data: 'at;level\n14:00;0,2\n14:20;0,4\n15:00;0,8', view: 'report' });
  await lab.field('at').fill('14:45');
  await expect(lab.stat('predictedY')).toHaveText('0.65');
  await lab.field('level').fill('0,37');
  await expect(lab.stat('predictedX')).toHaveText('14:17');
});
