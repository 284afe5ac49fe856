// Times one side of one job, in a process of its own, and prints the best time of a call and the answer as JSON.
const { file, job, side, rows, seed } = JSON.parse(process.argv[2]);
const { default: jobs } = await import(`./jobs/${file}`);
const { run, answer, close } = await jobs.find(({ name }) => name === job).sides[side](rows, seed);

let result;

/** Milliseconds for each of `calls` calls. */
async function time(calls) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) {
    result = run();
    if (result instanceof Promise) result = await result;
  }
  return (performance.now() - start) / calls;
}

/** Times batches until there are enough of them and the time is up. */
async function sample(calls, atLeast, ms) {
  const times = [];
  for (const end = performance.now() + ms; times.length < atLeast || performance.now() < end; ) {
    times.push(await time(calls));
  }
  return times.sort((a, b) => a - b);
}

// The warm-up lets both JavaScript and WebAssembly reach their optimizing compilers.
const [quickest] = await sample(1, 2, 400);
// The best batch is the one least disturbed by the rest of the machine.
const times = await sample(Math.ceil(2 / quickest), 5, 600);
console.log(JSON.stringify({ ms: times[0], answer: await answer(result) }));
await close?.();
