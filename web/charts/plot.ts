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
import type { Label, Mark, Points, Position } from './spec';

Chart.register(ScatterController, LineElement, PointElement, LinearScale, LogarithmicScale, Legend, Title);

export interface Hit {
  series: Points;
  mark: Mark;
}

/** One Chart.js chart on a canvas. */
export class Plot {
  private readonly chart: Chart<'scatter'>;

  constructor(
    canvas: HTMLCanvasElement,
    private scene: Scene,
    readonly pixelRatio: number,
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
    chart.options = { ...fixedOptions(this.pixelRatio), ...optionsOf(scene, width, height) };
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

  /** The title or axis label under a pixel. A finger may land on the ticks' numbers too. */
  labelAt({ x, y }: Position, isTouch = false): Label | null {
    const { scales, chartArea } = this.chart;
    const reach = isTouch ? 40 : 22;
    const isAcross = x > chartArea.left && x < chartArea.right;
    if (isAcross && y < chartArea.top - 8 && this.scene.spec.title) return 'title';
    if (isAcross && y > chartArea.bottom + 8 && Math.abs(y - this.heightOf('x')) < reach / 2) return 'x';
    return x < (scales.y?.left ?? 0) + reach && y > chartArea.top && y < chartArea.bottom ? 'y' : null;
  }

  /** Pixels from the top of the chart to the middle of a label. */
  heightOf(label: Label): number {
    const { scales, chartArea } = this.chart;
    return { title: 14, x: (scales.x?.bottom ?? 0) - 9, y: chartArea.top + chartArea.height / 2 }[label];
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
