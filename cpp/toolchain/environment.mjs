import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, isInstalled, root, run, say } from './run.mjs';

// Outside the checkout, because npm builds a git dependency in a temporary clone.
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'r2lab');

function packageManager() {
  return (
    ['micromamba', 'mamba', 'conda'].find(isInstalled) ??
    fail(
      'the C++ toolchain comes from conda-forge, which needs micromamba, mamba or conda on the PATH. ' +
        'Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), ' +
        'then run this command again.',
    )
  );
}

/**
 * The folder of the environment that `<name>.yml` pins, created on first use.
 * @param {string} name
 */
function environment(name) {
  const pins = join(root, 'cpp/toolchain', `${name}.yml`);
  const hash = createHash('sha256').update(readFileSync(pins)).digest('hex').slice(0, 12);
  const prefix = join(cache, `${name}-${hash}`);
  const complete = join(prefix, '.complete');
  if (!existsSync(complete)) {
    const manager = packageManager();
    say(`installing ${name}.yml into ${prefix} (once; the whole toolchain takes a few minutes and 2.5 GB)`);
    rmSync(prefix, { recursive: true, force: true });
    run(manager, ['env', 'create', '--yes', '--quiet', '--prefix', prefix, '--file', pins]);
    writeFileSync(complete, '');
  }
  return prefix;
}

/** The pinned toolchain's folder, and the variables under which its programs run. */
export function toolchain() {
  const prefix = environment('environment');
  const env = {
    ...process.env,
    PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
    EM_BINARYEN_ROOT: environment('optimizers'),
  };
  return { prefix, env };
}
