import { describe, expect, test } from 'vitest';
import { catalogues } from '../../web/i18n';
import * as degrees from '../../web/views/compare/degrees/sentences';
import { findingOf, rowsOf } from '../../web/views/compare/models/sentences';
import * as predictors from '../../web/views/compare/predictors/sentences';
import { rivalRows, rivalsFinding } from '../../web/views/compare/rivals';
import { scoreChart } from '../../web/views/compare/score-chart';
import { csv, engine, resultFor } from './support.mjs';

const growth = [2.1, 2.9, 4.4, 6.1, 9.3, 13, 19.5, 27, 41, 58, 86, 122];
const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const noise = (n, seed) => [...engine.normalNoise({ n, seed })];
const modelsOf = async (y) => (await resultFor({ view: 'models', data: csv('x,y', upTo(y.length), y) })).models;
const sets = (n, training) => upTo(n).map((row) => (row <= training ? 'train' : 'test'));
const luck = /luck|偶然/;

function simulated(curve, seed) {
  const { x, y } = engine.simulate({ curve, n: 45, noise: 4, seed });
  return resultFor({ view: 'degrees', data: csv('x,y,set', [...x], [...y], sets(45, 15)) });
}

describe.each(Object.entries(catalogues))('in %s', (_, t) => {
  test('a lead beyond the printed digits is a tie', async () => {
    expect(findingOf(await modelsOf(growth), t)).toMatch(/^[^.]*(tied|同じ値)[^.]*0\.9998/);
    const result = await resultFor({ view: 'models', data: 'observed,pred_a,pred_b\n1,1.1,1.10001\n2,2,2\n3,3,3' });
    expect(rivalsFinding(rivalRows(result, t), t)).toMatch(/tied|同じ値/);
  });

  test('a clear winner is named without doubts', async () => {
    const wave = noise(40, 1).map((z, row) => 5 * Math.sin(row / 2) + 0.02 * z + 20);
    const finding = findingOf(await modelsOf(wave), t);
    expect(finding).toContain(t.model.names.sine);
    expect(finding).not.toMatch(/too few|少なすぎ|mean|平均/);
  });

  test('noise and three points get no verdict', async () => {
    const models = await modelsOf([5, 3, 6, 2, 7, 4, 5, 3, 6, 4]);
    // SST = 22.5 and K = 2.
    expect(models.meanAicc).toBeCloseTo(10 * Math.log(2 * Math.PI * 2.25) + 10 + 4 + 12 / 7, 8);
    expect(findingOf(models, t)).toMatch(/42\.2.*(luck|偶然)/);
    expect(findingOf(await modelsOf([1, 3, 4]), t)).toContain(t.models.tooFew(3));
    const findings = [];
    for (const seed of upTo(20)) findings.push(findingOf(await modelsOf(noise(10 + 2 * seed, seed)), t));
    // Now and then noise does look like a wave, by every score.
    const undoubted = findings.filter((finding) => !/luck|偶然|no Q² is above|0 を超えるモデルはなく/.test(finding));
    expect(undoubted.length).toBeLessThanOrEqual(1);
  }, 60_000);

  test('a curve through nearly straight points is doubted where the line has the lower AICc', async () => {
    let doubted = 0;
    for (const seed of upTo(12)) {
      const models = await modelsOf(noise(10, seed).map((z, row) => 5 + 2 * row + 0.5 * z));
      const rows = rowsOf(models.trials, t);
      const [best] = rows.filter(({ q2 }) => q2 !== null).sort((a, b) => b.q2 - a.q2);
      if (best.k <= 2 || best.aicc < rows[0].aicc + 0.1) continue;
      doubted++;
      expect(findingOf(models, t)).toMatch(luck);
    }
    expect(doubted).toBeGreaterThan(0);
  }, 60_000);

  test('Models heeds the test rows', async () => {
    const data = csv('x,y,set', [...upTo(12), 20, 21, 22], [...growth, 130, 135, 133], sets(15, 12));
    const { models } = await resultFor({ view: 'models', data });
    expect(findingOf(models, t)).toMatch(/(test R² of|テスト R² は) −/);
  });

  test.each(['North', 'A'])('Predictors names the steps with no Q², and the one-row level %s', async (level) => {
    const levels = upTo(12).map((row) => (row === 5 ? level : ['north', 'south'][row % 2]));
    const y = noise(12, 1).map((z, row) => 3 * row + z);
    const data = csv('area,district,y', upTo(12), levels, y);
    const leadWith = async (x) =>
      predictors.leadOf(await resultFor({ view: 'predictors', model: 'multiple', data, x, y: 'y' }), t);
    const lead = await leadWith(['area', 'district']);
    expect(lead).toContain(t.sentences(t.predictors.unscored(['2']), t.predictors.lone('district', [level])));
    expect(lead).not.toMatch(/highest|最大/);
    expect(await leadWith(['district'])).toContain(t.predictors.noQ2);
  });

  test('Degrees says what the points are too few for, and where the collapse begins', async () => {
    expect(degrees.leadOf(await simulated('cubic', 22), t)).toMatch(/9 (parameters|個のパラメータ)/);
    expect(degrees.remarksOn(await simulated('cubic', 21), t).join()).toMatch(/6\D+R?²?\D*−1\.18/);
    expect(degrees.remarksOn(await simulated('sine', 12), t).join()).toMatch(/8.*Q².*−59/);
  });
});

test('a constant and a poor column of predictions are offered, and then compared', async () => {
  // SST = 2. The mean leaves SSE = 2, and knn leaves 8.
  const settings = { view: 'models', data: 'actual,predicted,knn,baseline\n1,1.5,3,2\n2,2,2,2\n3,3,1,2' };
  expect((await resultFor(settings)).rivals.unlikely).toEqual([2, 3]);
  const { columns } = (await resultFor({ ...settings, compareAll: true })).rivals;
  expect(columns.map(({ training }) => training.r2)).toEqual([0.875, -3, 0].map((r2) => expect.closeTo(r2, 12)));
});

test('the score chart holds every model that beats the mean, and keeps its edge marks below 0', async () => {
  const { en } = catalogues;
  const rows = rowsOf((await modelsOf(growth)).trials, en);
  const { y } = scoreChart(rows, { across: '', current: 1, isJoined: false }, en);
  expect(y.min).toBeLessThan(Math.min(...rows.map(({ r2 }) => r2)));

  const chart = scoreChart((await simulated('sine', 15)).degrees.sweep.degrees, { across: '', current: 1 }, en);
  const edge = chart.series.filter(({ shape }) => shape === 'down').flatMap(({ marks }) => marks.map((mark) => mark.y));
  expect(Math.max(...edge)).toBeLessThan(-0.15 * (chart.y.max - chart.y.min));
});
