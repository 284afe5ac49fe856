import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

// A project that has installed the package.
const project = mkdtempSync(join(tmpdir(), 'r2lab-'));
mkdirSync(join(project, 'node_modules'));
symlinkSync(root, join(project, 'node_modules/r2lab'));
afterAll(() => rmSync(project, { recursive: true }));

function runOn(file, text, program, options = []) {
  writeFileSync(join(project, file), text);
  return execFileSync(program, [...options, file], { cwd: project, encoding: 'utf8' });
}

test('the examples in docs/engine.md give the values in their comments', () => {
  const manual = readFileSync(join(root, 'docs/engine.md'), 'utf8');
  const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join('\n');
  const claim = /^(.*); \/\/ (.*)$/gm;
  const printed = runOn('examples.mjs', code.replace(claim, 'console.log(JSON.stringify($1));'), process.execPath);
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value);
  const claimed = [...code.matchAll(claim)].map((match) => JSON.parse(match[2]));
  expect(claimed.length).toBeGreaterThan(5);
  expect(printed.match(/.+/g).map((value) => JSON.parse(value, rounded))).toEqual(claimed);
});

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'preserve'],
])('the declarations resolve under %s', (resolution, module) => {
  const consumer = `
    import { createEngine, type Engine, type Fit } from 'r2lab';
    const engine: Engine = await createEngine();
    const result: Fit = engine.fit({ x: [1, 2], y: [1, 2], model: { kind: 'logistic' } });
    // @ts-expect-error R² may be null.
    const r2: number = result.r2;
    // @ts-expect-error A row count is a number.
    const rows: string = (await engine.readTable('1 2')).rowCount;`;
  const options = ['--strict', '--noEmit', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
  expect(runOn('consumer.mts', consumer, join(root, 'node_modules/.bin/tsc'), options)).toBe('');
});
