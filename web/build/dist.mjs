import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../../cpp/toolchain/run.mjs';
import { bundle } from './bundle.mjs';

const dist = join(root, 'dist');

/**
 * The worker's script as a function, so that one copy can run in a worker or, where workers are blocked, in the page.
 * @param {string} code
 * @returns {import('vite').Plugin}
 */
function backendPlugin(code) {
  return {
    name: 'backend',
    resolveId: (id) => (id === 'virtual:backend' ? '\0backend' : null),
    load: (id) => (id === '\0backend' ? `export default function () {\n${code}\nreturn r2lab;\n}` : null),
  };
}

/** @param {string} script */
const page = (script) => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>R² Lab</title><style>body{margin:0}</style></head>
<body><r2-lab page></r2-lab><script>${script.replaceAll('</script', '<\\/script')}</script></body></html>`;

export async function writeDist() {
  say('bundling dist/');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const engine = await bundle('engine/index.ts', 'es');
  writeFileSync(join(dist, 'engine.js'), engine.code);
  const backend = await bundle('analysis/backend.ts', 'iife');
  const element = await bundle('embed/main.ts', 'iife', [backendPlugin(backend.code)]);
  writeFileSync(join(dist, 'r2lab.js'), element.code);
  writeFileSync(join(dist, 'index.html'), page(element.code));
  run(join(root, 'node_modules/.bin/tsc'), ['-p', 'web/engine/tsconfig.types.json']);
}
