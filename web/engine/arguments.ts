// Callers may be plain JavaScript, so nothing here trusts the declared types.
import { type Limit, R2Error } from './error.js';
import type { CrossValidationOptions, IntervalOptions, Values } from './fit-types.js';

export const limits = { cells: 20_000_000, columns: 2000, predictors: 100, degree: 15 };

/** Each fold is a whole refit, so their number bounds the time of a call. */
export const maxFolds = 100;

export function invalid(argument: string, expected: string): R2Error {
  return new R2Error({ code: 'invalid_input', argument, expected });
}

export function checkLimit(limit: Limit & keyof typeof limits, size: number): void {
  if (size > limits[limit]) throw new R2Error({ code: 'too_large', limit, maximum: limits[limit] });
}

export function object<T>(value: T, argument: string): T {
  if (typeof value !== 'object' || value === null) throw invalid(argument, 'an object');
  return value;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && value !== null && Number.isInteger((value as Values).length);
}

/** The items are checked by `numbersOf`. */
export function list(value: unknown, argument: string): Values {
  if (!isList(value) || value.length < 0) throw invalid(argument, 'an array of numbers');
  return value as Values;
}

export function items<Item>(value: readonly Item[], argument: string, least: number): Item[] {
  if (!Array.isArray(value) || value.length < least) throw invalid(argument, `an array of at least ${least}`);
  return Array.from(value);
}

export function words(given: unknown, argument: string): string[] {
  if (!Array.isArray(given) || given.some((word) => typeof word !== 'string'))
    throw invalid(argument, 'an array of strings');
  return given;
}

/** Enough of it to be refused as too long. */
export function formula(value: unknown): string {
  if (typeof value !== 'string') throw invalid('formula', 'a string');
  return value.slice(0, 1000);
}

export function flag(value: unknown, argument: string): boolean {
  if (typeof value !== 'boolean') throw invalid(argument, 'true or false');
  return value;
}

export function finite(value: unknown, argument: string): number {
  if (!Number.isFinite(value)) throw invalid(argument, 'a finite number');
  return value as number;
}

export function between(value: unknown, argument: string, min: number, max: number): number {
  const number = finite(value, argument);
  if (number < min || number > max) throw invalid(argument, `from ${min} to ${max}`);
  return number;
}

export function whole(value: unknown, argument: string, min: number): number {
  if (!Number.isInteger(value) || (value as number) < min) throw invalid(argument, `a whole number from ${min}`);
  return value as number;
}

export function choice<Choice>(value: unknown, argument: string, choices: readonly Choice[]): Choice {
  if (!choices.includes(value as Choice)) throw invalid(argument, `one of ${choices.join(', ')}`);
  return value as Choice;
}

export function intercept(value: unknown = true): boolean {
  return flag(value, 'intercept');
}

export function degree(value: unknown, argument: string): number {
  checkLimit('degree', whole(value, argument, 1));
  return value as number;
}

export function seed(value: unknown = 1): number {
  if (!Number.isSafeInteger(value)) throw invalid('seed', 'a whole number');
  return value as number;
}

export function confidence(value: unknown = 0.95): number {
  const level = finite(value, 'confidence');
  if (level <= 0 || level >= 1) throw invalid('confidence', 'above 0 and below 1');
  return level;
}

export function folding(options: CrossValidationOptions = {}): CrossValidationOptions {
  const { folds } = object(options, 'options');
  if (folds !== undefined) between(whole(folds, 'folds', 2), 'folds', 2, maxFolds);
  return { folds, seed: seed(options.seed) };
}

export function interval(options: IntervalOptions = {}): IntervalOptions {
  const { weight } = object(options, 'options');
  if (weight !== undefined && finite(weight, 'weight') <= 0) throw invalid('weight', 'above 0');
  return { confidence: confidence(options.confidence), weight };
}
