import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toolchain } from './environment.mjs';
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
 * xz packs the module a sixth smaller than gzip does. The toolchain's Python has it, and Node does not.
 * @param {Buffer} input
 */
function packAsXz(input) {
  const script = `import lzma, sys
filters = [dict(id=lzma.FILTER_LZMA2, preset=9 | lzma.PRESET_EXTREME, dict_size=1 << 20, pb=0)]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=filters))`;
  return execFileSync('python3', ['-c', script], { input, env: toolchain().env });
}

/** Builds the WASM module, and writes what `#wasm` and `#models` import. */
export async function compileModule() {
  say('compiling C++ to WebAssembly');
  const folder = compile('wasm', ['emcmake', 'cmake', '-DCMAKE_BUILD_TYPE=Release']);
  // The glue moves away from its .wasm, which a bundler would otherwise inline again.
  const imported = join(root, '.build/module');
  mkdirSync(imported, { recursive: true });
  const glue = readFileSync(join(folder, 'module.js'), 'utf8');
  writeFileSync(join(imported, 'glue.js'), glue.replaceAll('import.meta.url', 'undefined'));
  const wasmBinary = readFileSync(join(folder, 'module.wasm'));
  writeFileSync(
    join(imported, 'index.js'),
    `export { default as instantiate } from './glue.js';
export const packedBinary = '${packAsXz(wasmBinary).toString('base64')}';
export const unpackedSize = ${wasmBinary.length};
`,
  );
  // The page needs the list of models before its worker has started.
  const { default: instantiate } = await import(pathToFileURL(join(imported, 'glue.js')).href);
  const models = (await instantiate({ wasmBinary, locateFile: String })).models();
  writeFileSync(join(imported, 'models.js'), `export const catalogue = ${JSON.stringify(models)};\n`);
}
