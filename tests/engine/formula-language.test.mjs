import fc from 'fast-check';
import { expect, test } from 'vitest';
import { R2Error } from '../../dist/engine.js';
import { engine, refusal } from './support.mjs';

const typed = (formula, variables) => ({ kind: 'formula', formula, variables });

test.each([
  ['mx + b', 'm·x + b'],
  ['y = ax^2+bx+c', 'a·x² + b·x + c'],
  ['b0 + b1x + b2x²', 'b0 + b1·x + b2·x²'],
  ['a(x + 1)(x − 2)', 'a·(x + 1)·(x − 2)'],
  ['Vmax x/(Km + x)', 'Vmax·x/(Km + x)'],
  ['f(x) = Ae^(-kx)', 'A·exp(−k·x)'],
  ['V0e^-kx + e', 'V0·exp(−k·x) + e'],
  ['axe^(-x/τ)', 'a·x·exp(−x/τ)'],
  ['Aexp(-kt)', 'A·exp(−k·t)'],
  ['Asin(2πfx) + asin(x)', 'A·sin(2·π·f·x) + asin(x)'],
  ['a*COS(x)^2 + b cos²(x)', 'a·cos(x)² + b·cos(x)²'],
  ['ab^x + PI()', 'a·b^x + π'],
  ['a/bx', 'a/(b·x)'],
  ['1/2at^2', '(1/2)·a·t²'],
  ['-x^2', '−x²'],
  ['a**x**2', 'a^(x²)'],
  ['a x⁻²', 'a·x^(−2)'],
  ['ｙ＝ａ×ｘ＾２÷３ー１，５', 'a·x²/3 − 1.5'],
  ['a√x + 6.02e23 log(x)', 'a·sqrt(x) + 6.02×10²³·log10(x)'],
  ['a - (b - x) - -c', 'a − (b − x) + c'],
])('%s is read as %s', (formula, read) => expect(engine.printCurve(typed(formula))).toBe(read));

test.each([
  ['V = V0*exp(-t/tau)', 't (s)', ['V0', 'tau']],
  ['a*[Time (s)] + b', 'Time (s)', ['a', 'b']],
  ['V*[S]/(K + [S])', '[S] (mM)', ['V', 'K']],
  ['a*時間 + b', '時間（秒）', ['a', 'b']],
  ['a*dx', 'dx', ['a']],
  ['A*exp(-x) + C', 'C (mol/L)', ['A', 'C']],
  ['Y = a*X + x0', 'dose', ['a', 'x0']],
])('%s over %s has the parameters %j', (formula, column, names) => {
  expect(engine.readFormula(formula, [column]).names).toEqual(names);
});

test.each([
  ['', 'empty', 0],
  ['A*exp(-x/tau', 'unclosed_bracket', 5],
  ['a*x)', 'unopened_bracket', 3],
  ['a*x +', 'missing_value', 4],
  ['a * * x', 'unexpected', 4],
  ['x 2', 'unexpected', 2],
  ['𝑎*x + $', 'unknown_character', 7],
  ['τ*x + $', 'unknown_character', 6],
  ['a*sin x', 'needs_brackets', 2],
  ['sin^-1(x)', 'needs_brackets', 0],
  ['a + lnx', 'needs_brackets', 4],
  ['Ae^-x/tau', 'unclear_power', 5],
  ['a*sen(x)', 'unknown_function', 2],
  ['a*[mass]', 'unknown_column', 2],
  ['1e999*x', 'bad_number', 0],
  ['ln(y) = a*x', 'left_side', 0],
  ['a + b', 'no_variable', 0],
  ['x+'.repeat(1e6), 'too_long', 500],
  [`${'('.repeat(51)}x${')'.repeat(51)}`, 'too_deep', 51],
  [`x+${[...'abcdfghijklmnopqrsuvw'].join('+')}`, 'too_many_parameters', 42],
])('mistake %#', (formula, reason, position) => {
  expect(refusal(() => engine.readFormula(formula)).problem).toMatchObject({ code: 'bad_formula', reason, position });
});

test.each([
  ['a*x^2 + b*x + c', [-1, 0, 2.5], '−x² + 2.5', '-x^{2} + 2.5', '-1*x^2+2.5'],
  ['A*exp(-x/tau) - C', [2, -3, -1], '2·exp(x/3) + 1', '2\\,\\exp\\left(\\frac{x}{3}\\right) + 1', '2*EXP(x/3)+1'],
  ['a*sqrt(x - b)', [1e-7, -2], '1×10⁻⁷·sqrt(x + 2)', '1\\times 10^{-7}\\,\\sqrt{x + 2}', '1E-7*(x+2)^0.5'],
  ['a*b^x', [3, -2], '3(−2)^x', '3\\,(-2)^{x}', '3*(-2)^x'],
])('%s with %j is printed', (formula, coefficients, ...printed) => {
  const print = (notation) => engine.printCurve(typed(formula), { notation, coefficients });
  expect(['text', 'latex', 'spreadsheet'].map(print)).toEqual(printed);
});

test('any text is fitted or refused, and what is printed of it has no new parameter', () => {
  const pieces = [...'xxxaabke+-*/^()()[] ,.=²√π1203', 'exp(', 'sin(', 'ln(', 'abs(', 'tau', '**', 'ｘ', '\ud800'];
  const x = [0.5, 1, 2, 3, 5, 8];
  let fitted = 0;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 9 }), (formula) => {
      try {
        const { names, sse } = engine.fit({ x, y: [1, 3, 4, 4.5, 7, 8], model: typed(formula) });
        const again = engine.printCurve(typed(formula));
        expect(sse).toBeGreaterThanOrEqual(0);
        expect(names).toEqual(expect.arrayContaining(again.includes('x') ? engine.readFormula(again).names : []));
        fitted++;
      } catch (error) {
        if (!(error instanceof R2Error)) throw error;
      }
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 10_000) },
  );
  expect(fitted).toBeGreaterThan(100);
});
