import { expect, test } from 'vitest';
import { catalogues } from '../../web/i18n';
import { equationOf } from '../../web/views/parts/equation-text';
import { resultFor } from './support.mjs';

// y = 2x + 1, plus 10 for "b.1" and 20 for c"d, exactly.
const data = 'x;site;y\n1;a;3\n2;b.1;15\n3;"c""d";27\n4;a;9\n6;b.1;23\n5;"c""d";31\n7;;50\n0,5;a;2';
const fitOf = (change) => resultFor({ data, model: 'multiple', x: ['x', 'site'], y: 'y', ...change });
const coefficients = ({ fit }) => fit.summary.coefficients.map((value) => Math.round(value * 1e9) / 1e9);

test('each level but the first gets a coefficient, in the equation and the spreadsheet formula', async () => {
  const result = await fitOf({ atX: [10, 2] });
  expect([coefficients(result), result.fit.summary.n]).toEqual([[1, 2, 10, 20], 7]);
  const { text, notes, spreadsheet } = equationOf(result, result.fit, catalogues.en);
  expect(text).toContain('10 × [site = b.1] + 20 × [site = c"d]');
  expect(notes.join()).toContain('The baseline of site is a');
  expect(spreadsheet()).toMatch(/EXACT\(B2;"b\.1"\).*EXACT\(B2;"c""d"\)/);
  expect(result.prediction.bands.fitted[0]).toBeCloseTo(41, 9);
});

test.each([
  ['another baseline', { baselines: [['site', 'b.1']] }, [11, 2, -10, 10]],
  ['a level whose rows are left out', { exclude: ['3', '6'] }, [1, 2, 20]],
  ['a baseline whose rows are left out', { exclude: ['2', '5', '9'] }, [11, 2, 10]],
  ['no intercept', { intercept: false }, [2, 1, 11, 21]],
])('%s', async (_, change, expected) => expect(coefficients(await fitOf(change))).toEqual(expected));

test('levels count toward the limit, and a curve takes no text', async () => {
  const many = ['k,y', ...Array.from({ length: 300 }, (_, row) => `k${row % 102},${row}`)].join('\n');
  expect((await fitOf({ data: many, x: ['k'] })).problem).toMatchObject({ code: 'too_many_levels', ref: 'k' });
  expect((await fitOf({ model: 'polynomial', x: ['site'] })).problem).toMatchObject({ code: 'text_column' });
});
