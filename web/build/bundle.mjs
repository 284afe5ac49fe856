import { join } from 'node:path';
import { build } from 'vite';
import { root } from '../../cpp/toolchain/run.mjs';
import { dropUnusedFunctions } from './unused.mjs';

/**
 * One entry of web/ as one minified script, with the files that went into it.
 * @param {string} entry
 * @param {'es' | 'iife'} format
 * @param {import('vite').Plugin[]} [plugins]
 */
export async function bundle(entry, format, plugins = []) {
  const result = await build({
    root: join(root, 'web'),
    configFile: false,
    logLevel: 'warn',
    plugins: [dropUnusedFunctions(), ...plugins],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, target: 'es2022', lib: { entry, formats: [format], name: 'r2lab' } },
  });
  const chunk = [result].flat().flatMap((built) => ('output' in built ? built.output : []))[0];
  if (chunk?.type !== 'chunk') throw new Error(`${entry} gave no script`);
  return { code: chunk.code, files: chunk.moduleIds };
}
