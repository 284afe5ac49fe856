import { axisFor, type ChartSpec, type Line, level, type Series } from '../../charts/spec';
import type { Sweep } from '../../engine/fit-types';
import { briefScore, quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';

type Field = 'r2' | 'adjustedR2' | 'q2' | 'testR2';

const styles: Record<Field, Pick<Line, 'tone' | 'shape' | 'dash'>> = {
  r2: { tone: 'fit', shape: 'circle' },
  adjustedR2: { tone: 'total', shape: 'rect', dash: [6, 4] },
  q2: { tone: 'residual', shape: 'rectRot' },
  testR2: { tone: 'test', shape: 'triangle', dash: [2, 3] },
};

export const fieldsOf = ({ degrees }: Sweep): Field[] =>
  degrees.some(({ testR2 }) => testR2 !== null) ? ['r2', 'adjustedR2', 'q2', 'testR2'] : ['r2', 'adjustedR2', 'q2'];

export const labelOf = (field: Field, t: Messages) =>
  field === 'testR2' ? t.degrees.testR2 : t.stats.names[field].symbol;

const noteOn = (value: number) => (value > -10 ? quantity(value, 2) : briefScore(value));

/** The scores against degree. One that falls far below the rest is marked at the edge, and does not flatten them. */
export function scoreChart(sweep: Sweep, current: number, t: Messages): ChartSpec {
  const fields = fieldsOf(sweep);
  const valuesOf = (field: Field) => sweep.degrees.flatMap((row) => row[field] ?? []);
  const core = [
    ...valuesOf('r2'),
    ...fields.flatMap((field) => (valuesOf(field).length > 0 ? Math.max(...valuesOf(field)) : [])),
  ];
  const [low, high] = [Math.min(...core), Math.max(...core)];
  const floor = Math.max(low - 3 * Math.max(high - low, 0.3 * (1 - high)), Math.min(low, 0) - 0.5);
  const all = fields.flatMap(valuesOf);
  const inView = all.filter((value) => value >= floor);
  const y = axisFor(t.degrees.scoreAxis, inView, 'number', 0.14);
  if (inView.length < all.length) y.min -= 0.2 * (y.max - y.min);
  const x = { title: t.model.degree, kind: 'integer' as const, min: 0.5, max: sweep.degrees.length + 0.5 };

  const lines = fields.flatMap((field, index): Series[] => {
    const marks = sweep.degrees.map((row) => ({ x: row.degree, y: row[field] ?? Number.NaN }));
    const edge = y.min + (field === 'testR2' ? 0.13 : 0.025) * (y.max - y.min);
    const below = marks
      .filter((mark) => mark.y < y.min)
      .map((mark) => ({ x: mark.x, y: edge, note: index > 1 ? noteOn(mark.y) : undefined }));
    return [
      { kind: 'line', label: labelOf(field, t), width: 2, ...styles[field], marks },
      { kind: 'points', tone: styles[field].tone, shape: 'down', radius: 5, marks: below },
    ];
  });
  const peak = (field: Field, degree: number | null, note: string): Series => {
    const value = sweep.degrees[(degree ?? 0) - 1]?.[field] ?? null;
    return {
      kind: 'points',
      tone: styles[field].tone,
      hollow: true,
      radius: 9,
      marks:
        degree === null || value === null
          ? []
          : [{ x: degree, y: value, note, isNoteBelow: field === 'q2' || degree !== sweep.bestDegree }],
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
      peak('adjustedR2', sweep.bestAdjustedDegree, t.degrees.adjustedPeak),
      peak('q2', sweep.bestDegree, t.degrees.q2Peak),
    ],
  };
}
