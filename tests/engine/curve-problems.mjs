// Random curves as students measure them, and a brute-force reference for their least-squares error.

export const formulas = {
  logarithmic: ([a, b], x) => a + b * Math.log(x),
  exponential: ([a, b], x, origin) => a * Math.exp(b * (x - origin)),
  power: ([a, b], x, origin) => a * (x / (origin || 1)) ** b,
  saturation: ([a, b], x) => (a * x) / (b + x),
  logistic: ([a, b, c], x) => a / (1 + Math.exp(-b * (x - c))),
  'dose-response': ([a, b, c, d], x) => d + (a - d) / (1 + (x / c) ** b),
};

const sign = (random) => random.pick([1, -1]);

/** Each takes a place from 0 to 1 to an x. */
const times = (random) => {
  const [start, length] = random.pick([
    [0, 10],
    [-5, 20],
    [1990, 30],
    [1.75e9, 86400],
    [1.75e12, 6e4],
    [0, 1e-9],
  ]);
  return (place) => start + length * place;
};
const amounts = (random) => {
  const unit = random.pick([1, 1e-9, 1e6]);
  const decades = random.uniform(1.5, 6);
  return random.pick([
    (place) => unit * place,
    (place) => unit * (0.1 + place),
    (place) => unit * 10 ** (decades * (place - 1)),
    (place) => (place === 0 ? 0 : unit * 10 ** (decades * (place - 1))),
  ]);
};

/** For each model: how x is spaced, and a true curve over it, often a partial one. */
const truths = {
  exponential: [times, (random, x) => [[1, (sign(random) * random.magnitude(0.2, 12)) / (x(1) - x(0))], x(0)]],
  power: [amounts, (random, x) => [[1, (x(0) === 0 ? 1 : sign(random)) * random.magnitude(0.2, 3)], x(1)]],
  saturation: [amounts, (random, x) => [[1, x(random.uniform(0.1, 1)) * random.magnitude(0.3, 2)]]],
  logistic: [
    times,
    (random, x) => [[1, (sign(random) * random.uniform(3, 20)) / (x(1) - x(0)), x(random.uniform(0.15, 1))]],
  ],
  'dose-response': [
    amounts,
    (random, x) => [[random.normal(), random.magnitude(0.6, 3), x(random.uniform(0.2, 0.9)), 3 * sign(random)]],
  ],
};

export const curveKinds = Object.keys(truths);

export function curveProblem(random, kind) {
  const [spacing, truth] = truths[kind];
  const xAt = spacing(random);
  const [coefficients, origin] = truth(random, xAt);
  const levels = random.pick([6, 8, 12, 30, 400]);
  const replicates = random.pick([1, 1, 3]);
  const isEven = levels < 30 || random.uniform() < 0.5;
  const places = Array.from({ length: levels }, (_, i) => (isEven ? i / (levels - 1) : random.uniform()));
  const x = places.flatMap((place) => Array(replicates).fill(xAt(place)));
  const unit = random.pick([1, 1, -1, 1e-12, 1e9]);
  const clean = x.map((value) => unit * formulas[kind](coefficients, value, origin));
  const peak = Math.max(...clean.map(Math.abs));
  const noise = random.pick([1e-6, 0.01, 0.03, 0.1]);
  const isWeighted = random.uniform() < 0.3;
  const spreads = clean.map((value) => (isWeighted ? Math.abs(value) + 1e-3 * peak : peak));
  const y = clean.map((value, i) => value + noise * spreads[i] * random.normal());
  return { x, y, weights: isWeighted ? spreads.map((spread) => spread ** -2) : undefined, model: { kind } };
}

/** The error left by the best multiple of g, plus a constant with `hasFloor`. */
function profiledError({ y, weights }, g, hasFloor) {
  const sum = (term) => y.reduce((total, _, i) => total + (weights?.[i] ?? 1) * term(i), 0);
  const [meanG, meanY] = [g, y].map((values) => (hasFloor ? sum((i) => values[i]) / sum(() => 1) : 0));
  const spread = sum((i) => (g[i] - meanG) ** 2);
  const slope = sum((i) => (g[i] - meanG) * (y[i] - meanY)) / spread;
  const error = sum((i) => (y[i] - meanY - slope * (g[i] - meanG)) ** 2);
  return Number.isFinite(error) && spread > 1e-20 * sum((i) => g[i] ** 2) ? error : Number.POSITIVE_INFINITY;
}

/** The least error on a grid over −1..1 in each free direction, which is then zoomed in on again and again. */
function leastError(errorAt, [startP, startQ, pFreedom, qFreedom], firstSteps) {
  let best = { error: Number.POSITIVE_INFINITY, p: startP, q: startQ };
  function scan({ p, q }, reach, steps) {
    const offsets = Array.from({ length: 2 * steps + 1 }, (_, i) => (reach * (i - steps)) / steps);
    for (const dp of pFreedom ? offsets : [0]) {
      for (const dq of qFreedom ? offsets : [0]) {
        const error = Math.max(Math.abs(p + dp), Math.abs(q + dq)) <= 1 ? errorAt(p + dp, q + dq) : Number.NaN;
        if (error < best.error) best = { error, p: p + dp, q: q + dq };
      }
    }
  }
  scan(best, 1, firstSteps);
  for (let reach = 0.1; reach > 1e-7; reach *= 0.8) scan(best, reach, 2);
  return best.error;
}

/** The least error over all shapes, and over those so steep, flat or far away that they stand for infinity. */
export function bruteForce(request) {
  const { x, model } = request;
  const scaled = model.kind === 'power' || model.kind === 'dose-response' ? x.map(Math.log) : x;
  const [low, high] = [Math.min(...scaled.filter(Number.isFinite)), Math.max(...scaled)];
  const u = scaled.map((value) => (value - low) / (high - low));
  const growth = (p) => u.map((value) => Math.exp(Math.sinh(6 * p) * (value - (p > 0 ? 1 : 0))));
  const sigmoid = (p, q) =>
    u.map((value) => 1 / (1 + Math.exp(-Math.sinh(7 * p) * (value - 0.5 - Math.sinh(3 * q) / 3))));
  const saturation = (p) => x.map((value) => value / (value - low + (high - low) * Math.exp(18 * p - 6)));
  const shape = { exponential: growth, power: growth, saturation }[model.kind] ?? sigmoid;
  const errorAt = (p, q) => profiledError(request, shape(p, q), model.kind === 'dose-response');

  const qFreedom = shape === sigmoid ? 1 : 0;
  const edges = [-1, 1].flatMap((end) => [[end, 0, 0, qFreedom], ...(qFreedom ? [[0, end, 1, 0]] : [])]);
  return {
    error: leastError(errorAt, [0, 0, 1, qFreedom], 30),
    errorAtEdge: () => Math.min(...edges.map((edge) => leastError(errorAt, edge, 3000))),
  };
}
