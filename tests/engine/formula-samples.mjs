// Data made from formulas of the usual kinds, with random parameters, spacing, noise and units.
import { randomSource } from '../random.mjs';

const { abs, atan, cos, exp, log, PI, sin, sqrt, tanh } = Math;

/** Each takes a way to draw a number, and gives the true curve over u from 0 to 1. */
const kinds = {
  'A*exp(-x/tau) + C':
    (r) =>
    (u, [A, tau, C] = r([-3, 3], [0.1, 0.6], [-2, 2])) =>
      (A + Math.sign(A)) * exp(-u / tau) + C,
  'A*(1 - exp(-k*x))':
    (r) =>
    (u, [k] = r([2, 15])) =>
      2 * (1 - exp(-k * u)),
  'a*b^x':
    (r) =>
    (u, [k] = r([-4, 4])) =>
      exp(k * u),
  'a*x^b + c':
    (r) =>
    (u, [b, c] = r([0.4, 3], [-1, 1])) =>
      u ** b + c,
  'a/(x + b) + c':
    (r) =>
    (u, [b] = r([0.03, 0.5])) =>
      1 / (u + b) + 1,
  'a*ln(x + b) + c':
    (r) =>
    (u, [b] = r([0.01, 0.2])) =>
      log(u + b),
  'a*sqrt(x + b)':
    (r) =>
    (u, [b] = r([0.05, 0.5])) =>
      sqrt(u + b),
  'A*sin(w*x + p) + C':
    (r) =>
    (u, [w, p] = r([5, 70], [-PI, PI])) =>
      sin(w * u + p) + 3,
  'A*cos(2*pi*(x - c)/T) + m*x + b':
    (r) =>
    (u, [w, p, m] = r([10, 70], [-PI, PI], [-9, 9])) =>
      cos(w * u + p) + m * u,
  'A*exp(-x/tau)*sin(2*pi*f*x + p) + C':
    (r) =>
    (u, [w, p, k] = r([15, 70], [-PI, PI], [0.5, 4])) =>
      exp(-k * u) * sin(w * u + p),
  'A*sin(w*x + p) + B*sin(v*x + q)':
    (r) =>
    (u, [w, v, p] = r([8, 30], [36, 70], [-PI, PI])) =>
      sin(w * u + p) + 0.5 * sin(v * u),
  'A*cos(w*x + p)*cos(v*x + q)':
    (r) =>
    (u, [w, v] = r([50, 80], [5, 12])) =>
      cos(w * u + 1) * cos(v * u + 0.3),
  'A*sin(w*x + k*x^2)':
    (r) =>
    (u, [w, k] = r([10, 25], [5, 20])) =>
      sin(w * u + k * u * u),
  'A*exp(-(x - m)^2/(2*s^2)) + C':
    (r) =>
    (u, [m, s] = r([0.15, 0.85], [0.03, 0.2])) =>
      exp(-(((u - m) / s) ** 2) / 2) + 1,
  'A/(1 + ((x - m)/g)^2) + a + b*x':
    (r) =>
    (u, [m, g, b] = r([0.2, 0.8], [0.03, 0.1], [-2, 2])) =>
      1 / (1 + ((u - m) / g) ** 2) + b * u,
  'A*exp(-((x - m)/s)^2) + B*exp(-((x - n)/w)^2) + C':
    (r) =>
    (u, [m, n, s] = r([0.2, 0.4], [0.55, 0.8], [0.04, 0.1])) =>
      exp(-(((u - m) / s) ** 2)) + 0.6 * exp(-(((u - n) / 0.07) ** 2)),
  'A*exp(-a*x) + B*exp(-b*x)':
    (r) =>
    (u, [a, b] = r([1, 3], [15, 30])) =>
      exp(-a * u) + 2 * exp(-b * u),
  'A*(exp(-a*x) - exp(-b*x))':
    (r) =>
    (u, [a, b] = r([1, 4], [12, 30])) =>
      exp(-a * u) - exp(-b * u),
  'L/(1 + exp(-k*(x - m))) + C':
    (r) =>
    (u, [k, m] = r([8, 25], [0.3, 0.7])) =>
      1 / (1 + exp(-k * (u - m))),
  'd + (a - d)/(1 + 10^((c - x)*h))':
    (r) =>
    (u, [k, m] = r([8, 25], [0.3, 0.7])) =>
      2 - 1 / (1 + exp(-k * (u - m))),
  'V*x^n/(K^n + x^n)':
    (r) =>
    (u, [n, K] = r([1, 4], [0.1, 0.4])) =>
      u ** n / (K ** n + u ** n),
  'A*exp(-b*exp(-k*x))':
    (r) =>
    (u, [b, k] = r([2, 9], [4, 10])) =>
      exp(-b * exp(-k * u)),
  'A*(1 - exp(-(x/s)^k))':
    (r) =>
    (u, [s, k] = r([0.2, 0.5], [1, 4])) =>
      1 - exp(-((u / s) ** k)),
  'a*tanh(k*(x - m)) + c':
    (r) =>
    (u, [k, m] = r([4, 12], [0.3, 0.7])) =>
      tanh(k * (u - m)),
  'a*atan((x - m)/w) + c':
    (r) =>
    (u, [w, m] = r([0.05, 0.2], [0.3, 0.7])) =>
      atan((u - m) / w),
  'a*x^b*exp(-c*x)':
    (r) =>
    (u, [b, c] = r([1, 3], [5, 12])) =>
      u ** b * exp(-c * u),
  '(a + b*x)/(1 + c*x + d*x^2)':
    (r) =>
    (u, [c, d] = r([-3, 1], [6, 20])) =>
      (1 + 4 * u) / (1 + c * u + d * u * u),
  'a*abs(x - m) + c':
    (r) =>
    (u, [m] = r([0.2, 0.8])) =>
      abs(u - m),
};

export const formulaKinds = Object.keys(kinds);

/** A problem, with the error that its true parameters leave. */
export function formulaSample(formula, seed) {
  const random = randomSource(seed);
  const between = (low, high) => low + (high - low) * random.uniform();
  let drawn;
  const curve = kinds[formula]((...ranges) => (drawn ??= ranges.map((range) => between(...range))));
  const n = Math.round(60 * 25 ** (random.uniform() ** 2));
  const isEven = random.uniform() < 0.5;
  const u = Array.from({ length: n }, (_, row) => (isEven ? row / (n - 1) : random.uniform()));
  // A base is raised to x itself, so its x cannot be of any size.
  const xUnit = 10 ** (formula.includes('^x') ? between(-1, 3) : between(-8, 8));
  const yUnit = 10 ** between(-8, 8);
  const truth = u.map((value) => yUnit * curve(value));
  const noise = (Math.max(...truth) - Math.min(...truth)) * 10 ** between(-5, -1.7);
  const errors = u.map(() => noise * random.normal());
  return {
    x: u.map((value) => value * xUnit),
    y: truth.map((value, row) => value + errors[row]),
    trueSse: errors.reduce((sum, error) => sum + error * error, 0),
  };
}
