import { expectAccessible } from './hosts.mjs';
import { expect, test } from './page.mjs';

const trials = 'Trial,Mass,Length\n1,10,4\n2,20,6\n3,30,8\n4,40,10\n5,50,99';
const headOf = (lab, name) => lab.grid.getByRole('button', { name });
const texts = (lab) =>
  lab.grid
    .locator('[role="rowgroup"] > [role="row"]:not(.waiting)')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('[role="gridcell"]')].map((cell) => cell.textContent).join()),
    );
const expectRows = (lab, rows) => expect.poll(() => texts(lab)).toEqual(rows);

test('after Clear, a worksheet is typed with Tab and Enter, and undone cell by cell', async ({ lab, page }) => {
  await lab.open();
  await lab.button('Clear').click();
  for (const key of '1\t2,5\n2\t4.50\n4\t8.5\t5\toops\n')
    await page.keyboard.press({ '\t': 'Tab', '\n': 'Enter' }[key] ?? key);
  await expectRows(lab, ['1,2.5', '2,4.50', '4,8.5', '5,oops']);
  await expect(lab.stat('equation')).toHaveText('y = 2x + 0.5');
  await expect(lab.cell(3, 1)).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+z');
  await expectRows(lab, ['1,2.5', '2,4.50', '4,8.5', '5,']);
});

test('arrows, F2, Escape and Delete work as in a spreadsheet', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,2\n2,4\n3,6' });
  await lab.cell(0, 0).click();
  for (const key of [
    'ArrowRight',
    'F2',
    '0',
    'ArrowLeft',
    '.',
    'Enter',
    '7',
    'Escape',
    'ArrowDown',
    'Shift+ArrowLeft',
    'Delete',
  ])
    await page.keyboard.press(key);
  await expectRows(lab, ['1,2.0', '2,4', ',']);
  for (const key of ['Home', 'ArrowLeft', 'Delete']) await page.keyboard.press(key);
  await expectRows(lab, ['1,2.0', '2,4']);
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  await expect(lab.button('Edit as text')).toBeFocused();
});

test('rows and columns come and go, and the chosen columns and the left-out row stay', async ({ lab, page }) => {
  await lab.open();
  await lab.paste(trials);
  await expect(headOf(lab, 'Mass, used as x')).toBeVisible();
  await lab.menu(4, 'Leave out');
  await lab.menu(1, 'Delete row');
  await lab.menu(0, 'Insert a row above');
  await lab.menu('Trial', 'Insert a column to the right');
  await lab.menu('Trial', 'Delete column');
  await headOf(lab, 'Length').click();
  await lab.field('Name').fill('L');
  await page.keyboard.press('Enter');
  await expect(lab.stat('equation')).toHaveText('L = 0.2 × Mass + 2');
  await expectRows(lab, [',,', ',10,4', ',30,8', ',40,10', ',50,99']);
  await expect(headOf(lab, 'Line 6, left out')).toBeVisible();
  await lab.menu('Mass', 'Use as y');
  await expect(lab.stat('equation')).toHaveText('Mass = 5L − 10');
  for (let step = 0; step < 7; step++) await lab.button('Undo').click();
  await expectRows(lab, trials.split('\n').slice(1));
  await expect(headOf(lab, 'Mass, used as x')).toBeVisible();
});

test('a paste with a header replaces the table, rows go to the cursor, and a word goes nowhere', async ({
  lab,
  page,
}) => {
  await lab.open({ data: 'a,b\n1,2\n2,4' });
  await lab.paste('3\t6\n4\t\n', lab.cell(2, 0));
  await lab.paste('8', lab.cell(3, 1));
  await lab.paste('5,10\n6,12', lab.cell(4, 0));
  await lab.paste('hello', lab.cell(0, 1));
  await expect(page.locator('.notice')).toContainText('neither a table nor a number');
  await expectRows(lab, ['1,2', '2,4', '3,6', '4,8', '5,10', '6,12']);
  await lab.paste('p;q\n1;1,5\n2;3', lab.cell(2, 1));
  await expectRows(lab, ['1,1,5', '2,3']);
  await expect(lab.stat('equation')).toHaveText('q = 1.5p');
});

test('two columns are pasted one after the other', async ({ lab }) => {
  await lab.open();
  await lab.button('Clear').click();
  await lab.paste('Load\n1\n2\n4\n', lab.cell(0, 0));
  await expectRows(lab, ['1,', '2,', '4,']);
  await lab.paste('3\n6\n12\n', lab.cell(0, 1));
  await expect(lab.stat('equation')).toHaveText('y = 3 × Load');
});

test('a block is copied as a spreadsheet takes it', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.open({ data: 'k,x,y\n=1+1,1,-2.50\nb,2,4\nc,3,5' });
  await lab.cell(0, 0).click();
  await lab.cell(1, 2).click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("'=1+1\t1\t-2.50\nb\t2\t4");
});

test('a row and its point light each other, and a moved value is owned up to and restored', async ({ lab, page }) => {
  await lab.open();
  await lab.paste('x,y\n1,2.0\n2,4.0\n3,6.0');
  await lab.cell(1, 0).click();
  await expect(page.locator('.point-bar b')).toHaveText('Line 3');
  await lab.chart.focus();
  await page.keyboard.press('ArrowRight');
  await expect(lab.grid.locator('.picked')).toHaveAttribute('aria-rowindex', '4');
  await page.locator('.point-bar').getByLabel('y').fill('6,4');
  await expectRows(lab, ['1,2.0', '2,4.0', '3,6.4']);
  await lab.menu(0, 'Insert a row above');
  await lab.view('Report');
  await expect(page.locator('.notice')).toContainText('Line 5 has been moved on the chart');
  await lab.button('Restore').click();
  await expectRows(lab, [',', '1,2.0', '2,4.0', '3,6.0']);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('an input method keeps its Enter', async ({ lab, page, context }) => {
  await lab.open({ data: 'k,x,y\na,1,2\nb,2,4\nc,3,5' });
  await lab.cell(0, 0).click();
  const browser = await context.newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'みず', selectionStart: 2, selectionEnd: 2 });
  await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await browser.send('Input.insertText', { text: '水' });
  await page.keyboard.type('1\n');
  await expectRows(lab, ['水1,1,2', 'b,2,4', 'c,3,5']);
});

test('a million rows are drawn a screenful at a time, and the last can be edited', async ({ lab, page }) => {
  await lab.open();
  await lab.paste(`x\ty\n${Array.from({ length: 1e6 }, (_, row) => `${row}\t${2 * row + 1}`).join('\n')}`);
  await expect(lab.grid).toHaveAttribute('aria-rowcount', '1000002');
  await page.keyboard.press('Space');
  await page.keyboard.press('ControlOrMeta+End');
  await expect(lab.cell(999_999, 1)).toBeInViewport({ ratio: 0.9 });
  await expect(lab.cell(999_999, 1)).toHaveText('1999999');
  expect(await lab.grid.getByRole('row').count()).toBeLessThan(50);
  await page.keyboard.type('x\n');
  await expect(lab.stat('rows')).toHaveText('999,999 rows');
  await expect(lab.stat('equation')).toHaveText('y = 2x + 1');
});

test('table=show has the same grid, which takes no edit', async ({ lab, page }) => {
  await lab.open({ data: 'x,y\n1,2\n2,4', table: 'show' });
  await expect(lab.grid).toHaveAttribute('aria-readonly', 'true');
  await lab.paste('a,b\n5,6\n7,8');
  for (const key of ['9', 'Enter', 'Delete']) await page.keyboard.press(key);
  await lab.settled();
  await expectRows(lab, ['1,2', '2,4']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  test('there is a decimal keypad with a minus sign and Next, and the result is in view', async ({ lab, page }) => {
    await lab.open({ data: 'x,y\n1,2\n2,4' });
    await lab.cell(2, 0).tap();
    const field = lab.grid.getByRole('textbox');
    await expect(field).toHaveAttribute('inputmode', 'decimal');
    await expect(field).toHaveCSS('font-size', '16px');
    for (const digit of ['1', '2']) {
      await lab.button('Minus sign').tap();
      await page.keyboard.type(digit);
      await lab.button('Next').tap();
    }
    await expectRows(lab, ['1,2', '2,4', '-1,-2']);
    await expect(page.locator('.glance')).toHaveText('y = 2xR² 1.0000');
    await expect(page.locator('.glance')).toBeInViewport();
  });
});

test('a column of decimal commas stays one column, and one of the same name replaces only that', async ({ lab }) => {
  await lab.open({ data: 'x;y\n1;1,5\n2;2,5\n3;4,5' });
  await lab.paste('2,1\n3,9\n', lab.cell(0, 1));
  await expectRows(lab, ['1,2,1', '2,3,9', '3,4,5']);
  await expect(lab.grid.getByRole('columnheader')).toHaveCount(2);
  await lab.paste('y\n3\n6\n', lab.cell(1, 1));
  await expectRows(lab, ['1,3', '2,6', '3,']);
});

test('a new row takes the next key, a deleted x is asked for, and another table starts afresh', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.paste(trials);
  await lab.field('Model').selectOption('exponential');
  await lab.cell(0, -1).click();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(lab.cell(0, 0).getByRole('textbox')).toBeFocused();
  await lab.menu('Mass', 'Delete column');
  await expect(page.locator('.notice.problem')).toContainText('no column “Mass”');
  await lab.paste('Volt,Amp\n1,2\n2,4');
  await expect(lab.stat('equation')).toHaveText('Amp = 2 × Volt');
});

test('on a phone the grid stays put while the result above it changes', async ({ lab, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await lab.open();
  await lab.button('Clear').click();
  for (const key of ['M', 'Tab', 'L', 'Enter', '1', 'Tab', '2', 'Enter', '2', 'Tab', '4', 'Enter']) {
    await page.keyboard.press(key);
    await lab.settled();
    await expect(lab.grid.getByRole('textbox')).toBeInViewport();
  }
  await lab.button('Read it as names').click();
  await expect(lab.stat('equation')).toHaveText('L = 2M');
});
