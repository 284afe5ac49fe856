import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { environment, toolchain } from './environment.mjs';
import { root, run, say } from './run.mjs';

/**
 * @param {string} name
 * @param {string[]} command What starts CMake, with the options of this build.
 */
function compile(name, [program = 'cmake', ...options]) {
  const { prefix, env } = toolchain();
  const folder = join(root, '.build', name);
  const configured = join(folder, 'configured-with');
  const args = [...options, '-B', folder, '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${prefix}`];
  if (!existsSync(configured) || readFileSync(configured, 'utf8') !== args.join(' ')) {
    run(program, [...args, '--fresh', '--log-level=WARNING'], { env });
    writeFileSync(configured, args.join(' '));
  }
  run('cmake', ['--build', folder, '--parallel', String(availableParallelism())], { env });
  return folder;
}

/** Builds the native tests, and returns their folder. */
export function compileNative() {
  say('compiling the native tests');
  return compile('native', ['cmake', '-DCMAKE_CXX_COMPILER=clang++', '-DR2LAB_TESTS=ON']);
}

/**
 * The path of a deflated copy. The page's gzip recovers base64's overhead only on bytes that are already dense, and
 * Zopfli makes them 5% denser than zlib does.
 * @param {string} file
 */
function deflate(file) {
  const target = `${file}.deflate`;
  // The slice drops zlib's header and checksum.
  const script =
    'import sys, zopfli.zlib as z; open(sys.argv[2], "wb").write(z.compress(open(sys.argv[1], "rb").read())[2:-4])';
  if (!existsSync(target) || statSync(target).mtimeMs < statSync(file).mtimeMs) {
    run(join(environment('optimizers'), 'bin/python'), ['-c', script, file, target]);
  }
  return target;
}

/** Builds the WASM module, and writes what `#wasm` imports. */
export function compileModule() {
  say('compiling C++ to WebAssembly');
  const folder = compile('wasm', ['emcmake', 'cmake', '-DCMAKE_BUILD_TYPE=Release']);
  // The glue moves away from its .wasm, which a bundler would otherwise inline again.
  const imported = join(root, '.build/module');
  mkdirSync(imported, { recursive: true });
  const glue = readFileSync(join(folder, 'module.js'), 'utf8');
  writeFileSync(join(imported, 'glue.js'), glue.replaceAll('import.meta.url', 'undefined'));
  const binary = readFileSync(deflate(join(folder, 'module.wasm'))).toString('base64');
  writeFileSync(
    join(imported, 'index.js'),
    `export { default as instantiate } from './glue.js';\nexport const deflatedBinary = '${binary}';\n`,
  );
}
