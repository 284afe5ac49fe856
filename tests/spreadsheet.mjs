// LibreOffice Calc, as a user in one locale has it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { canInstallSystemPackages, findOnPath, installSystemPackages } from './browser/chromium.mjs';

export const findCalc = () => findOnPath('soffice');

export function installCalc() {
  if (!findCalc() && canInstallSystemPackages())
    installSystemPackages('--no-install-recommends', 'libreoffice-calc-nogui');
}

const locales = { 'en-US': 1033, 'de-DE': 1031 };

/** Each cell's stored value, and its type. A date is ISO text, and a time is in seconds. */
function cellsOf(xml) {
  const cell = (attributes, content = '') => {
    const attribute = (name) => new RegExp(`${name}="([^"]*)"`).exec(attributes)?.[1];
    const type = attribute('office:value-type');
    const [, hours, minutes, seconds] = /PT(\d+)H(\d+)M([\d.]+)S/.exec(attribute('office:time-value')) ?? [];
    const values = {
      string: content.replace(/<[^>]*>/g, '').trim(),
      date: attribute('office:date-value'),
      time: 3600 * hours + 60 * minutes + Number(seconds),
    };
    const value = type && (values[type] ?? Number(attribute('office:value')));
    return Array(Math.min(Number(attribute('number-columns-repeated') ?? 1), 50)).fill({ type, value });
  };
  return [...xml.matchAll(/<table:table-row[^>]*>(.*?)<\/table:table-row>/gs)].map(([, row]) =>
    [...row.matchAll(/<table:table-cell([^>]*?)(?:\/>|>(.*?)<\/table:table-cell>)/gs)].flatMap(([, ...parts]) =>
      cell(...parts),
    ),
  );
}

/** Opens texts as if they were pasted or typed, works out their formulas, and gives the cells of each. */
export function openInCalc(texts, locale, separator) {
  const folder = mkdtempSync(join(tmpdir(), 'r2lab-calc-'));
  try {
    mkdirSync(join(folder, 'user'));
    writeFileSync(
      join(folder, 'user/registrymodifications.xcu'),
      `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale"><value>${locale}</value></prop></item></oor:items>`,
    );
    const files = texts.map((_, i) => join(folder, `${i}.csv`));
    for (const [i, file] of files.entries()) writeFileSync(file, texts[i]);
    // The separator, the quotation mark, UTF-8, the first line, the locale, "detect dates" and "evaluate formulas".
    const filter = `CSV:${separator.charCodeAt(0)},34,76,1,,${locales[locale]},false,true,,,,,true`;
    const options = [`-env:UserInstallation=${pathToFileURL(folder)}`, '--headless', `--infilter=${filter}`];
    execFileSync(findCalc(), [...options, '--convert-to', 'fods', '--outdir', folder, ...files], { stdio: 'ignore' });
    return files.map((file) => cellsOf(readFileSync(file.replace(/csv$/, 'fods'), 'utf8')));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
