// Random linear problems of the kinds that cost other solvers their digits.

/** Each gives x for row i of n. */
const spacings = {
  uniform: (random) => () => random.uniform(-3, 10),
  sorted: () => (i) => i + 1,
  years: () => (i) => 1990 + i / 12,
  timestamps: (random) => (i) => 1_750_000_000_000 + 2000 * i + Math.round(random.uniform(0, 999)),
  'log-spaced': (random) => () => random.magnitude(1e-3, 1e4),
  clustered: (random) => (i) => [1, 500, 501][i % 3] + 1e-4 * random.normal(),
  'far outlier': (random) => (i, n) => (i === n >> 1 ? 1e7 : random.uniform(0, 1)),
  replicated: () => (i) => 0.1 * ((i % 12) + 1),
  huge: (random) => () => random.uniform(1e15, 3e15),
  tiny: (random) => () => random.uniform(1e-15, 3e-15),
};

/** Each gives y from a smooth signal of size 1, and noise of size 1. */
const responses = {
  noisy: (signal, noise) => signal + 0.1 * noise,
  'near perfect': (signal, noise) => signal + 1e-11 * noise,
  'only rounding': (signal) => signal,
  unrelated: (_, noise) => noise,
  'large mean': (signal, noise) => 1e12 + signal + 0.1 * noise,
  huge: (signal, noise) => 1e60 * (signal + noise),
  tiny: (signal, noise) => 1e-60 * (signal + noise),
};

const weightings = {
  none: null,
  mild: (random) => random.uniform(0.5, 2),
  stiff: (random) => random.magnitude(1e-9, 1e9),
};

function unitRange(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (value - low) / (high - low));
}

export function linearProblem(random, kind) {
  const n = random.pick([14, 20, 45, 130, 300]);
  const column = (make) => Array.from({ length: n }, (_, i) => make(i, n));
  const [spacing, response, weighting] = [spacings, responses, weightings].map((kinds) =>
    random.pick(Object.keys(kinds)),
  );
  const first = column(spacings[spacing](random));
  const t = unitRange(first);
  const size = random.pick([1, 1, 2, 3, 4, 6, 9]);
  const model = { kind, degree: size, intercept: random.uniform() < 0.7 };

  let x = first;
  let signal = t.map((value) => 0.3 + value - 0.7 * value ** size);
  if (kind === 'multiple') {
    // Any less, and the predictors would be collinear to within their rounding.
    const independence = random.magnitude(spacing === 'timestamps' ? 1e-5 : 1e-10, 1);
    const relative = (scale) => t.map((value) => scale * (5 + value + independence * random.normal()));
    x = [first, ...Array.from({ length: size - 1 }, () => relative(random.magnitude(1e-6, 1e6)))];
    signal = t.map((value, i) => 0.3 + value + x.at(-1)[i] / x.at(-1)[0]);
  }
  const y = signal.map((value) => responses[response](value, random.normal()));
  const weights = weightings[weighting] ? column(() => weightings[weighting](random)) : undefined;
  const about = `${JSON.stringify(model)}, ${n} rows, x ${spacing}, y ${response}, weights ${weighting}`;
  return { about, request: { x, y, weights, model } };
}
