import { expect, test } from 'vitest';
import { engine } from './support.mjs';

test('every row is scored, against the means and deviations of the training rows', () => {
  const rows = engine.scoreRows({ observed: [1, 3, 6, null], predicted: [0, 4, 2, 8], roles: [0, 0, 1, 0] });
  expect([...rows.residuals]).toEqual([1, -1, 4, Number.NaN]);
  expect([...rows.zObserved]).toEqual([-1, 1, 4, Number.NaN]);
  expect([...rows.zPredicted]).toEqual([-1, 1, 0, 3]);
});

test('without training rows there are residuals, but no z-scores', () => {
  const rows = engine.scoreRows({ observed: [5], predicted: [3], roles: [1] });
  expect([...rows.residuals, ...rows.zObserved]).toEqual([2, Number.NaN]);
});
