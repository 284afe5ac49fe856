import { isoDate, millisecondsPerDay } from '../format/dates';
import { digitsFor, quantity, typeset } from '../format/numbers';
import type { Axis } from './spec';

export interface Tick {
  value: number;
  label: string;
}

/** The first of 1, 2, 5, 10, 20, … times a power of ten that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(min: number, max: number, step: number): number[] {
  const first = Math.ceil(min / step);
  const length = Math.min(Math.floor(max / step) - first + 1, 100) || 0;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

function numberTicks({ min, max, kind }: Axis, most: number): Tick[] {
  const step = Math.max(roundStep(max / most - min / most), kind === 'integer' ? 1 : 0);
  const scale = kind === 'percent' ? 100 : 1;
  const size = Math.max(-min, max) * scale;
  const digits = Math.min(digitsFor(size, step * scale * 1.001, 1), 15);
  // One notation for the whole axis, so that 5000000 does not stand beside 1×10⁷.
  const isExponential = size >= (digits > 4 ? 1e16 : 1e7) || size < 1e-3;
  const print = (value: number) =>
    isExponential && value !== 0
      ? typeset(value.toExponential(digits - 1).replace(/\.?0*e/, 'e'))
      : quantity(value, size >= 1e7 ? 15 : digits + 1);
  return multiples(min, max, step).map((value) => ({
    value,
    label: print(value * scale) + (kind === 'percent' ? '%' : ''),
  }));
}

function logTicks(axis: Axis, most: number): Tick[] {
  const [from, to] = [Math.log10(axis.min), Math.log10(axis.max)];
  if (to - from < 1) return numberTicks(axis, most);
  const factors = 3 * (to - from) <= most ? [1, 2, 5] : [1];
  const ticks = multiples(Math.floor(from), to, Math.ceil((to - from) / most))
    .flatMap((power) => factors.map((factor) => factor * 10 ** power))
    .filter((value) => value >= axis.min * (axis.hasZero ? 3 : 1) && value <= axis.max)
    .map((value) => ({ value, label: quantity(value) }));
  return axis.hasZero ? [{ value: axis.min, label: '0' }, ...ticks] : ticks;
}

const secondsPerDay = 86_400;
const clockSteps = [1, 5, 15, 30, 60, 300, 900, 1800, 3600, 10_800, 21_600, 43_200].map((s) => s / secondsPerDay);

function dateTicks(axis: Axis, most: number): Tick[] {
  const { min, max } = axis;
  const least = (max - min) / most;
  if (!isoDate(min) || !isoDate(max)) return numberTicks(axis, most);
  const step = [...clockSteps, 1, 2, 7, 14].find((days) => days >= least * 1.3);
  if (step !== undefined) {
    // Times stand alone, but for the first tick and each midnight.
    return multiples(min, max, step).map((value, index) => {
      const [date = '', time] = isoDate(value).split(' ');
      return { value, label: !time ? date : index === 0 ? `${date}\n${time}` : time };
    });
  }
  const months = [1, 2, 3, 6].find((size) => size * 30 >= least) ?? 12 * Math.max(roundStep(least / 365), 1);
  const monthOf = (days: number) => {
    const date = new Date(days * millisecondsPerDay);
    return 12 * date.getUTCFullYear() + date.getUTCMonth();
  };
  return multiples(monthOf(min) + 1, monthOf(max), months).map((month) => {
    const value = new Date(0).setUTCFullYear(0, month, 1) / millisecondsPerDay;
    return { value, label: isoDate(value).slice(0, months < 12 ? -3 : -6) };
  });
}

/** At most about `most` ticks at round values. */
export function ticksOf(axis: Axis, most: number): Tick[] {
  if (axis.kind === 'date') return dateTicks(axis, most);
  return axis.kind === 'log' ? logTicks(axis, most) : numberTicks(axis, most);
}

export const longestLabel = (ticks: Tick[]) =>
  Math.max(...ticks.flatMap(({ label }) => label.split('\n').map((part) => part.length)), 1);
