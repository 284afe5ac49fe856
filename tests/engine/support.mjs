import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createEngine, R2Error } from '../../dist/engine.js';

export const engine = await createEngine();

export const line = { kind: 'polynomial', degree: 1 };
export const polynomial = (degree, intercept = true) => ({ kind: 'polynomial', degree, intercept });

/** Correct significant digits; where the right value is 0, the error counts as it is. */
export const digitsOf = (actual, expected) => -Math.log10(Math.abs(actual - expected) / (Math.abs(expected) || 1));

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

/** A file of the public test material that may lie beside the project, or null. */
export function sharedText(path) {
  const url = new URL(`../../../shared/${path}`, import.meta.url);
  return existsSync(url) ? readFileSync(url, 'utf8') : null;
}
