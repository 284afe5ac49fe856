import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../../cpp/toolchain/run.mjs';
import { bundle } from './bundle.mjs';
import { notices } from './notices.mjs';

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

/**
 * Runs a TypeScript module of web/ here, for the documents that it writes.
 * @param {string} entry
 */
async function load(entry) {
  const { code } = await bundle(entry, 'es');
  return import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
}

/**
 * Either of these would end an inline script, or keep it from ending.
 * @param {string} script
 */
const inlinable = (script) => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

export async function writeDist() {
  say('bundling dist/');
  const engine = await bundle('engine/index.ts', 'es');
  const backend = await bundle('analysis/backend.ts', 'iife');
  /** @param {string} entry */
  async function script(entry) {
    const { code, files } = await bundle(entry, 'iife', [backendPlugin(backend.code)]);
    return notices([...files, ...backend.files]) + code;
  }
  const { pageDocument } = await load('embed/page/document.ts');
  const files = {
    'engine.js': notices(engine.files) + engine.code,
    // A byte order mark overrules the encoding of the host's page, which a classic script would otherwise take.
    'r2lab.js': `\uFEFF${await script('embed/main.ts')}`,
    'index.html': [...pageDocument(inlinable(await script('embed/page/main.ts')))].join(''),
    ...(await load('lesson/index.ts')).lessonFiles,
  };
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dist, name), text);
  run(join(root, 'node_modules/.bin/tsc'), ['-p', 'web/engine/tsconfig.types.json']);
}
