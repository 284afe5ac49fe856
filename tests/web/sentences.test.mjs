import { describe, expect, test } from 'vitest';
import { catalogues } from '../../web/i18n';
import { defaults, trueCurves } from '../../web/settings';
import { simulatorOf } from '../../web/state/simulation';
import { leadOf as degreesLead, remarksOn } from '../../web/views/compare/degrees/sentences';
import { leadOf as correlationLead } from '../../web/views/correlation/lead';
import { leadOf as variationLead } from '../../web/views/variation/lead';
import { endsInView, equationOf } from '../../web/views/variation/line-ends';
import { csv, engine, resultFor } from './support.mjs';

const { en, ja } = catalogues;

function sample(curve, seed, n = 15, noise = 4, { column, training, test } = en.degrees.sampleLabels) {
  const { x, y } = engine.simulate({ curve, n: n + 30, noise, seed });
  const rows = [...x.keys()];
  return csv(
    `x,y,${column},group`,
    [...x],
    [...y],
    rows.map((row) => (row < n ? training : test)),
    rows.map((row) => 'ab'[row % 2]),
  );
}

const states = [
  {},
  { weights: '1/x' },
  { folds: 5 },
  { split: 'none' },
  { split: 'random' },
  { intercept: false },
  { groups: 'group' },
];

/** Seeded samples of every curve: small, usual, noisy and exact, in each state of the page. */
async function* results(settings, seeds = 8) {
  for (let seed = 1; seed <= seeds; seed++)
    for (const curve of trueCurves)
      for (const [n, noise] of [
        [7, 4],
        [15, 4],
        [30, 40],
        [12, 0],
      ])
        for (const state of states) {
          const result = await resultFor({ data: sample(curve, seed, n, noise), ...state, ...settings });
          if (!result.problem) yield result;
        }
}

const numbersIn = (text) =>
  (text.match(/−?\d+(\.\d+)?(×10[⁻⁰¹²³⁴-⁹]+)?/g) ?? []).map((printed) =>
    Number(printed.replace('×10', 'e').normalize('NFKC').replaceAll('−', '-')),
  );
const broken = /NaN|null|undefined[^.,]|Infinity|\{|(is|=|at|は) —/;

describe.each([
  [
    'en',
    en,
    {
      recommends: 'recommends that',
      none: 'No degree beats',
      few: 'too few',
      over: 'overfitting',
      under: 'underfitting',
      later: 'small fee',
      weighted: 'weighted',
      negative: 'negative',
      sliders: 'sliders',
    },
  ],
  [
    'ja',
    ja,
    {
      recommends: 'がおすすめ',
      none: 'どの次数も',
      few: '少なすぎ',
      over: '過学習',
      under: '学習不足',
      later: 'ペナルティ',
      weighted: '重み付き',
      negative: '負',
      sliders: 'スライダー',
    },
  ],
])('in %s', (_, t, words) => {
  test('what Degrees says is true of its table', async () => {
    const seen = new Set();
    for await (const result of results({ view: 'degrees', panels: [1] })) {
      const { degrees, bestDegree } = result.degrees.sweep;
      const best = degrees[bestDegree - 1];
      const n = result.scatter.counts.training;
      const sentences = [degreesLead(result, t), ...remarksOn(result, t)];
      const claims = {
        recommends: () => best.q2 > 0 && n >= 10 && degrees.every(({ q2 }) => q2 === null || q2 <= best.q2 + 1e-9),
        none: () => degrees.every(({ q2 }) => q2 < 5e-5),
        few: () => n < 10 || n < 2 * (bestDegree + 1),
        over: (row) =>
          row.degree > bestDegree &&
          (row.q2 < 0 || (row.testR2 < 0 && degrees.slice(0, row.degree).some(({ testR2 }) => testR2 > row.testR2))),
        under: (row) => row.degree < bestDegree && row.testR2 < 0 && best.testR2 > -5e-5,
        later: (row) => row.degree > bestDegree && row.adjustedR2 > best.adjustedR2,
      };
      for (const sentence of sentences) {
        expect(sentence).not.toMatch(broken);
        for (const [claim, isTrue] of Object.entries(claims)) {
          if (!sentence.includes(words[claim])) continue;
          seen.add(claim);
          expect(isTrue(degrees[numbersIn(sentence)[0] - 1]), sentence).toBe(true);
        }
      }
      const collapses = best?.testR2 > 0 && degrees.slice(bestDegree).some(({ testR2 }) => testR2 < -0.001);
      if (collapses) expect(sentences.join()).toContain(words.over);
    }
    expect(seen.size).toBe(6);
  });

  test('no degree is recommended for noise, or for seven points', async () => {
    const leadFor = async (y) =>
      degreesLead(
        await resultFor({
          view: 'degrees',
          data: csv(
            'x,y',
            y.map((_, row) => row + 1),
            y,
          ),
        }),
        t,
      );
    expect(await leadFor([5, 3, 6, 2, 7, 4, 5, 3, 6, 4])).toContain(words.none);
    expect(await leadFor([1, 4, 8, 17, 24, 37, 50])).toContain(words.few);
    expect(await leadFor([2, 2, 2, 2])).toBe(t.variation.constant);
  });

  test.each([{}, { degree: 3 }, { model: 'exponential' }, { model: 'predictions' }])(
    'what Variation and R² vs r² say of %o is true',
    async (model) => {
      let count = 0;
      for await (const result of results({ view: 'variation', ...model }, 2)) {
        count++;
        const { r2, sst } = result.scores.training;
        const lead = variationLead(result, t);
        expect(lead).not.toMatch(broken);
        expect(lead.includes(words.weighted), lead).toBe(result.selection.weighting !== 'none');
        expect(lead.includes(words.negative), lead).toBe(r2 < -5e-5);
        const [whole, first, second] = numbersIn(lead);
        expect(whole / sst).toBeCloseTo(1, 3);
        if (result.fit?.summary.isOrdinary) expect((first + second) / whole, lead).toBeCloseTo(1, 4);
        else if (r2 < -5e-5) expect(first).toBeGreaterThan(whole);

        const gap = correlationLead(result, { mustAgree: result.fit?.summary.isOrdinary, invitesSliders: false }, t);
        expect(gap).not.toMatch(broken);
        expect(gap).not.toContain(words.sliders);
        if (gap.includes(words.negative)) expect(result.scores.training.correlation).toBeLessThan(0);
        const numbers = numbersIn(gap);
        if (numbers.length < 4) continue;
        const [squared, determination, bias, scale] = numbers.slice(-4);
        if (determination > -1e5) expect(Math.abs(squared - bias - scale - determination), gap).toBeLessThan(5.0001e-5);
      }
      expect(count).toBeGreaterThan(100);
    },
  );

  test('your line ties with the fit where it is the fit', async () => {
    // By hand: the line is y = 1 + 0.5x, and leaves 1.5.
    const result = await resultFor({ data: 'x,y\n1,1\n2,3\n3,2', view: 'variation', yourLine: [1, 1.5, 3, 2.5] });
    expect(variationLead(result, t)).toBe(t.variation.yoursTied({ yours: '1.5' }));
  });

  test.each(trueCurves)('the first sample of a %s shows the lesson', async (trueCurve) => {
    const data = sample(trueCurve, simulatorOf(defaults).sampleSeed, 15, 4, t.degrees.sampleLabels);
    const result = await resultFor({ data, view: 'degrees', trueCurve });
    expect(result.degrees.sweep.bestDegree).toBe({ line: 1, quadratic: 2, cubic: 3, sine: 5 }[trueCurve]);
    expect(degreesLead(result, t)).toContain(words.recommends);
    expect(remarksOn(result, t)).toContain(t.degrees.truths[trueCurve]);
    expect(remarksOn(result, t).join()).toContain(words.over);
  });
});

test('a simulation fits its own points only, however the rows are split', async () => {
  const countsFor = async (split) =>
    (await resultFor({ data: sample('sine', 1), trueCurve: 'sine', split })).scatter.counts;
  expect(await countsFor(null)).toMatchObject({ training: 15, test: 30 });
  expect(await countsFor('random')).toMatchObject({ training: 11, test: 4 });
  expect(await countsFor('none')).toMatchObject({ training: 15, test: 0 });
});

test('the true curve goes when x and y are swapped', async () => {
  const result = await resultFor({ data: sample('line', 1), trueCurve: 'line', view: 'degrees', x: ['y'], y: 'x' });
  expect(result.degrees.truth).toBeNull();
  expect(remarksOn(result, en).join()).not.toContain('true degree');
});

test('your line keeps its handles on the chart, and gives its equation', () => {
  const frame = { x: { min: 0, max: 10 }, y: { min: 0, max: 20 } };
  const inView = [1, 1, 9, 17];
  expect(endsInView(inView, frame, 7)).toBe(inView);
  expect(endsInView([100, 100, 200, 200], frame, 7)).toEqual([1.5, 1.5, 8.5, 8.5]);
  expect(endsInView([1, 300, 9, 300], frame, 7)).toEqual([1.5, 7, 8.5, 7]);
  expect(equationOf(inView, frame, en)).toBe('Your line is y = 2x − 1.');
});

test('the sample standard deviation divides by n − 1, and one row has none', () => {
  // R: sd(c(1, 3, 5)) and sd(c(1, 2, 3)).
  const { sampleSdY, sampleSdPredicted } = engine.score({ observed: [1, 3, 5], predicted: [1, 2, 3] });
  expect(sampleSdY).toBeCloseTo(2, 13);
  expect(sampleSdPredicted).toBeCloseTo(1, 13);
  expect(engine.score({ observed: [1], predicted: [2] }).sampleSdY).toBeNull();
});
