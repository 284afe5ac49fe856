import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomSource } from '../random.mjs';
import { engine, expectDigits, polynomial } from './support.mjs';

/** Values on a grid of 1/64, so that shifting them by a whole number is exact. */
const grid = fc.integer({ min: -6400, max: 6400 }).map((value) => value / 64);
const rows = fc.uniqueArray(fc.record({ x: grid, y: grid, weight: fc.integer({ min: 1, max: 4 }) }), {
  selector: ({ x }) => x,
  minLength: 8,
  maxLength: 60,
});
const tables = rows.filter((items) => new Set(items.map(({ y }) => y)).size > 3);
const models = fc.integer({ min: 1, max: 5 }).map((degree) => polynomial(degree));

const columnsOf = (items) => ({
  x: items.map(({ x }) => x),
  y: items.map(({ y }) => y),
  weights: items.map(({ weight }) => weight),
});

const holds = (name, ...parts) => test(name, () => fc.assert(fc.property(...parts), { seed: 8, numRuns: 150 }));

const shifts = fc.integer({ min: -2e9, max: 2e9 });
const scales = fc.constantFrom(-3, 1e-9, 0.1, 7e11);

holds('shifting x and y leaves R² alone', tables, models, shifts, shifts, (items, model, dx, dy) => {
  const shifted = items.map((row) => ({ ...row, x: row.x + dx, y: row.y + dy }));
  expect(engine.fit({ ...columnsOf(shifted), model }).r2).toBeCloseTo(
    engine.fit({ ...columnsOf(items), model }).r2,
    14,
  );
});

holds('scaling x, y and the weights leaves R² alone', tables, models, scales, scales, (items, model, sx, sy) => {
  const scaled = items.map(({ x, y, weight }) => ({ x: x * sx, y: y * sy, weight: weight * Math.abs(sx) }));
  expect(engine.fit({ ...columnsOf(scaled), model }).r2).toBeCloseTo(engine.fit({ ...columnsOf(items), model }).r2, 10);
});

holds('reordering the rows leaves the fit alone', tables, models, fc.nat(), (items, model, seed) => {
  const random = randomSource(seed);
  const shuffled = items.map((row) => ({ ...row, key: random.uniform() })).sort((a, b) => a.key - b.key);
  const { coefficients, r2 } = engine.fit({ ...columnsOf(items), model });
  expectDigits(engine.fit({ ...columnsOf(shuffled), model }), { coefficients, r2 }, 13);
});

holds('R² never falls with degree, and a sweep equals separate fits', tables, fc.boolean(), (items, intercept) => {
  let previous = Number.NEGATIVE_INFINITY;
  for (const { degree, r2, adjustedR2, q2 } of engine.sweep({ ...columnsOf(items), maxDegree: 5, intercept }).degrees) {
    expect(r2).toBeGreaterThanOrEqual(previous);
    previous = r2;
    expectDigits(
      engine.diagnose({ ...columnsOf(items), model: polynomial(degree, intercept) }),
      { r2, adjustedR2, q2 },
      9,
    );
  }
});

holds('with an intercept, SST = SSR + SSE and R² = r²', tables, models, (items, model) => {
  const { x, y, weights } = columnsOf(items);
  const { fitted, r2, sst, ssr, sse } = engine.diagnose({ x, y, weights, model });
  const scored = engine.score({ observed: y, predicted: fitted, weights });
  expectDigits(scored, { sst, ssr, sse }, 10);
  expect(scored.ssr + scored.sse).toBeCloseTo(scored.sst, 7);
  expect(scored.squaredCorrelation).toBeCloseTo(r2, 12);
});

holds('any predictions split as R² = r² − bias − scale, and SST = SSR + SSE + remainder', tables, (items) => {
  const { x, y, weights } = columnsOf(items);
  const score = engine.score({ observed: y, predicted: x, weights });
  expectDigits(score.squaredCorrelation - score.biasLoss - score.scaleLoss, score.r2, 10);
  expectDigits(score.ssr + score.sse + score.remainder, score.sst, 10);
});

holds('the shortcut for PRESS equals real refits', tables, models, (items, model) => {
  const errors = items.map((row) => {
    const others = columnsOf(items.filter((other) => other !== row));
    return row.weight * (row.y - engine.predict({ ...others, model, at: [row.x] }).fitted[0]) ** 2;
  });
  const press = errors.reduce((sum, error) => sum + error);
  expectDigits(engine.diagnose({ ...columnsOf(items), model }).press, press, 10);
});

holds('whole weights give the fit of repeated rows', tables, models, (items, model) => {
  const { x, y } = columnsOf(items.flatMap((row) => Array(row.weight).fill(row)));
  const { coefficients, r2, rmse, mae, kvalseth } = engine.diagnose({ x, y, model });
  const weighted = engine.diagnose({ ...columnsOf(items), model });
  expectDigits(weighted, { coefficients, r2, rmse, mae }, 13);
  for (const [i, value] of kvalseth.entries()) expect(weighted.kvalseth[i]).toBeCloseTo(value, 10);
});
