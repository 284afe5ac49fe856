import { expect } from 'vitest';
import { createEngine, R2Error } from '../../dist/engine.js';
import { digitsOf } from '../reference.mjs';

export const engine = await createEngine();

export const line = { kind: 'polynomial', degree: 1 };
export const polynomial = (degree, intercept = true) => ({ kind: 'polynomial', degree, intercept });

/** Each field of `expected`, at any depth, must be in `actual` to this many digits. */
export function expectDigits(actual, expected, digits, path = 'result') {
  if (typeof expected === 'number' && Number.isFinite(expected)) {
    expect(actual, path).toBeTypeOf('number');
    expect(digitsOf(actual, expected), `${path} is ${actual}, not ${expected}`).toBeGreaterThanOrEqual(digits);
  } else if (typeof expected === 'object' && expected !== null) {
    if ('length' in expected) expect(actual, path).toHaveLength(expected.length);
    for (const [key, value] of Object.entries(expected)) expectDigits(actual[key], value, digits, `${path}.${key}`);
  } else {
    expect(actual, path).toBe(expected);
  }
}

/** The R2Error that the call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(R2Error);
    return error;
  }
  return expect.unreachable('the call gave a result');
}

/** The fields that a result's notes give as undefined for this reason. */
export const undefinedFor = (result, code) => result.notes.find((note) => note.code === code)?.fields ?? [];
