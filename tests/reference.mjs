import { existsSync, readFileSync } from 'node:fs';

/** Correct significant digits; where the right value is 0, the error counts as it is. */
export const digitsOf = (actual, expected) => -Math.log10(Math.abs(actual - expected) / (Math.abs(expected) || 1));

/** The public cases of this kind that may lie beside the project, NIST's among them; none if they do not. */
export function sharedCases(kind) {
  const url = new URL(`../../shared/cases/${kind}.json`, import.meta.url);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')) : [];
}
