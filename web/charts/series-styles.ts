import type { Marker } from './spec';

export const seriesTones = ['series1', 'series2', 'series3', 'series4', 'series5', 'series6'] as const;

/** The cross is kept for points that are left out. */
const shapes: Marker[] = ['circle', 'rect', 'triangle', 'rectRot', 'down'];
const dashes = [[], [12, 5], [12, 4, 3, 4], [22, 5], [12, 4, 3, 4, 3, 4]];

export interface SeriesStyle {
  tone: (typeof seriesTones)[number];
  /** For its points. */
  shape: Marker;
  /** For its curve. */
  dash: number[];
}

/** How the series at this place, from 0, is drawn. Six colours cycle against five shapes, so thirty series differ. */
export const seriesStyle = (index: number): SeriesStyle => ({
  tone: seriesTones[index % seriesTones.length] ?? 'series1',
  shape: shapes[index % shapes.length] ?? 'circle',
  dash: dashes[index % dashes.length] ?? [],
});
