import { expect, test } from 'vitest';
import { engine, expectDigits, refusal, sharedText } from './support.mjs';

const text = sharedText('cases/fits.json');
if (text === null) test.skip('the cases of ../shared/cases/fits.json');

for (const { id, call, request, digits, expect: expected } of JSON.parse(text ?? '[]')) {
  test(id, () => {
    if (expected.error) expect([expected.error].flat()).toContain(refusal(() => engine[call](request)).code);
    else expectDigits(engine[call](request), expected, digits);
  });
}
