import { isoDate, millisecondsPerDay, secondsPerDay, withoutYear } from '../format/dates';
import { digitsFor, quantity, typeset } from '../format/numbers';
import { printTime, type Scale, secondsIn } from '../format/values';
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

/** In seconds. */
const clockSteps = [1, 2, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];

function clockTicks({ min, max }: Axis, scale: Scale, most: number): Tick[] {
  const unit = secondsIn(scale);
  const least = (1.3 * (max - min) * unit) / most;
  const steps = clockSteps.filter((seconds) => unit === 1 || seconds >= 60);
  const step =
    least < 0.5 && unit === 1
      ? roundStep(Math.max(least, 0.001))
      : (steps.find((seconds) => seconds >= least) ?? secondsPerDay * roundStep(Math.max(least / secondsPerDay, 1)));
  return multiples(min, max, step / unit).map((value) => ({ value, label: printTime(scale, value) }));
}

function dateTicks(axis: Axis, most: number): Tick[] {
  const { min, max } = axis;
  const least = (max - min) / most;
  if (!isoDate(min) || !isoDate(max)) return numberTicks(axis, most);
  const step = [...clockSteps.map((seconds) => seconds / secondsPerDay), 1, 2, 7, 14].find(
    (days) => days >= least * 1.3,
  );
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
    return { value, label: isoDate(value).slice(0, months < 12 || axis.time?.dateStyle === 'yearless' ? -3 : -6) };
  });
}

/** At most about `most` ticks at round values. */
export function ticksOf(axis: Axis, most: number): Tick[] {
  if (axis.time?.kind === 'number') return clockTicks(axis, axis.time, most);
  if (axis.time?.dateStyle === 'yearless')
    return dateTicks(axis, most).map((tick) => ({ ...tick, label: withoutYear(tick.label) }));
  if (axis.time) return dateTicks(axis, most);
  return axis.kind === 'log' ? logTicks(axis, most) : numberTicks(axis, most);
}

export const longestLabel = (ticks: Tick[]) =>
  Math.max(...ticks.flatMap(({ label }) => label.split('\n').map((part) => part.length)), 1);
