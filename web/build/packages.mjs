import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../../cpp/toolchain/run.mjs';

/** Installs the npm packages, unless those in place are as new as the lock file. */
export function installPackages() {
  const installed = join(root, 'node_modules/.package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  say('installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-dry-run']);
}
