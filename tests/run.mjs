// Runs every check, or those named: npm test -- lint native. `format` rewrites files, and runs only when named.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { compileModule, compileNative } from '../cpp/toolchain/compile.mjs';
import { toolchain } from '../cpp/toolchain/environment.mjs';
import { fail, root, run, say } from '../cpp/toolchain/run.mjs';
import { installPackages } from '../web/build/packages.mjs';
import { findOrInstallChromium } from './browser/chromium.mjs';
import { findCalc, installCalc } from './spreadsheet.mjs';

const cppFiles = ['cpp', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => join(folder, file)),
);

const npx = (program, args, env = {}) =>
  run(join(root, 'node_modules/.bin', program), args, { stdio: 'inherit', env: { ...process.env, ...env } });
const pinned = (program, args) => run(program, args, { stdio: 'inherit', env: toolchain().env });
const build = () => import('../web/build/build.mjs');

const tidy = (folder) => pinned('run-clang-tidy', ['-quiet', '-j', String(availableParallelism()), '-p', folder]);

/** A compilation database of the embind files, with what em++ adds spelled out for plain clang. */
async function bindingCommands() {
  await compileModule();
  const folder = join(root, '.build/tidy');
  const commands = JSON.parse(readFileSync(join(root, '.build/wasm/compile_commands.json'), 'utf8'))
    .filter(({ file }) => file.includes('cpp/wasm/'))
    .map((entry) => {
      const sysroot = join(dirname(entry.command.split(' ')[0]), 'cache/sysroot');
      const target = `--target=wasm32-unknown-emscripten --sysroot=${sysroot} -isystem${sysroot}/include/compat`;
      const flags = `${target} -D__SSE__ -D__SSE2__ -Wno-unknown-warning-option`;
      return { ...entry, command: entry.command.replace('-msse2', flags) };
    });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'compile_commands.json'), JSON.stringify(commands));
  return folder;
}

const checks = {
  lint() {
    pinned('clang-format', ['--dry-run', '--Werror', ...cppFiles]);
    npx('biome', ['ci', '--error-on-warnings']);
  },
  types: () => npx('tsc', ['-p', 'web']),
  native: () => pinned(join(compileNative(), 'tests/cpp/r2lab_tests'), ['--gtest_brief']),
  async node() {
    await build();
    if (!existsSync(join(root, '../shared'))) say('../shared is not there, so the tests on its cases are skipped');
    installCalc();
    if (!findCalc()) say('LibreOffice is not there, so the tests of exports in a spreadsheet are skipped');
    npx('vitest', ['run', '--config', 'tests/vitest.config.mjs']);
  },
  async browser() {
    await build();
    npx('playwright', ['test', '--config', 'tests/browser'], { CHROMIUM: findOrInstallChromium() });
  },
  async tidy() {
    tidy(compileNative());
    tidy(await bindingCommands());
  },
};

function format() {
  pinned('clang-format', ['-i', ...cppFiles]);
  npx('biome', ['check', '--write']);
}

installPackages();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks)) {
  const step = { ...checks, format }[name] ?? fail(`no check is named ${name}; try ${Object.keys(checks).join(', ')}`);
  say(`── ${name} ──`);
  await step();
}
say('done');
