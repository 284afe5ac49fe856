// How several series, and the means of replicates, are drawn.
import type { Curve, Point, Scatter, SeriesFit } from '../../analysis/types';
import { seriesStyle } from '../../charts/series-styles';
import { curveMarks, type Line, type Mark, type Points } from '../../charts/spec';
import { Role } from '../../engine/fit-types';
import { extentOf } from '../../format/extent';
import type { Messages } from '../../i18n';
import type { Result } from '../../state/store';
import { seriesName } from './names';

export type DrawnSeries = SeriesFit &
  ReturnType<typeof seriesStyle> & { name: string; scatter: Scatter; curve: Curve | null };

export const drawnSeries = (result: Result, t: Messages): DrawnSeries[] =>
  (result.series ?? []).flatMap(({ scatter, ...series }, index) =>
    scatter
      ? {
          ...series,
          ...seriesStyle(index),
          scatter,
          name: seriesName(result, series, t),
          curve: series.panel?.curve ?? result.concealed?.curves[index] ?? null,
        }
      : [],
  );

export const sharesChart = ({ series, selection, settings }: Result) =>
  series !== undefined && selection?.hasOneX === true && !settings.separate;

const scattersOnChart = (result: Result) =>
  (sharesChart(result) ? (result.series ?? []) : [result]).flatMap(({ scatter }) => scatter ?? []);

/** The points on the main chart, of every series that shares it. */
export const chartPoints = (result: Result): Point[] => scattersOnChart(result).flatMap(({ points }) => points);

export const drawsMeans = (result: Result) => scattersOnChart(result).some(({ means }) => means);

/** What an x axis must hold for the points of several series. */
export function spanOf(points: Point[], logX: boolean): Pick<Scatter, 'xRange' | 'logX' | 'positiveMin'> {
  const xs = points.map(({ x }) => x);
  const xRange = extentOf(xs);
  return { xRange, positiveMin: extentOf(xs.filter((x) => x > 0)).min, logX: logX && xRange.min >= 0 };
}

export const meanMarks = ({ x, means, standardDeviations }: NonNullable<Scatter['means']>): Mark[] =>
  Array.from(x, (at, index) => {
    const [y = 0, deviation = 0] = [means[index], standardDeviations[index]];
    return { x: at, y, yBar: deviation > 0 ? { from: y - deviation, to: y + deviation } : undefined };
  });

/** Each series has its colour and shape. Its test rows are hollow, and rows that are left out are crosses in any series. */
export function sharedPoints(
  all: DrawnSeries[],
  t: Messages,
  markOf: (point: Point) => Mark,
  extra: Partial<Points>,
): Points[] {
  const marksIn = ({ scatter }: DrawnSeries, role: number) =>
    scatter.points.filter((point) => point.role === role).map(markOf);
  const excluded = all.flatMap((series) => marksIn(series, Role.excluded));
  // Many series together make a crowd, though each is small.
  const radius = all.flatMap(({ scatter }) => scatter.points).length > 300 ? 2.4 : undefined;
  const own = all.flatMap((series): Points[] => {
    const {
      name,
      tone,
      shape,
      scatter: { means },
    } = series;
    const style = { kind: 'points', tone, shape, radius } as const;
    return [
      {
        ...style,
        label: name,
        ...(means ? { marks: meanMarks(means) } : { marks: marksIn(series, Role.training), ...extra }),
      },
      { ...style, label: t.series.testRowsOf(name), hollow: true, marks: marksIn(series, Role.test), ...extra },
    ];
  });
  return [
    ...own,
    { kind: 'points', label: t.chart.excluded, tone: 'muted', shape: 'crossRot', marks: excluded, ...extra },
  ];
}

/** The curve on show is the heaviest. Dashes tell curves apart only where colours come round again. */
export function sharedCurves(all: DrawnSeries[]): Line[] {
  const repeatsColours = new Set(all.map(({ tone }) => tone)).size < all.length;
  return all.flatMap(({ curve, tone, dash, isOnShow, scatter }): Line[] =>
    curve
      ? [
          {
            kind: 'line',
            tone,
            dash: repeatsColours ? dash : [],
            width: isOnShow ? 2.6 : 1.6,
            solid: scatter.xLimits ? scatter.xRange : undefined,
            marks: curveMarks(curve),
          },
        ]
      : [],
  );
}
