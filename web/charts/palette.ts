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

/** The light theme's own colours, for a picture that leaves the page. */
export function paperPalette(element: Element): Palette {
  const paper = element.appendChild(Object.assign(document.createElement('div'), { className: 'light paper' }));
  const palette = paletteAt(paper);
  paper.remove();
  return palette;
}

export const faded = (colour: string, alpha: number) => color(colour).alpha(alpha).rgbString() ?? colour;
