import {
  Chart,
  Legend,
  LinearScale,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Title,
} from 'chart.js';
import { toPadding } from 'chart.js/helpers';
import { datasetsOf, fixedOptions, optionsOf } from './config';
import { layers, pixelOf, type Scene } from './layers';
import type { Mark, Points, Position } from './spec';

Chart.register(ScatterController, LineElement, PointElement, LinearScale, LogarithmicScale, Legend, Title);

export interface Hit {
  series: Points;
  mark: Mark;
}

/** Breaks a line to a width: after spaces, or anywhere in Japanese. */
function wrap(line: string, width: number, font: string): string[] {
  const ruler = Object.assign(document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D, { font });
  return (line.match(/[!-\u2fff]+ *|./gu) ?? []).reduce<string[]>((lines, word) => {
    const last = lines.pop() ?? '';
    return lines.concat(last && ruler.measureText(last + word).width > width ? [last, word] : last + word);
  }, []);
}

/** One Chart.js chart on a canvas. */
export class Plot {
  private readonly chart: Chart<'scatter'>;

  constructor(
    canvas: HTMLCanvasElement,
    private scene: Scene,
    readonly pixelRatio: number,
    private readonly heading: string[] = [],
  ) {
    this.chart = new Chart(canvas, {
      type: 'scatter',
      data: { datasets: [] },
      options: fixedOptions(pixelRatio),
      plugins: [layers(() => this.scene)],
    });
  }

  draw(scene: Scene, width: number, height: number) {
    const { chart } = this;
    this.scene = scene;
    if (chart.width !== width || chart.height !== height) {
      chart.data.datasets = [];
      chart.resize(width, height);
    }
    // Chart.js keeps a dataset's elements while the dataset object stays the same.
    const kept = chart.data.datasets;
    chart.data.datasets = datasetsOf(scene).map((dataset, index) => Object.assign(kept[index] ?? {}, dataset));
    chart.options = { ...fixedOptions(this.pixelRatio), ...optionsOf(scene, width, height, this.heading) };
    chart.update('none');
    if (scene.spec.square) this.makeSquare();
  }

  /** The nearest mark within `reach` pixels that is a row or can be dragged. */
  hit(at: Position, reach: number): Hit | null {
    let nearest: Hit | null = null;
    let least = reach;
    for (const series of this.scene.spec.series) {
      if (series.kind !== 'points') continue;
      for (const mark of series.marks) {
        if (mark.row === undefined && !series.move) continue;
        const { x, y } = this.pixelOf(mark);
        // A handle is larger than a point, and wins where they overlap.
        const distance = Math.hypot(x - at.x, y - at.y) - (mark.row === undefined ? 6 : 0);
        if (distance <= least) [nearest, least] = [{ series, mark }, distance];
      }
    }
    return nearest;
  }

  pixelOf(position: Position): Position {
    return pixelOf(this.chart, position);
  }

  /** The values under a pixel, or at the nearest edge of the plotting area. */
  valueAt({ x, y }: Position): Position {
    const { scales, chartArea } = this.chart;
    return {
      x: scales.x?.getValueForPixel(Math.min(Math.max(x, chartArea.left), chartArea.right)) ?? 0,
      y: scales.y?.getValueForPixel(Math.min(Math.max(y, chartArea.top), chartArea.bottom)) ?? 0,
    };
  }

  /** The chart at a size fit for a report, three pixels to the point, under some lines of text. */
  picture(heading: string[]): Promise<Blob | null> {
    const canvas = document.createElement('canvas');
    const width = this.scene.spec.square ? 600 : 800;
    const lines = heading.flatMap((line) => wrap(line, width - 40, `14px ${this.scene.palette.font}`));
    const scene = { ...this.scene, selected: null };
    const plot = new Plot(canvas, scene, 3, lines);
    plot.draw(scene, width, (scene.spec.square ? 600 : 480) + 21 * lines.length);
    return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)).finally(() => plot.destroy());
  }

  destroy() {
    this.chart.destroy();
  }

  private makeSquare() {
    const { chartArea, options } = this.chart;
    const excess = chartArea.width - chartArea.height;
    const { left, right, top, bottom } = toPadding(options.layout?.padding as number);
    const side = Math.max(excess, 0) / 2;
    const padding = { left: left + side, right: right + side, top, bottom: bottom + Math.max(-excess, 0) };
    options.layout = { autoPadding: false, padding };
    this.chart.update('none');
  }
}
