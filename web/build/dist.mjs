import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../../cpp/toolchain/run.mjs';
import { bundle } from './bundle.mjs';

const dist = join(root, 'dist');

export async function writeDist() {
  say('bundling dist/');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const engine = await bundle('engine/index.ts', 'es');
  writeFileSync(join(dist, 'engine.js'), engine.code);
  run(join(root, 'node_modules/.bin/tsc'), ['-p', 'web/engine/tsconfig.types.json']);
}
