/** Seeded random numbers for tests and the benchmark (Marsaglia's xorshift128). */
export function randomSource(seed) {
  const state = Uint32Array.of(seed, 362436069, 521288629, 88675123);
  function word() {
    const t = state[0] ^ (state[0] << 11);
    state.copyWithin(0, 1);
    state[3] = state[2] ^ (state[2] >>> 19) ^ t ^ (t >>> 8);
    return state[3];
  }
  for (let i = 0; i < 32; i++) word();
  const uniform = (from = 0, to = 1) => from + (to - from) * (((word() >>> 12) + (word() + 0.5) / 2 ** 32) / 2 ** 20);
  return {
    uniform,
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
    /** Uniform in its logarithm. */
    magnitude: (from, to) => from * (to / from) ** uniform(),
    pick: (items) => items[Math.floor(uniform(0, items.length))],
  };
}
