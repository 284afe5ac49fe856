import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packedBinary } from '#wasm';
import { root } from '../../cpp/toolchain/run.mjs';

const built = (name) => readFileSync(join(root, 'dist', name), 'utf8');

test('the page is at most 600 kB gzipped', () => {
  expect(gzipSync(built('index.html')).length).toBeLessThanOrEqual(600_000);
});

test.each(['index.html', 'r2lab.js', 'engine.js'])('%s holds the module once, and its licence notices', (name) => {
  const text = built(name);
  expect(text.split(packedBinary)).toHaveLength(2);
  const inEngine = [
    'fflate',
    'xz-decompress',
    'walloc',
    'chardet',
    '@e965/xlsx',
    'Eigen',
    'Boost',
    'fast_float',
    'Emscripten',
  ];
  const inPage = name === 'engine.js' ? [] : ['preact', 'chart.js', '@kurkle/color'];
  const notices = text.match(/\/\*![\s\S]*?\*\//)[0];
  for (const part of [
    ...inEngine,
    ...inPage,
    'musl',
    'libc++',
    'gitlab.com/libeigen',
    'Permission is hereby granted',
  ]) {
    expect(notices).toContain(part);
  }
});

describe('the packed package, installed outside the checkout', () => {
  const folder = mkdtempSync(join(tmpdir(), 'r2lab-'));
  const [source, app] = [join(folder, 'source'), join(folder, 'app')];
  const run = (program, args, cwd = app) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const tool = (name, ...args) => run(join(root, 'node_modules/.bin', name), args);
  const program = `import { createEngine, R2Error } from 'r2lab';
    const engine = await createEngine();
    const { r2 } = engine.fit({ x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5], model: { kind: 'polynomial', degree: 1 } });
    console.log(r2?.toFixed(6), typeof R2Error);`;

  beforeAll(() => {
    // Packed from a copy with no `prepare`, which would build dist/ again under the other tests.
    for (const name of ['dist', 'LICENSE']) cpSync(join(root, name), join(source, name), { recursive: true });
    const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    const [{ filename }] = JSON.parse(run('npm', ['pack', '--json'], source));
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
    run('npm', ['install', '--offline', '--no-audit', join(source, filename)]);
    writeFileSync(join(app, 'main.js'), program);
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test('has all of dist/', () => {
    const list = (base) => readdirSync(join(base, 'dist'), { recursive: true }).sort();
    expect(list(join(app, 'node_modules/r2lab'))).toEqual(list(root));
    expect(list(root)).toEqual(expect.arrayContaining(['index.html', 'r2lab.js', 'lesson.html', 'lesson.ja.html']));
  });

  test('passes publint', () => expect(tool('publint', '--strict', '--pack', 'npm', source)).toContain('All good'));

  test('runs in Node', () => expect(run('node', ['main.js'])).toBe('0.600000 function\n'));

  test('has types that accept a right call and refuse a wrong one', () => {
    const wrong = "// @ts-expect-error\nengine.fit({ x: [1], y: [1], model: { kind: 'spline' } });";
    writeFileSync(join(app, 'main.ts'), `${program}\n${wrong}`);
    expect(tool('tsc', '--noEmit', '--strict', '--module', 'nodenext', 'main.ts')).toBe('');
  });

  test('runs after Vite has bundled it for a browser', () => {
    writeFileSync(join(app, 'index.html'), '<script type="module" src="/main.js"></script>');
    writeFileSync(join(app, 'vite.config.js'), 'export default { build: { modulePreload: false } };');
    tool('vite', 'build');
    const assets = readdirSync(join(app, 'dist/assets'));
    expect(assets).toHaveLength(1);
    expect(run('node', [join('dist/assets', assets[0])])).toBe('0.600000 function\n');
  });
});
