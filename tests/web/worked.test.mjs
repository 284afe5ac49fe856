import fc from 'fast-check';
import { expect, test } from 'vitest';
import { briefScore, quantity, score } from '../../web/format/numbers';
import { asScore, asScoreOrCount, worked, workedSum } from '../../web/format/worked';
import { sumParts, texOf } from '../../web/views/parts/formula';

// A calculator of its own: whole numbers of 10⁻²⁰⁰, which hold every printed number exactly.
const one = 10n ** 200n;
const abs = (value) => (value < 0n ? -value : value);

function keyIn(printed) {
  const [mantissa, power = '0'] = printed.replace('×10', 'e').normalize('NFKC').replaceAll('−', '-').split('e');
  const unit = 10n ** BigInt(200 + Number(power) - (mantissa.split('.')[1]?.length ?? 0));
  return { value: BigInt(mantissa.replace('.', '')) * unit, unit };
}

function squareRoot(square) {
  let root = 10n ** BigInt(Math.ceil(String(square).length / 2));
  while (root * root > square) root = (root + square / root) / 2n;
  return root;
}

function calculate(term) {
  if (typeof term === 'string') return keyIn(term).value;
  if (term[0] === 'root') return squareRoot(calculate(term[1]) * one);
  if (term[0] === 'square') return calculate(term[1]) ** 2n / one;
  const [a, b] = [calculate(term[0]), calculate(term[2])];
  return { '+': () => a + b, '-': () => a - b, '×': () => (a * b) / one, '/': () => (a * one) / b }[term[1]]();
}

const size = fc
  .tuple(fc.integer({ min: 1e6, max: 1e9 }), fc.integer({ min: -30, max: 20 }))
  .map(([digits, power]) => (digits / 7) * 10 ** power);
const share = fc
  .tuple(fc.integer({ min: 1, max: 1e9 }), fc.integer({ min: -6, max: 0 }))
  .map(([digits, power]) => (digits / (1e9 + 7)) * 10 ** power);
const rows = fc.integer({ min: 4, max: 1e6 });

const sums = {
  'SST = SSR + SSE': fc.tuple(size, share).map(([sst, s]) => workedSum([sst * (1 - s), '+', sst * s], sst)),
  'with a remainder': fc
    .tuple(size, share, share)
    .map(([sst, a, b]) => workedSum([[sst * 9 * a, '+', sst * 5 * b], '+', sst * (1 - 9 * a - 5 * b)], sst)),
  'R²': fc
    .tuple(size, share, fc.constantFrom(1, 30, 1e7))
    .map(([sst, s, by]) => worked([1, '-', [sst * s * by, '/', sst]], score(1 - s * by))),
  'adjusted R²': fc
    .tuple(share, rows)
    .map(([s, n]) =>
      worked(
        [1, '-', [[1, '-', 1 - s], '×', [[n, '-', 1], '/', [n, '-', 3]]]],
        score(1 - ((1 - (1 - s)) * (n - 1)) / (n - 3)),
        asScoreOrCount,
      ),
    ),
  'r²': share.map((s) => worked(['square', s - 1], score((s - 1) ** 2), asScore)),
  RMSE: fc.tuple(size, rows).map(([sse, n]) => worked(['root', [sse, '/', n]], quantity(Math.sqrt(sse / n)))),
  'r² − bias − scale': fc
    .tuple(share, share, share)
    .map(([a, b, c]) => worked([[a, '-', 40 * b], '-', c], score(a - 40 * b - c), asScore)),
};

test.each(Object.keys(sums))('%s holds as printed', (name) => {
  const runs = 2000;
  let approximate = 0;
  fc.assert(
    fc.property(sums[name], ({ term, sign, result }) => {
      if (sign === '≈') return void approximate++;
      const { value, unit } = keyIn(result);
      // The slack is for this calculator's own divisions.
      expect(2n * abs(calculate(term) - value) <= unit + 10n ** 60n).toBe(true);
    }),
    { numRuns: runs, seed: 1 },
  );
  expect(approximate).toBeLessThan(runs / 100);
});

test('parts that would miss their whole get another digit', () => {
  const { term, result } = workedSum([762.8812, '+', 60.6188], 823.5);
  expect([term, result]).toEqual([['762.88', '+', '60.62'], '823.5']);
  expect(workedSum([1.00004, '+', 1.00004], 2.00008).result).toBe('2.00008');
});

test('terms that cancel beyond the digits of a double are marked as approximate', () => {
  expect(sumParts(workedSum([[1e30, '+', 1e30], '+', -2e30], 5))[1]).toMatch(/^≈/);
});

test('a negative operand and an inner sum get brackets', () => {
  expect(texOf(['1', '-', ['−2', '+', '−3']]).replace(/\\num|[{}]/g, '')).toBe('1 - (−2 + (−3))');
});

test('a score far below 0 is short', () => {
  expect([-2.5, -53.84, -538.2, -338415].map(briefScore)).toEqual(['−2.5000', '−53.8', '−538', '−3.4×10⁵']);
});
