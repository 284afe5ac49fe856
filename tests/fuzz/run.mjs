// Fuzzes the table reader and editor under ASan and UBSan: node tests/fuzz/run.mjs [seconds]
// The corpus, and any input that fails, stay in .build/fuzz.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolchain } from '../../cpp/toolchain/environment.mjs';
import { root, run, say } from '../../cpp/toolchain/run.mjs';
import { cases } from '../engine/table-cases.mjs';

const { prefix, env } = toolchain();
const folder = join(root, '.build/fuzz');
const corpus = join(folder, 'corpus');
const program = join(folder, 'table');

mkdirSync(corpus, { recursive: true });
for (const [i, [, text]] of Object.values(cases).flat().entries()) writeFileSync(join(corpus, `case-${i}`), text);

say('compiling the fuzz target');
const sources = readdirSync(join(root, 'cpp/table'))
  .filter((file) => file.endsWith('.cpp'))
  .map((file) => join('cpp/table', file));
const flags = ['-std=c++20', '-O1', '-gline-tables-only', '-D_GLIBCXX_ASSERTIONS', '-Icpp', `-idirafter${prefix}/include`];
const sanitizers = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all'];
run('clang++', [...flags, ...sanitizers, ...sources, 'tests/fuzz/table.cpp', '-o', program], { env });

const limits = [`-max_total_time=${process.argv[2] ?? 600}`, '-max_len=4096', '-timeout=10'];
run(program, [corpus, ...limits, `-artifact_prefix=${folder}/`], { env, stdio: 'inherit' });
