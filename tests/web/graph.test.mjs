import { expect, test } from 'vitest';
import { drawable, stretches } from '../../web/charts/curves';
import { holdingBars } from '../../web/charts/error-bars';
import { seriesStyle } from '../../web/charts/series-styles';
import { catalogues } from '../../web/i18n';
import { axisFaults, offChartNotes, withinLimits } from '../../web/views/parts/axes';
import { captionOf } from '../../web/views/parts/caption';
import { baseScatter } from '../../web/views/parts/scatter';
import { resultFor } from './support.mjs';

const t = catalogues.en;
// By hand: y = 0.9x − 0.1 and s² = 3.1/3, so the slope's error is √(s²/10) and the intercept's √(17.1 s²).
const data = 'x,y\n11,9\n12,12\n13,11\n14,13\n15,13';

async function graph(settings) {
  const result = await resultFor({ data, ...settings });
  const { frame, series } = baseScatter(result, t, null);
  const spec = { ...frame, series };
  return { result, spec, notes: [...offChartNotes(spec, result, t), ...axisFaults(spec, result, t)].join(' ') };
}

test('with zero included, the curve reaches its intercept, dashed, and the y axis holds it', async () => {
  const { spec, result } = await graph({ xZero: true });
  const curve = withinLimits(spec, result).series.find(({ kind }) => kind === 'line');
  expect(spec.x.min).toBe(0);
  expect(curve.marks[0].x).toBe(0);
  expect(curve.marks[0].y).toBeCloseTo(11.6 - 13 * 0.9, 10);
  expect(curve.marks.at(-1).x).toBeGreaterThan(spec.x.max);
  expect(curve.solid).toEqual({ min: 11, max: 15 });
  expect(spec.y.min).toBeLessThan(-0.1);
});

test('points off the chart are named, and stay in the fit', async () => {
  const { notes, result } = await graph({ xMin: 12.5 });
  expect(notes).toContain('2 points (lines 2–3) are off the chart');
  expect(result.fit.summary.n).toBe(5);
  const onLogs = await graph({ data: 'x,y\n1,0\n2,3\n3,9', logY: true });
  expect(onLogs.notes).toContain('1 point (line 2) is off the chart, as a log axis');
});

test.each([
  [{ xMin: 5, xMax: 5 }, 'the minimum must be below'],
  [{ yMin: -1e308, yMax: 1e308 }, 'are not used'],
  [{ logY: true, yMin: 0 }, 'a limit of 0 or less'],
  [{ data: 'x,y\n1,-1\n2,-3\n3,-4', logY: true }, 'stays linear'],
  [{ xMin: 100 }, '5 points'],
  [{ yMax: -3 }, '5 points'],
])('%j leaves usable axes, and says what happened', async (settings, words) => {
  const { spec, notes } = await graph(settings);
  expect(notes).toContain(words);
  for (const { min, max } of [spec.x, spec.y]) expect(min < max && Number.isFinite(max - min)).toBe(true);
});

test('the lessons keep their own axes', async () => {
  const { spec } = await graph({ view: 'variation', xZero: true, logY: true });
  expect([spec.x.min > 10, spec.y.kind]).toEqual([true, 'number']);
});

test('the caption has the standard errors of the equation as it is printed', async () => {
  const { lines } = await captionOf(await resultFor({ data }), null, t);
  expect(lines[1]).toMatch(/^Intercept = −0\.1 ± 4\.2\s+Slope = 0\.90 ± 0\.32$/);
  // The same values over days that count from 0: the intercept's error is √(s² × (1/5 + 4/10)).
  const dated = await resultFor({ data: data.replace(/\n/g, '\n2024-01-') });
  const store = { client: { analyse: resultFor } };
  expect((await captionOf(dated, store, t)).lines[1]).toMatch(/b0 = 9\.80 ± 0\.79\s+b1 = 0\.90 ± 0\.32$/);
});

test('a curve is broken at a pole but not where it is only steep, and a band where it has no value', () => {
  const axis = { min: -1, max: 1 };
  const gaps = (ys) =>
    drawable(
      ys.map((y, x) => ({ x, y })),
      axis,
    ).filter(({ y }) => Number.isNaN(y)).length;
  expect([gaps([-2, -9, 9, 2]), gaps([-9, -3, 3, 9])]).toEqual([1, 0]);
  expect(stretches([1, 2, Number.NaN, 3], Number.isFinite)).toEqual([[1, 2], [3]]);
});

test('an axis holds error bars, but for an end that a log axis cannot place', () => {
  const series = [{ kind: 'points', marks: [{ x: 1, y: 2, yBar: { from: -3, to: 7 } }] }];
  const linear = holdingBars({ min: 1, max: 3 }, 'y', series);
  const log = holdingBars({ kind: 'log', min: 1, max: 3 }, 'y', series);
  expect([linear.min < -3, linear.max > 7, log.min, log.max > 7]).toEqual([true, true, 1, true]);
  expect(holdingBars({ min: 0, max: 2 }, 'x', series)).toEqual({ min: 0, max: 2 });
});

test('thirty series differ in colour or shape, and then the styles repeat', () => {
  const styles = Array.from({ length: 31 }, (_, index) => seriesStyle(index));
  expect(new Set(styles.map(({ tone, shape }) => tone + shape)).size).toBe(30);
  expect(styles[30]).toEqual(styles[0]);
});
