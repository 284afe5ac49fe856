import { describe, expect, test } from 'vitest';
import { ModelTrials } from '../../web/analysis/models';
import { plainResult } from '../../web/embed/plain-result';
import { score as shownAs } from '../../web/format/numbers';
import { catalogues } from '../../web/i18n';
import { defaults } from '../../web/settings';
import { tabsOf } from '../../web/settings/tabs';
import { findingOf, rowsOf } from '../../web/views/compare/models/sentences';
import { leadOf, noiseOf, remarksOn } from '../../web/views/compare/predictors/sentences';
import { rivalRows, rivalsFinding } from '../../web/views/compare/rivals';
import { csv, engine, resultFor } from './support.mjs';

const noise = (n, seed) => [...engine.normalNoise({ n, seed })];
const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const saturating = (n, seed, scatter = 0.5) =>
  csv(
    'x,y',
    upTo(n),
    noise(n, seed).map((z, index) => (10 * (index + 1)) / (n / 4 + index + 1) + 2 + scatter * z),
  );
const modelsFor = (settings) => resultFor({ view: 'models', ...settings });
const namesIn = (result) => rowsOf(result.models.trials, catalogues.en).map(({ name }) => name);

test.each([
  [defaults.views, ['fit', 'variation', 'compare', 'correlation', 'report']],
  [
    ['fit', 'degrees'],
    ['fit', 'degrees'],
  ],
  [
    ['models', 'report', 'degrees'],
    ['compare', 'report'],
  ],
])('the views %j have the tabs %j', (views, tabs) => expect(tabsOf(views)).toEqual(tabs));

describe('Models', () => {
  test('scores a line with and without an intercept as by hand', async () => {
    // SST = 6. The line leaves SSE = 2.4, and y = 1.2x leaves 6.8. K = 3, so AICc adds 24 to R's AIC.
    const { models } = plainResult(await modelsFor({ data: 'x,y\n1,2\n2,4\n3,5\n4,4\n5,5' }));
    const aic = 5 * Math.log((2 * Math.PI * 2.4) / 5) + 5 + 6;
    expect(models.slice(0, 2)).toMatchObject([
      { degree: 1, intercept: true, k: 2, r2: expect.closeTo(0.6, 12), aicc: expect.closeTo(aic + 24, 10) },
      { degree: 1, intercept: false, k: 1, r2: expect.closeTo(1 - 6.8 / 6, 12) },
    ]);
  });

  test.each([
    [200, {}, null],
    [201, {}, 10],
    [40, { folds: 5, weights: '1/x', exclude: ['3'], split: 'random' }, 5],
  ])('gives every model of %i rows with %j the same rows, weights and folds', async (n, settings, folds) => {
    const { models, fit } = await modelsFor({ data: saturating(n, 1), ...settings });
    const fits = models.trials.flatMap((trial) => trial.fit ?? []);
    expect(fits.length).toBeGreaterThan(8);
    expect(models.folds).toBe(folds);
    for (const { summary, validation } of fits)
      expect([summary.n, summary.sst, validation.folds]).toEqual([
        fit.summary.n,
        expect.closeTo(fit.summary.sst, 8),
        folds,
      ]);
  });

  test('lists each curve once, and then the reader’s formula and model', async () => {
    const data = saturating(20, 1);
    const usual = await modelsFor({ data });
    const scores = usual.models.trials.flatMap(({ fit }) => fit?.summary.r2.toFixed(9) ?? []);
    expect(new Set(scores).size).toBe(scores.length);
    const own = await modelsFor({ data, model: 'power', method: 'log', formula: 'a*sqrt(x) + b' });
    expect(namesIn(own)).toEqual([...namesIn(usual), 'Your formula', 'Power (line on logs)']);
  });

  test('drops no row to suit a model, and compares the others beside a refusal', async () => {
    const detail = plainResult(await modelsFor({ data: 'x,y\n0,1\n1,3\n2,4\n3,7\n4,8', model: 'logarithmic' }));
    const refusal = { code: 'non_positive_x', line: 2 };
    expect(detail.problem).toMatchObject(refusal);
    expect(detail.models.find(({ model }) => model === 'logarithmic')).toMatchObject({ r2: null, problem: refusal });
    expect(detail.models[0].r2).toBeCloseTo(32.4 / 33.2, 12);
  });

  test('compares pooled replicates on all their readings', async () => {
    const data = 'x,A,B\n1,2,3\n2,4,5\n3,5,7\n4,9,8\n5,10,12';
    const { models } = await modelsFor({ data, x: ['x'], y: 'A', moreY: ['B'], pool: true });
    expect(new Set(models.trials.flatMap(({ fit }) => fit?.summary.n ?? []))).toEqual(new Set([10]));
  });

  test('does not call growth a rise to a limit', async () => {
    const data = 'x,y\n1,1\n2,3.1\n3,6.9\n4,15.2\n5,31';
    expect(namesIn(await modelsFor({ data }))).not.toContain('Rise to a limit');
    expect(namesIn(await modelsFor({ data: saturating(20, 1) }))).toContain('Rise to a limit');
  });

  test('leaves out, for dates, the curves that depend on where 0 is', async () => {
    const days = upTo(9).map((day) => `2024-03-0${day}`);
    const names = namesIn(await modelsFor({ data: csv('day,y', days, [2, 3, 5, 6, 9, 11, 15, 18, 24]) }));
    expect(names).toEqual(expect.arrayContaining(['Line', 'Exponential']));
    expect(names.join()).not.toMatch(/origin|Power|Logarithmic/);
  });

  test('asks for one model at a time, and not again after one is adopted', async () => {
    const settings = { ...defaults, view: 'models', data: saturating(12, 1) };
    const asked = [];
    const trials = new ModelTrials((own) => asked.push(own) && resultFor({ ...own, view: 'fit' }));
    const parts = trials.addTo(await resultFor({ ...settings, view: 'fit' }), settings);
    for (const ready of [0, 1, 2]) {
      expect((await parts.next()).value.models.trials).toHaveLength(ready);
      expect(asked).toHaveLength(ready);
    }
    for await (const _ of parts);
    // The last request is for the mean, which has no row.
    const total = asked.length;
    const adopted = { ...settings, model: 'saturation', theme: 'dark' };
    const { value } = await trials.addTo(await resultFor({ ...adopted, view: 'fit' }), adopted).next();
    expect([value.models.trials.length, asked.length]).toEqual([total - 1, total]);
  });

  test('says what is true of its table', async () => {
    const kinds = new Set();
    for (const seed of upTo(45)) {
      const result = await modelsFor({
        data: saturating([5, 9, 25][seed % 3], seed, [0.2, 1, 8][Math.floor(seed / 3) % 3]),
      });
      for (const t of Object.values(catalogues)) {
        const rows = rowsOf(result.models.trials, t);
        const top = (field) => Math.max(...rows.flatMap((row) => row[field] ?? []));
        const calls = [];
        const watched = Object.entries(t.models).map(([kind, message]) => [
          kind,
          typeof message === 'string' ? message : (...models) => calls.push({ kind, models }) && message(...models),
        ]);
        const text = findingOf(result.models, { ...t, models: Object.fromEntries(watched) });
        const { kind, models } = calls.find(({ models }) => models[0].r2) ?? {};
        if (!kind) {
          for (const field of ['r2', 'q2']) expect(text).toContain(shownAs(top(field)));
          continue;
        }
        const [fits, predicts = fits] = models.map(({ name }) => rows.find((row) => row.name === name));
        kinds.add(kind);
        expect(fits.r2).toBeCloseTo(top('r2'), 3.7);
        expect(text).toContain(fits.name);
        expect(kind === 'noneBeatsMean').toBe(top('q2') <= 0);
        if (kind === 'noneBeatsMean') continue;
        expect(text).toContain(shownAs(top('q2')));
        expect(predicts.q2).toBeCloseTo(top('q2'), 3.7);
        expect(kind === 'agree').toBe(fits === predicts);
        expect(kind === 'unscored').toBe(fits.q2 === null);
        expect(kind === 'moreParameters').toBe(fits.q2 !== null && fits.k > predicts.k);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['moreParameters', 'unscored', 'noneBeatsMean']));
  }, 60_000);
});

describe('several columns of predictions', () => {
  // SST is 2 in each set. The tree's SSE is 0 and then 3; the other's 0.5 and 0.25.
  const data = [
    'set,size,observed,tree,predicted',
    'train,50,1,1,1.5',
    'train,70,2,2,2',
    'train,20,3,3,3.5',
    'train,20,9,,9',
    'test,40,1,2,1',
    'test,90,2,3,2.5',
    'test,30,3,2,3',
  ].join('\n');

  test('are scored on the rows that all of them have', async () => {
    const result = await modelsFor({ data });
    const near = (value) => expect.closeTo(value, 12);
    expect(plainResult(result).models).toMatchObject([
      { x: 'tree', n: 3, r2: near(1), test: { r2: near(-0.5) } },
      { x: 'predicted', n: 3, r2: near(0.75), test: { r2: near(0.875) } },
    ]);
    expect(result.rivals.unlikely).toEqual([1]);
    for (const t of Object.values(catalogues))
      expect(rivalsFinding(rivalRows(result, t), t)).toMatch(/tree.*1\.0000.*predicted.*0\.8750.*−0\.5000/);
  });
});

describe('Predictors', () => {
  const table = (n, seed, signal) => {
    const [a, b, rest] = [1, 2, 3].map((column) => noise(n, 10 * seed + column));
    return csv(
      'a,b,y',
      a,
      b,
      rest.map((z, row) => z + signal * (2 * a[row] + b[row])),
    );
  };
  const stepsFor = (settings) => resultFor({ view: 'predictors', model: 'multiple', ...settings });

  test('noise follows the seed, and leaves the table and the reader’s fit alone', async () => {
    const data = table(30, 1, 2);
    const [plain, noisy, again, other] = await Promise.all(
      [{ randomPredictors: 0 }, {}, {}, { seed: 2 }].map((change) =>
        stepsFor({ data, randomPredictors: 2, ...change }),
      ),
    );
    expect(
      plainResult(noisy)
        .steps.map(({ added }) => added)
        .sort(),
    ).toEqual(['@random1', '@random2', 'a', 'b']);
    expect([noisy.table, noisy.fit.summary]).toEqual([plain.table, plain.fit.summary]);
    expect(again.steps).toEqual(noisy.steps);
    expect(other.steps).not.toEqual(noisy.steps);
  });

  test('a predictor that repeats another is named, and the rest are added', async () => {
    const result = await stepsFor({ data: 'a,b,c,y\n1,2,5,3\n2,4,3,5\n3,6,8,6\n4,8,1,9\n5,10,7,10' });
    expect(plainResult(result).steps.map(({ added }) => added)).toEqual(['a', 'c']);
    expect(remarksOn(result, catalogues.en).join()).toMatch(/exactly: b\./);
  });

  test('says what is true of its table', async () => {
    const seen = new Set();
    for (const seed of upTo(150)) {
      const randomPredictors = 1 + (seed % 4);
      const result = await stepsFor({
        data: table([9, 20, 300][seed % 3], seed, seed % 5 ? 1 : 0),
        seed,
        randomPredictors,
      });
      const { steps } = plainResult(result);
      const at = steps.findIndex(({ added }) => added === `@random${randomPredictors}`);
      const top = Math.max(...steps.map(({ q2 }) => q2));
      const best = steps.findIndex(({ q2 }) => q2 === top);
      const rose = (field) => at > 0 && steps[at][field] > steps[at - 1][field];
      const isLucky = rose('adjustedR2') || rose('q2');
      seen.add(at === 0 ? 'first' : isLucky);
      expect(at === 0 || rose('r2')).toBe(true);
      for (const t of Object.values(catalogues)) {
        const [lead, said] = [leadOf(result, t), noiseOf(result, t)];
        for (const value of [steps[0].r2, steps.at(-1).r2, top]) expect(lead).toContain(shownAs(value));
        expect(/mean of y|平均/.test(lead)).toBe(top < 0.00005);
        expect(said.includes(t.predictors.luck)).toBe(isLucky);
        expect(said.includes(t.predictors.onlyR2)).toBe(at > 0 && !isLucky);
        expect(said.match(/rises|に上がります/g)?.length ?? 0).toBe(['r2', 'adjustedR2', 'q2'].filter(rose).length);
        expect(/noise|ノイズ/.test(remarksOn(result, t).join())).toBe(
          steps.slice(0, best + 1).some(({ added }) => added.startsWith('@')),
        );
      }
    }
    expect(seen.size).toBe(3);
  }, 60_000);
});
