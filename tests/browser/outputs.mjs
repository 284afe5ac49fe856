// Takes an output from the open Share dialog.
import { test } from './hosts.mjs';

export async function output(page, name) {
  await page.getByRole('radio', { name, exact: true }).check();
  return page.getByRole('textbox', { name, exact: true }).inputValue();
}

export async function download(page, name) {
  await page.getByRole('radio', { name }).check();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const file = await saving;
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
