import { flag, optional, real, text } from './fields';

/** How the reader has dressed the main chart. None of it changes the fit. */
export const graphFields = {
  chartTitle: text(),
  xLabel: text(),
  xMin: optional(real(0)),
  xMax: optional(real(0)),
  xZero: flag(false),
  yLabel: text(),
  yMin: optional(real(0)),
  yMax: optional(real(0)),
  yZero: flag(false),
  logY: flag(false),
};

export const graphKeys = Object.keys(graphFields) as (keyof typeof graphFields)[];

/** What means nothing once an axis shows another column. */
export const axisKeys = {
  x: ['xLabel', 'xMin', 'xMax', 'xZero'],
  y: ['yLabel', 'yMin', 'yMax', 'yZero', 'logY'],
} as const;
