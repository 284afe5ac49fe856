import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Progress goes to standard error, so that `npm pack --json` keeps standard output to itself.
 * @param {string} message
 */
export function say(message) {
  console.error(`r2lab: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`${command} failed${error ? `: ${error.message}` : '.'}`);
}

/** @param {string} command */
export function isInstalled(command) {
  return spawnSync(command, ['--version']).status === 0;
}
