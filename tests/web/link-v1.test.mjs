import { expect, test } from 'vitest';
import { Role } from '../../web/engine';
import { readLink } from '../../web/settings/link';
import { datedGroupLink, markedHeaderLink, packedLink, plainLink, seededLink } from '../version-1.mjs';
import { resultFor } from './support.mjs';

function open(link) {
  const { settings, problem } = readLink(link);
  expect(problem).toBeUndefined();
  return resultFor(settings);
}

test('a plain link of version 1 gives its fit', async () => {
  const { summary } = (await open(plainLink)).fit;
  expect(summary.r2).toBeCloseTo(0.6, 13);
  expect(summary.coefficients).toEqual([expect.closeTo(2.2, 13), expect.closeTo(0.6, 13)]);
});

test('a packed link of version 1 gives its fit and its author’s options', async () => {
  const { fit, settings } = await open(packedLink);
  expect(fit.summary.r2).toBeCloseTo(1 - (0.3 - 1 / 14) / 176.3, 13);
  expect(settings).toMatchObject({ title: '落下 <1>', lang: 'ja', compact: true, controls: ['degree'] });
});

test.each([
  ['names that have since moved', markedHeaderLink, 2],
  ['a group whose label has since become a date', datedGroupLink, 3],
])('a link of version 1 keeps %s', async (_, link, slope) => {
  expect((await open(link)).fit.summary.coefficients).toEqual([expect.closeTo(0, 12), expect.closeTo(slope, 12)]);
});

// Any draw would be right; these are the ones that version 1 made, and they must not change.
test('a seed of version 1 holds out the same rows and makes the same folds', async () => {
  const { scatter, fit } = await open(seededLink);
  expect(scatter.points.filter(({ role }) => role === Role.test).map(({ x }) => x)).toEqual([6, 9, 10]);
  expect(fit.validation.q2).toBeCloseTo(0.70835777, 7);
});
