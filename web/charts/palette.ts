import { color } from 'chart.js/helpers';
import { seriesTones } from './series-styles';

const colours = [
  'point',
  'muted',
  'fit',
  'residual',
  'total',
  'test',
  'yours',
  'text',
  'grid',
  'surface',
  ...seriesTones,
] as const;

export type Palette = Record<(typeof colours)[number] | 'font', string>;

/** The theme's colours where this element stands, a host's custom properties included. */
export function paletteAt(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = colours.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(entries), font: style.fontFamily };
}

export const faded = (colour: string, alpha: number) => color(colour).alpha(alpha).rgbString() ?? colour;
