import { expect, test } from 'vitest';
import { sharedCases } from '../reference.mjs';
import { engine, expectDigits, refusal } from './support.mjs';

const cases = sharedCases('fits');
if (cases.length === 0) test.skip('the cases of ../shared/cases/fits.json');

for (const { id, call, request, digits, expect: expected } of cases) {
  test(id, () => {
    if (expected.error) expect([expected.error].flat()).toContain(refusal(() => engine[call](request)).code);
    else expectDigits(engine[call](request), expected, digits);
  });
}
