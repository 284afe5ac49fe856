import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine, expectDigits, line, polynomial, undefinedFor } from './support.mjs';

const patternOf = (request) => engine.withRegression({ model: line, ...request }, (fit) => fit.pattern());
const series = (n, value) => Array.from({ length: n }, (_, i) => value(i));
const isAlarm = ({ patternPValue }) => patternPValue !== null && patternPValue < 0.01;

/** Ways to place n points between 0.5 and 10.5. */
const layouts = {
  even: (n) => series(n, (i) => 0.5 + (10 * i) / (n - 1)),
  random: (n, seed) => Array.from(engine.simulate({ curve: 'line', n, noise: 0, seed: -seed }).x, (x) => x + 0.5),
  geometric: (n) => series(n, (i) => 0.5 * 21 ** (i / (n - 1))),
  repeated: (n) => series(n, (i) => 0.5 + 2.5 * (i % 5)),
};

/** The share of seeded samples that raise an alarm. With weights, the noise grows with x. */
function alarmRate({ truth, noise, model, weights }, layout, n, samples) {
  const alarms = series(samples, (sample) => {
    const seed = 1 + sample + 1000 * n;
    const x = layouts[layout](n, seed);
    const errors = engine.normalNoise({ n, seed });
    const y = x.map((at, i) => truth(at) + noise * errors[i] * (weights ? at / 5 : 1));
    return isAlarm(patternOf({ x, y, model, weights }));
  });
  return alarms.filter(Boolean).length / samples;
}

const straight = (x) => 5 + 3 * x;
const parabola = (x) => 5 + (x - 4) ** 2;
const saturating = (x) => (40 * x) / (2 + x);
const growing = (x) => 3 * Math.exp(0.3 * x);
const wave = (x) => 20 + 14 * Math.sin((x * Math.PI) / 4);
const saturation = { kind: 'saturation' };
const exponential = { kind: 'exponential' };

describe.each(Object.keys(layouts))('on 10 to 50 %s x', (layout) => {
  test.each([
    ['a line', { truth: straight, noise: 2, model: line }],
    ['a weighted line', { truth: straight, noise: 2, model: line, weights: '1/x2' }],
    ['a quadratic', { truth: parabola, noise: 2, model: polynomial(2) }],
    ['an exponential', { truth: growing, noise: 1, model: exponential }],
    ['a weighted saturation curve', { truth: saturating, noise: 0.5, model: saturation, weights: '1/x2' }],
  ])('%s that is right seldom raises an alarm', (_, problem) => {
    for (const n of [10, 20, 50]) expect(alarmRate(problem, layout, n, 400), `n = ${n}`).toBeLessThanOrEqual(0.03);
  });

  test.each([
    ['a line through a parabola', { truth: parabola, noise: 1.5, model: line }],
    ['a line through growth', { truth: growing, noise: 1, model: line }],
    ['a weighted line through saturation', { truth: saturating, noise: 0.5, model: line, weights: '1/x2' }],
    ['a line through a wave', { truth: wave, noise: 1, model: line }],
    ['a quadratic through a wave', { truth: wave, noise: 0.5, model: polynomial(2) }],
    ['an exponential through saturation', { truth: saturating, noise: 0.5, model: exponential }],
  ])('%s nearly always does', (_, problem) => {
    for (const n of [10, 20, 50]) expect(alarmRate(problem, layout, n, 200), `n = ${n}`).toBeGreaterThanOrEqual(0.9);
  });
});

test("with replicates it is R's test of lack of fit", () => {
  const { kinetics } = JSON.parse(readFileSync(new URL('r/lab.json', import.meta.url), 'utf8'));
  const found = engine.diagnose({ x: kinetics.dose, y: kinetics.rate, weights: '1/x', model: { kind: 'logarithmic' } });
  expectDigits(found, { patternPValue: kinetics.lackOfFit, isLackOfFit: true }, 9);
});

test.each([
  ['exact', (y) => y],
  ['rounded to whole numbers', Math.round],
  ['rounded to 2 decimals', (y) => Number(y.toFixed(2))],
  ['rounded to 3 digits', (y) => Number(y.toPrecision(3))],
  ['rounded to 15 digits', (y) => Number(y.toPrecision(15))],
])('data that is %s raises no alarm', (_, round) => {
  for (const layout of Object.values(layouts)) {
    for (const n of [10, 50, 5000]) {
      const x = layout(n, 1);
      const alarmFor = (truth, model) => isAlarm(patternOf({ x, y: x.map((at) => round(truth(at))), model }));
      for (const slope of [0.3, 1.02, 4.9003, 1234.5]) expect(alarmFor((at) => slope * at, line)).toBe(false);
      expect(alarmFor(growing, exponential)).toBe(false);
      expect(alarmFor(growing, { ...exponential, method: 'log' })).toBe(false);
      expect(alarmFor(saturating, saturation)).toBe(false);
    }
  }
});

test('a bend shows among doses that span decades', () => {
  const x = series(10, (i) => 3 ** i);
  const noise = engine.normalNoise({ n: 10, seed: 1 });
  expect(isAlarm(patternOf({ x, y: x.map((at, i) => 8 * Math.log(at) + noise[i]) }))).toBe(true);
});

test('whole numbers on the wrong curve do', () => {
  const x = series(10, (i) => i + 1);
  const found = patternOf({ x, y: x.map((at) => at * at) });
  expect(found.patternPValue).toBeLessThan(1e-6);
  expect(found.bendShare).toBeGreaterThan(0.99);
});

test('rows that are pasted twice are no new evidence', () => {
  const { x, y } = engine.simulate({ curve: 'line', n: 10, noise: 3, seed: 1 });
  expectDigits(patternOf({ x: [...x, ...x], y: [...y, ...y] }), patternOf({ x, y }), 9);
});

test('in a huge table, the share of the errors tells a slight bend from a plain one', () => {
  const noise = engine.normalNoise({ n: 200_000, seed: 1 });
  const x = noise.map((_, i) => i / 100_000 - 1);
  // x² has a variance of 4/45.
  const shareWith = (size) =>
    patternOf({ x, y: x.map((at, i) => at + size * Math.sqrt(45 / 4) * at * at + noise[i]) }).bendShare;
  expect(shareWith(0.1)).toBeLessThan(0.03);
  expect(shareWith(1)).toBeCloseTo(0.5, 1);
});

test('with several predictors it looks along the fitted values', () => {
  const [a, b, noise] = [1, 2, 3].map((seed) => engine.normalNoise({ n: 40, seed }));
  const alarmFor = (curve) =>
    isAlarm(
      patternOf({ x: [a, b], y: a.map((_, i) => curve(a[i] + b[i]) + 0.2 * noise[i]), model: { kind: 'multiple' } }),
    );
  expect([alarmFor(straight), alarmFor(Math.exp)]).toEqual([false, true]);
});

test('too few points, or too few distinct x, leave nothing to test', () => {
  for (const x of [
    [1, 2, 3, 4],
    [1, 1, 2, 2],
  ]) {
    expect(undefinedFor(patternOf({ x, y: [1.1, 5.3, 2.7, 9.2] }), 'too_few_rows')).toContain('patternPValue');
  }
});
