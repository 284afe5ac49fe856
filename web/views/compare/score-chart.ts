import { axisFor, type ChartSpec, type Line, level, type Series } from '../../charts/spec';
import { briefScore, quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { fieldsIn, labelOf, type Scores, type Share, shares } from './scores';

const styles: Record<Share, Pick<Line, 'tone' | 'shape' | 'dash'>> = {
  r2: { tone: 'fit', shape: 'circle' },
  adjustedR2: { tone: 'total', shape: 'rect', dash: [6, 4] },
  q2: { tone: 'residual', shape: 'rectRot' },
  testR2: { tone: 'test', shape: 'triangle', dash: [2, 3] },
};

interface Layout {
  /** The title of the x axis, along which the rows count from 1. */
  across: string;
  /** The row to shade, or 0. */
  current: number;
  peaks?: Partial<Record<'q2' | 'adjustedR2', number | null>>;
  /** Lines join rows that follow from one another. */
  isJoined?: boolean;
}

const noteOn = (value: number) => (value > -10 ? quantity(value, 2) : briefScore(value));

/** The chart of every comparison. A score that falls far below the rest is marked at the edge, and does not flatten them. */
export function scoreChart(
  rows: Scores[],
  { across, current, peaks = {}, isJoined = true }: Layout,
  t: Messages,
): ChartSpec {
  const fields = fieldsIn(rows, shares);
  const valuesOf = (field: Share) => rows.flatMap((row) => row[field] ?? []);
  // Among unrelated models, those of the worse half that fall below the mean need not be in view.
  const fits = valuesOf('r2').sort((a, b) => b - a);
  const core = [
    ...(isJoined ? fits : fits.filter((r2, place) => r2 >= 0 || place < fits.length / 2)),
    ...fields.flatMap((field) => {
      const top = Math.max(...valuesOf(field));
      return top > (field === 'testR2' ? -1 : -Infinity) ? top : [];
    }),
  ];
  const [low, high] = [Math.min(...core), Math.max(...core)];
  const floor = Math.max(low - 3 * Math.max(high - low, 0.3 * (1 - high)), Math.min(low, 0) - 0.5);
  const all = fields.flatMap(valuesOf);
  const inView = all.filter((value) => value >= floor);
  const axisOver = (values: number[]) => {
    const axis = axisFor(t.compare.scoreAxis, values, 'number', 0.14);
    const strip = inView.length === all.length ? 0 : fields.includes('testR2') ? 0.35 : 0.2;
    return { ...axis, min: axis.min - strip * (axis.max - axis.min) };
  };
  // The strip for the marks at the edge lies clear of the zero line.
  const y = axisOver(inView.length < all.length && axisOver(inView).min < 0 ? [...inView, 0] : inView);
  const x = { title: across, kind: 'integer' as const, min: 0.5, max: rows.length + 0.5 };

  const lines = fields.flatMap((field, index): Series[] => {
    const marks = rows.map((row, place) => ({ x: place + 1, y: row[field] ?? Number.NaN }));
    const label = labelOf(field, t);
    const edge = y.min + (field === 'testR2' ? 0.13 : 0.025) * (y.max - y.min);
    const below = marks
      .filter((mark) => mark.y < y.min)
      .map((mark) => ({ x: mark.x, y: edge, note: index > 1 ? noteOn(mark.y) : undefined }));
    return [
      isJoined
        ? { kind: 'line', label, width: 2, ...styles[field], marks }
        : { kind: 'points', label, ...styles[field], radius: 5, marks: marks.filter((mark) => !Number.isNaN(mark.y)) },
      { kind: 'points', tone: styles[field].tone, shape: 'down', radius: 5, marks: below },
    ];
  });
  const peak = (field: keyof typeof peaks): Series => {
    const [place = null, note] = [peaks[field], t.compare.peaks[field]];
    const value = rows[(place ?? 0) - 1]?.[field] ?? null;
    return {
      kind: 'points',
      tone: styles[field].tone,
      hollow: true,
      radius: 9,
      marks:
        place === null || value === null
          ? []
          : [{ x: place, y: value, note, isNoteBelow: field === 'q2' || place !== peaks.q2 }],
    };
  };
  const selected = [current - 0.3, current + 0.3].map((at) => ({ x: at, from: y.min, to: y.max }));
  return {
    x,
    y,
    legend: true,
    series: [
      { kind: 'band', tone: 'muted', opacity: 0.1, dash: [0, 1e4], spans: selected },
      { kind: 'line', tone: 'muted', width: 1, marks: level(x, 0) },
      ...lines,
      peak('adjustedR2'),
      peak('q2'),
    ],
  };
}
