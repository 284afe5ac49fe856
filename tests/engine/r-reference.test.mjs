import { readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { engine, expectDigits } from './support.mjs';

const { version, confidence, cases } = JSON.parse(readFileSync(new URL('r/reference.json', import.meta.url), 'utf8'));

describe.each(cases)(`$name agrees with ${version}`, ({ request, digits, at, quantiles, inversion, ...expected }) => {
  test('tests, intervals and diagnostics', () => {
    expectDigits(engine.diagnose({ ...request, confidence }), expected.diagnosis, digits);
  });

  test('bands', () => {
    expectDigits(engine.predict({ ...request, at, confidence }), expected.bands, digits);
  });

  if (quantiles) {
    test('normal quantiles', () => {
      engine.withRegression(request, (regression) => expectDigits(regression.normalQuantiles(100), quantiles, digits));
    });
  }

  if (inversion) {
    test('x from y', () => {
      const { solutions } = engine.withRegression(request, (regression) =>
        regression.invert(inversion.y, { confidence }),
      );
      expectDigits(solutions, [inversion.solution], digits);
    });
  }
});
