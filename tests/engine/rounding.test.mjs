import { expect, test } from 'vitest';
import { engine, line } from './support.mjs';

const x = [0.1, 0.2, 0.3, 0.4, 0.5];

test('a fit is exact when its errors are only rounding', () => {
  expect(engine.fit({ x, y: [1.3, 1.6, 1.9, 2.2, 2.5], model: line })).toMatchObject({ isExact: true, addsUp: true });
  expect(engine.fit({ x, y: [1.3, 1.6, 1.9, 2.2, 2.5000000001], model: line }).isExact).toBe(false);
  expect(engine.score({ observed: [0.3, 0.6], predicted: [0.1 + 0.2, 0.6] }).isExact).toBe(true);
});

test('rounding that shows in R² is not exact', () => {
  const result = engine.fit({ x, y: [0, 2, 2, 4, 8].map((step) => 1e16 + step), model: line });
  expect(result.r2).toBeLessThan(0.95);
  expect(result.isExact).toBe(false);
});

test('a line through symmetric data is flat', () => {
  expect(engine.fit({ x, y: [1, 2, 3, 2, 1], model: line })).toMatchObject({ isFlat: true, isExact: false });
});

test('the sums of biased predictions do not add up', () => {
  const result = engine.score({ observed: [1, 2, 3], predicted: [2, 3, 4] });
  expect(result.addsUp).toBe(false);
  expect(result.ssrOverSst).toBeCloseTo(2.5, 14);
});
