// The side-by-side benchmark: npm run bench [-- words]. With words, only the jobs whose names hold one of them run.
//
// Each file in jobs/ exports, by default, a list of jobs:
//   name    What is timed.
//   goal    How many times as fast as the fastest peer we mean to be, from 50,000 rows up.
//   sizes   Numbers of rows; 50, 1,000, 100,000 and 1,000,000 if left out.
//   digits  To how many digits the sides' answers must agree.
//   sides   By name, ours first: async (rows, seed) => { run, answer, close? }. That function makes the input, untimed.
//           `run()` is timed, and may be async. `answer(result)` turns what it returned into a list of numbers.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const words = process.argv.slice(2);
const isWanted = (name) => words.length === 0 || words.some((word) => name.toLowerCase().includes(word.toLowerCase()));
const seed = Number(process.env.SEED ?? Date.now() % 1e6);

function measure(file, job, side, rows) {
  const script = fileURLToPath(new URL('side.mjs', import.meta.url));
  const args = [script, JSON.stringify({ file, job, side, rows, seed })];
  return { side, ...JSON.parse(execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })) };
}

function checkAgreement(job, ours, peer) {
  const agree = (value, i) => Math.abs(value - peer.answer[i]) <= 10 ** -job.digits * Math.abs(value);
  if (ours.answer.length === peer.answer.length && ours.answer.every(agree)) return;
  console.error(`${job.name}: we give ${ours.answer}, and ${peer.side} gives ${peer.answer}`);
  process.exitCode = 1;
}

const duration = (ms) => (ms < 1 ? `${Number((ms * 1000).toPrecision(3))} µs` : `${Number(ms.toPrecision(3))} ms`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}, SEED=${seed}\n`);
console.log('| Job | Rows | Ours | Fastest peer | Its time | Ratio | Goal |\n|---|--:|--:|---|--:|--:|---|');
for (const file of readdirSync(new URL('jobs', import.meta.url)).sort()) {
  const { default: jobs } = await import(`./jobs/${file}`);
  for (const job of jobs.filter(({ name }) => isWanted(name))) {
    for (const rows of job.sizes ?? [50, 1000, 100_000, 1_000_000]) {
      const [ours, ...peers] = Object.keys(job.sides).map((side) => measure(file, job.name, side, rows));
      for (const peer of peers) checkAgreement(job, ours, peer);
      const [fastest] = peers.sort((a, b) => a.ms - b.ms);
      const ratio = fastest.ms / ours.ms;
      const verdict = rows < 50_000 ? '' : `${Number(job.goal.toPrecision(2))}×${ratio < job.goal ? ', missed' : ''}`;
      const times = [duration(ours.ms), fastest.side, duration(fastest.ms), `${Number(ratio.toPrecision(2))}×`];
      console.log(`| ${[job.name, rows.toLocaleString('en'), ...times, verdict].join(' | ')} |`);
    }
  }
}
if (isWanted('NIST digits')) await import('./digits.mjs');
