// What a calibration curve says: x for each unknown sample, and the least x that can be told from none.
import type { DetectionLimits, Inversion, Regression } from '../engine/fit-types';
import { intervalOptions } from './fitted';
import type { Rows } from './rows';
import { rangeOf } from './scatter';
import type { Options, Selection } from './types';
import type { Unknown } from './unknowns';

export type Remark =
  'offCurve' | 'several' | 'belowDetection' | 'belowQuantitation' | 'outside' | 'unbounded' | 'needsWeight';

export interface SampleResult extends Pick<Inversion, 'y'> {
  name: string;
  lines: number[];
  /** Whether the interval rests on the readings' own σ. */
  hasOwnErrors: boolean;
  /** One for each x that gives the mean y. Where there is none, one with no numbers. */
  answers: { x: number | null; lower: number | null; upper: number | null; remarks: Remark[] }[];
}

export interface Calibration {
  /** Null unless the curve is a straight line. */
  limits: DetectionLimits | null;
  /** Whether the line looks like one that amounts are measured by, so that its limits mean something. */
  isLikely: boolean;
  /** The first of `sampleCount`. */
  samples: SampleResult[];
  sampleCount: number;
}

const amountHeading = /conc|濃度|\b(ppm|ppb|[mµμunp]M)\b|(g|mol)\s*\/\s*[mµμud]?L\b/i;

/** A close straight line over amounts, which has unknowns or an x that is named as a concentration. */
export function limitsOf(regression: Regression, { table, x, shown }: Rows, selection: Selection, samples: Unknown[]) {
  const limits = regression.detectionLimits();
  if (!selection.hasOneX || limits.slope === null) return { limits: null, isLikely: false };
  const [column = -1] = selection.x;
  const { name = '', kind } = table.columns[column] ?? {};
  const isMeant = kind === 'number' && !table.computed[column] && (samples.length > 0 || amountHeading.test(name));
  return { limits, isLikely: isMeant && (regression.summary().r2 ?? 0) > 0.95 && rangeOf(x, shown).min >= 0 };
}

const isPositive = (value: number) => value > 0 && Number.isFinite(value);

/** The readings' own σ or weight, where each has one. Of unequal weights the least counts, to be safe. */
function precisionOf({ readings }: Unknown, { yErrors, weights }: Rows) {
  const at = (values: Float64Array) => readings.map((index) => values[index] ?? Number.NaN);
  if (yErrors && at(yErrors).every(isPositive)) return { standardDeviations: at(yErrors) };
  const given = weights instanceof Float64Array ? at(weights) : [Number.NaN];
  return given.every(isPositive) ? { weight: given.reduce((least, next) => Math.min(least, next)) } : {};
}

export function readSample(
  regression: Regression,
  sample: Unknown,
  rows: Rows,
  { limits, isLikely }: Pick<Calibration, 'limits' | 'isLikely'>,
  options: Options,
): SampleResult {
  const precision = precisionOf(sample, rows);
  const readings = sample.readings.map((index) => rows.y[index] ?? Number.NaN);
  const { y, solutions, notes } = regression.invert(readings, { ...intervalOptions(options), ...precision });
  const answers = solutions.map(({ x, lower, upper, extrapolated }) => {
    const isBelow = (limit?: number | null) => isLikely && typeof limit === 'number' && x < limit;
    const remarks: (Remark | false)[] = [
      solutions.length > 1 && 'several',
      isBelow(limits?.detectionLimit) ? 'belowDetection' : isBelow(limits?.quantitationLimit) && 'belowQuantitation',
      extrapolated && 'outside',
      !Number.isFinite((upper ?? 0) - (lower ?? 0)) && 'unbounded',
      notes.some(({ code }) => code === 'needs_weight') && 'needsWeight',
    ];
    return { x, lower, upper, remarks: remarks.filter((remark) => remark !== false) };
  });
  return {
    name: sample.name,
    lines: sample.readings.map((index) => rows.cellOf(index).line),
    y,
    hasOwnErrors: 'standardDeviations' in precision,
    answers: answers.length > 0 ? answers : [{ x: null, lower: null, upper: null, remarks: ['offCurve'] }],
  };
}

/** A 384-well plate's worth. The CSV has them all. */
const mostSamples = 384;

export function describeCalibration(
  regression: Regression,
  samples: Unknown[],
  rows: Rows,
  selection: Selection,
  options: Options,
): Calibration {
  const line = limitsOf(regression, rows, selection, samples);
  return {
    ...line,
    samples: samples.slice(0, mostSamples).map((sample) => readSample(regression, sample, rows, line, options)),
    sampleCount: samples.length,
  };
}
