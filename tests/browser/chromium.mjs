import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isInstalled, root, run, say } from '../../cpp/toolchain/run.mjs';

export function findOnPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const canInstallSystemPackages = () => process.getuid?.() === 0 && isInstalled('apt-get');

export function installSystemPackages(...packages) {
  say(`installing ${packages.join(', ')} with apt-get`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', ...packages], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

export function findChromium() {
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const onPath = findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
  return process.env.CHROMIUM || onPath || (existsSync(mac) ? mac : undefined);
}

/** The browser's path; empty when it is Playwright's own. */
export function findOrInstallChromium() {
  if (!findChromium()) {
    if (canInstallSystemPackages() && existsSync('/etc/debian_version')) installSystemPackages('chromium');
    else {
      say("installing Playwright's Chromium");
      run(join(root, 'node_modules/.bin/playwright'), ['install', 'chromium']);
    }
  }
  return findChromium() ?? '';
}
