// The reference values are R's: nls, lm and anova on the same rows.
import { describe, expect, test } from 'vitest';
import { analyseForReader } from '../../web/analysis/for-reader';
import { findReplicates } from '../../web/analysis/names';
import { revise } from '../../web/analysis/revision';
import { Source } from '../../web/analysis/source';
import { plainResult } from '../../web/embed/plain-result';
import { catalogues } from '../../web/i18n';
import { defaults } from '../../web/settings';
import { exampleSettings } from '../../web/state/examples';
import { replicateOffer } from '../../web/views/replicate-offer';
import { captionOfSeries } from '../../web/views/series/text';
import { csvFor, engine, resultFor } from './support.mjs';

const shown = async (settings) => plainResult(await resultFor(settings));
const near = (...values) => values.map((value) => expect.closeTo(value, 4 - Math.ceil(Math.log10(Math.abs(value)))));

const data = 'x,Rep 1,Rep 2,Rep 3\n1,2.1,1.9,2.4\n2,3.9,,4.4\n3,6.2,5.8,6.1\n4,8.1,7.7,8.6';
const several = { data, x: ['x'], y: 'Rep 1', moreY: ['Rep 2', 'Rep 3'] };
const pooled = { ...several, pool: true };

describe('series', () => {
  test('the enzyme example has R’s two curves and F test, and its picture says so', async () => {
    const result = await resultFor(exampleSettings.puromycin);
    const { series, comparison } = plainResult(result);
    expect(series).toMatchObject([
      {
        label: 'treated',
        n: 12,
        coefficients: near(212.6837, 0.06412128),
        standardErrors: near(6.947155, 0.008280949),
      },
      {
        label: 'untreated',
        n: 11,
        coefficients: near(160.28, 0.04770818),
        standardErrors: near(6.480246, 0.007781876),
      },
    ]);
    expect([comparison.fStatistic, comparison.pValue]).toEqual(near(24.13767, 6.074748e-6));
    const { lines, notes } = captionOfSeries(result, catalogues.en);
    expect(lines.slice(2).join(' ')).toMatch(/^untreated: .*160\.3 ± 6\.5.*n = 11$/);
    expect(notes.at(-1)).toContain('F(2, 19) = 24.14');
  });

  test('what an author hides is hidden in every series', async () => {
    const settings = { ...defaults, ...exampleSettings.puromycin, hide: ['curve', 'r2'] };
    const analysis = analyseForReader(engine, await new Source(engine, settings.data).read(settings), settings);
    expect(analysis.series.map(({ scatter }) => scatter.points.length)).toEqual([12, 11]);
    expect(JSON.stringify(analysis)).not.toMatch(/160\.28|0\.9355|24\.137/);
  });

  test('y columns are series, and any of them can be on show', async () => {
    const result = await shown({ ...several, shownY: 'Rep 2' });
    expect(result).toMatchObject({ y: 'Rep 2', n: 3, coefficients: near(-0.02857143, 1.935714) });
    expect(result.series.map(({ label, n }) => [label, n])).toEqual([
      ['Rep 1', 4],
      ['Rep 2', 3],
      ['Rep 3', 4],
    ]);
    expect([result.comparison.fStatistic, result.comparison.pValue]).toEqual(near(4.504374, 0.06503116));
  });

  test('one that cannot be fitted names its line, and the others are still compared', async () => {
    const rows = ['a,1,2', 'b,1,3', 'c,1,1', 'a,2,3', 'b,0,4', 'c,2,4', 'a,3,5', 'b,3,6', 'c,3,5'];
    const { series, comparison } = await shown({
      data: ['g,x,y', ...rows].join('\n'),
      groups: 'g',
      model: 'logarithmic',
    });
    expect(series.map(({ problem }) => problem)).toMatchObject([null, { code: 'non_positive_x', line: 6 }, null]);
    expect(comparison).toMatchObject({ numeratorFreedom: 2, denominatorFreedom: 2 });
  });

  test('each y is weighted by its own error bars, and by no other’s', async () => {
    const { series } = await shown({
      ...several,
      weights: 'errors',
      errors: [
        ['Rep 1', '0.1'],
        ['Rep 3', '0.2'],
      ],
    });
    // A slope's error is σ/√Sxx, and Sxx = 5.
    expect(series.map((one) => one.problem?.code ?? one.standardErrors[1])).toEqual([
      ...near(0.1 / Math.sqrt(5)),
      'no_error_bars',
      ...near(0.2 / Math.sqrt(5)),
    ]);
  });

  test('each of 384 groups has its own fit, also once another is on show', async () => {
    const rows = Array.from(
      { length: 384 * 50 },
      (_, i) => `w${i % 384},${Math.floor(i / 384)},${(i % 384) * Math.floor(i / 384)}`,
    );
    const { series, coefficients } = await shown({ data: ['g,x,y', ...rows].join('\n'), groups: 'g', group: 'w300' });
    expect(series.map((one) => Math.round(one.coefficients[1]) + 0)).toEqual([...Array(384).keys()]);
    expect(coefficients[1]).toBeCloseTo(300, 9);
  });
});

describe('pooled replicates', () => {
  test.each(['fit', 'variation', 'correlation', 'report'])('are one fit of every value in %s', async (view) => {
    expect(await shown({ ...pooled, view })).toMatchObject({
      n: 11,
      coefficients: near(0.1358025, 1.989506),
      standardErrors: near(0.2127654, 0.07609358),
    });
  });

  test('one reading is left out alone, and a row with all its readings', async () => {
    expect(await shown({ ...pooled, exclude: ['5@4'] })).toMatchObject({
      n: 10,
      coefficients: near(0.2419355, 1.924194),
    });
    const { scatter } = await resultFor({ ...pooled, exclude: ['5'] });
    expect(scatter.counts).toMatchObject({ training: 8, excluded: 3, incomplete: 1 });
    expect(scatter.points.slice(-4).map(({ key }) => key)).toEqual(['4@4', '5', '5', '5']);
  });

  test('the y columns and a reading that is left out follow an edit', async () => {
    const options = { ...defaults, ...pooled, exclude: ['5@4', '2@3'], moved: [], curveColumns: null };
    const open = (text) => new Source(engine, text);
    const { change } = await revise(engine, open(data), options, { column: 2, removeColumns: 1 }, open);
    expect(change).toMatchObject({ y: '@2', moreY: ['@3'], exclude: ['5@3'] });
  });

  test('means are drawn, and the fit stays that of every value', async () => {
    const { scatter, fit } = await resultFor({ ...pooled, means: true });
    expect([...scatter.means.means]).toEqual(near(2.133333, 4.15, 6.033333, 8.133333));
    expect([...scatter.means.standardDeviations]).toEqual(near(0.2516611, 0.3535534, 0.2081666, 0.450925));
    expect(fit.summary.coefficients).toEqual(near(0.1358025, 1.989506));
  });

  test('the readings of an unknown are one sample, though its first cell is empty', async () => {
    const { calibration } = await resultFor({ ...pooled, data: `${data}\n,,5,5.2`, view: 'report' });
    expect(calibration.samples).toMatchObject([
      { y: near(5.1)[0], answers: [{ x: near((5.1 - 0.1358025) / 1.989506)[0] }] },
    ]);
  });

  test('the CSV has a residual for each reading', async () => {
    const cells = (await csvFor(pooled)).split('\r\n')[2].split(',');
    expect([cells[5], cells[10], cells[15]]).toEqual(['fitted', 'out', 'fitted']);
    expect([cells[7], cells[17]].map(Number)).toEqual(near(-0.2148148, 0.2851852));
  });
});

describe('the offer to pool', () => {
  test.each([
    ['Rep 1,Rep 2,Rep 3', 3],
    ['Time 1 (s),Time 2 (s),Mean', 2],
    ['y1,y2', 2],
    ['A1,A2,A3,B1', 3],
    ['１回目,２回目', 2],
    ['Abs,Abs,Abs', 3],
    ['trial_01,trial_02', 2],
    ['A260,A280', 0],
    ['x1,x2', 0],
    ['y1,x2,y2', 0],
    ['T1 (s),T2 (K)', 0],
    ['1 mM,5 mM', 0],
    [',', 0],
  ])('%s has %i replicates', (header, count) => {
    expect(findReplicates(header.split(','), 0)).toHaveLength(count);
  });

  const offerFor = async (settings, store) =>
    replicateOffer(await resultFor(settings), { t: catalogues.en, shows: () => true, store });

  test('says where one replicate is fitted against another, and pools them over the trial', async () => {
    const times = 'Trial,Time 1,Time 2\n1,2.31,2.25\n2,2.12,2.19\n3,2.45,2.38\n4,2.2,2.3';
    const changes = [];
    const [sentence, [, pool]] = await offerFor({ data: times }, { edit: (change) => changes.push(change) });
    expect(sentence).toContain('Time 1, Time 2 look like replicates.');
    pool();
    expect(await shown({ data: times, ...changes[0] })).toMatchObject({ x: ['Trial'], n: 8 });
  });

  test('is not made again once it is declined', async () => {
    expect((await offerFor({ data }))[0]).toContain('Only Rep 1 is fitted.');
    expect(await offerFor({ data, pool: false })).toBeNull();
  });
});
