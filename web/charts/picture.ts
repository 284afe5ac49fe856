import type { Palette } from './palette';
import { Plot } from './plot';
import type { ChartSpec } from './spec';
import { gap, wrap } from './wrap';

/** Four pixels to each of these make 2400 × 1800: at 16 cm wide, that is 380 dpi and type of 9 points. */
const [width, height, pixelRatio] = [600, 450, 4];
const margin = 16;
const lineHeight = 17;
/** Below this, a long caption makes the picture taller rather than the chart lower. */
const lowestChart = 320;

/** The chart as a figure for a report, above its caption and, in smaller type, its notes. */
export function pictureOf(spec: ChartSpec, palette: Palette, caption: string[], notes: string[]): Promise<Blob> {
  const linesOf = (texts: string[], size: number) => {
    const font = `${size}px ${palette.font}`;
    return texts
      .filter(Boolean)
      .flatMap((text) => wrap(text, width - 4 * margin, font))
      .map((text) => ({ text, font }));
  };
  const lines = [...linesOf(caption, 12), ...linesOf([notes.join(gap)], 10)];
  const captionHeight = lines.length > 0 ? lines.length * lineHeight + margin : 0;
  const chartHeight = Math.max(height - captionHeight, spec.square ? height : lowestChart);

  const chart = document.createElement('canvas');
  const scene = { spec: { ...spec, legend: true, gutter: 0 }, palette, selected: null, isOnPaper: true };
  const plot = new Plot(chart, scene, pixelRatio);
  plot.draw(scene, width, chartHeight);

  const page = document.createElement('canvas');
  page.width = width * pixelRatio;
  page.height = (chartHeight + captionHeight) * pixelRatio;
  const context = page.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, page.width, page.height);
  context.drawImage(chart, 0, 0);
  plot.destroy();
  context.scale(pixelRatio, pixelRatio);
  Object.assign(context, { fillStyle: palette.text, textAlign: 'center', textBaseline: 'middle' });
  for (const [index, { text, font }] of lines.entries()) {
    context.font = font;
    context.fillText(text, width / 2, chartHeight + (index + 0.5) * lineHeight);
  }
  return new Promise((resolve, reject) => page.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('no PNG')))));
}
