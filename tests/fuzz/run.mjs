// Fuzzes the table reader and editor, or the formula parser, under ASan and UBSan:
// node tests/fuzz/run.mjs [seconds] [table | formula]
// The corpus, and any input that fails, stay in .build/fuzz.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { toolchain } from '../../cpp/toolchain/environment.mjs';
import { root, run, say } from '../../cpp/toolchain/run.mjs';
import { formulaKinds } from '../engine/formula-samples.mjs';
import { cases } from '../engine/table-cases.mjs';
import { doubtful } from '../engine/table-doubts.mjs';

const { prefix, env } = toolchain();
const folder = join(root, '.build/fuzz');
const target = process.argv[3] ?? 'table';
const corpus = join(folder, `${target}-corpus`);
const program = join(folder, target);
const tables = Object.values({ ...cases, ...doubtful }).flatMap((list) => list.map(([, text]) => text));

mkdirSync(corpus, { recursive: true });
for (const [i, text] of (target === 'table' ? tables : formulaKinds).entries())
  writeFileSync(join(corpus, `case-${i}`), text);

say('compiling the fuzz target');
const options = ['-G', 'Ninja', '-DCMAKE_CXX_COMPILER=clang++', `-DCMAKE_PREFIX_PATH=${prefix}`];
run('cmake', ['-S', 'tests/fuzz', '-B', folder, ...options], { env });
run('cmake', ['--build', folder, '--target', target, '--parallel', String(availableParallelism())], { env });

const limits = [`-max_total_time=${process.argv[2] ?? 600}`, '-max_len=4096', '-timeout=10'];
run(program, [corpus, ...limits, `-artifact_prefix=${folder}/`], {
  env: { ...env, UBSAN_OPTIONS: 'print_stacktrace=1' },
});
