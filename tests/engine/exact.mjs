// Weighted least squares in exact arithmetic, as a reference that shares nothing with the engine.

/** The values as integers over one power of two: value = integer·2^exponent. */
function integersOf(values) {
  const parts = values.map((value) => {
    let exponent = 0;
    let scaled = value;
    for (; !Number.isInteger(scaled); exponent--) scaled *= 2;
    return { integer: BigInt(scaled), exponent };
  });
  const exponent = parts.reduce((least, part) => Math.min(least, part.exponent), 0);
  return { integers: parts.map((part) => part.integer << BigInt(part.exponent - exponent)), exponent };
}

const bits = (integer) => integer.toString(16).length * 4;

/** (top/bottom·2^exponent)^power as a double. */
function quotient(top, bottom, exponent = 0, power = 1) {
  if (top === 0n) return 0;
  const shift = 2 * Math.ceil((bits(bottom) - bits(top) + 80) / 2) + (exponent % 2);
  const half = ((exponent - shift) * power) / 2;
  return Number((top << BigInt(shift)) / bottom) ** power * 2 ** Math.floor(half) * 2 ** Math.ceil(half);
}

function designOf({ x, y, model: { kind, degree, intercept = true } }) {
  const ones = { integers: y.map(() => 1n), exponent: 0 };
  if (kind === 'multiple') return [...(intercept ? [ones] : []), ...x.map(integersOf)];
  const { integers, exponent } = integersOf(x);
  const power = (j) => ({ integers: integers.map((value) => value ** BigInt(j)), exponent: exponent * j });
  return Array.from({ length: degree + 1 }, (_, j) => power(j)).slice(intercept ? 0 : 1);
}

/** Bareiss's fraction-free Gauss–Jordan elimination. The rows end as the determinant times [I | solution]. */
function eliminate(rows) {
  let previous = 1n;
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const multiple = row[pivot];
      for (let j = 0; j < row.length; j++) row[j] = (row[j] * pivotRow[pivot] - multiple * pivotRow[j]) / previous;
    }
    previous = pivotRow[pivot];
  });
  return previous;
}

/** What `diagnose` must give for a polynomial or multiple model with more rows than coefficients. */
export function exactFit(request) {
  const columns = designOf(request);
  const y = integersOf(request.y);
  const w = integersOf(request.weights ?? request.y.map(() => 1));
  const [n, k] = [request.y.length, columns.length];
  const sum = (term) => w.integers.reduce((total, weight, i) => total + weight * term(i), 0n);
  const product = (a, b) => sum((i) => a.integers[i] * b.integers[i]);
  const rows = columns.map((a, i) => [
    ...[...columns, y].map((b) => product(a, b)),
    ...columns.map((_, j) => (i === j ? 1n : 0n)),
  ]);
  const det = eliminate(rows);
  const combine = (i, multiplier) =>
    columns.reduce((total, { integers }, j) => total + integers[i] * multiplier(j), 0n);
  const residuals = y.integers.map((value, i) => value * det - combine(i, (j) => rows[j][k]));
  const leverages = w.integers.map((weight, i) => weight * combine(i, (j) => combine(i, (l) => rows[j][k + 1 + l])));

  // These are the sums times det and times Σw.
  const sse = sum((i) => residuals[i] * y.integers[i]);
  const totalWeight = sum(() => 1n);
  const sst = totalWeight * product(y, y) - sum((i) => y.integers[i]) ** 2n;
  const unit = 2 * y.exponent + w.exponent;
  const deleted = (i) => [w.integers[i] * residuals[i] ** 2n, (det - leverages[i]) ** 2n];
  return {
    coefficients: columns.map(({ exponent }, j) => quotient(rows[j][k], det, y.exponent - exponent)),
    standardErrors: columns.map(({ exponent }, j) =>
      quotient(sse * rows[j][k + 1 + j], det * det * BigInt(n - k), 2 * (y.exponent - exponent), 0.5),
    ),
    sse: quotient(sse, det, unit),
    sst: quotient(sst, totalWeight, unit),
    r2: quotient(sst * det - sse * totalWeight, sst * det),
    uncenteredR2: quotient(product(y, y) * det - sse, product(y, y) * det),
    leverage: leverages.map((leverage) => quotient(leverage, det)),
    press: leverages.includes(det) ? null : residuals.reduce((total, _, i) => total + quotient(...deleted(i), unit), 0),
  };
}
