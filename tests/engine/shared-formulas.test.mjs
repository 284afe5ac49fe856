import { expect, test } from 'vitest';
import { digitsOf, sharedCases } from '../reference.mjs';
import { engine, expectDigits } from './support.mjs';

const cases = sharedCases('formulas');
if (cases.length === 0) test.skip('the cases of ../shared/cases/formulas.json');

for (const { id, formula, x, y, sse, between, certified, standardErrors } of cases) {
  const request = { x, y, model: { kind: 'formula', formula } };
  // This one has no noise, so its error and standard errors are those of rounding.
  const isExact = sse < 1e-20;

  test(id, () => {
    const fit = engine.fit(request);
    if (!isExact) expectDigits(fit.sse, sse, 5);
    for (const [name, value] of Object.entries(certified ?? {})) {
      // Terms of one form may come in any order.
      const index = fit.coefficients.findIndex((found) => digitsOf(found, value) >= 10);
      expect(index, `${name} = ${value} among ${fit.coefficients}`).not.toBe(-1);
      if (!isExact) expectDigits(fit.standardErrors[index], standardErrors[name], 9);
    }
    if (!between) return;
    const size = Math.max(...y.map(Math.abs));
    const { fitted } = engine.predict({ ...request, at: between.x });
    for (const [i, value] of between.y.entries()) expect(Math.abs(fitted[i] - value) / size).toBeLessThan(1e-6);
  });
}
