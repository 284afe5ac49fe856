import { useLayoutEffect, useRef } from 'preact/hooks';
import { paletteAt } from '../../charts/palette';
import { Plot } from '../../charts/plot';
import { drawSoon } from '../../charts/schedule';
import type { ChartSpec } from '../../charts/spec';
import { pickedIn } from '../../state/point-actions';
import { usePage } from '../page';

/** Whether two specs, or parts of them, draw the same. Their functions draw nothing. */
function looksSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b) || (typeof a === 'function' && typeof b === 'function')) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => looksSame(a[key], b[key]));
}

/** Keeps a chart drawn on a canvas that fills `box`. */
export function usePlot(spec: ChartSpec) {
  const page = usePage();
  const { result, t, dark, printing, dragging } = page;
  const selected = pickedIn(page);
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const plot = useRef<Plot | null>(null);
  const shown = useRef({ spec, selected, width: 0, height: 0 });
  // A view makes its spec anew at each render, which is far more often than the chart changes.
  const look = useRef({ result, spec });
  if (look.current.result !== result || !looksSame(look.current.spec, spec)) look.current = { result, spec };
  // The axes stand still under a drag.
  const axes = dragging ? shown.current.spec : spec;
  Object.assign(shown.current, { spec: { ...spec, x: axes.x, y: axes.y, gutter: axes.gutter }, selected });

  const { current: draw } = useRef(() => {
    const { width, height, ...scene } = shown.current;
    if (!box.current || !canvas.current || width === 0 || height === 0) return;
    const painted = { ...scene, palette: paletteAt(box.current) };
    if (plot.current?.pixelRatio !== devicePixelRatio) {
      plot.current?.destroy();
      plot.current = new Plot(canvas.current, painted, devicePixelRatio);
    }
    plot.current.draw(painted, width, height);
  });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      shown.current.width = Math.floor(entry?.contentRect.width ?? 0);
      shown.current.height = Math.floor(entry?.contentRect.height ?? 0);
      drawSoon(draw);
    });
    if (box.current) observer.observe(box.current);
    return () => {
      observer.disconnect();
      plot.current?.destroy();
      shown.current.width = 0;
    };
  }, []);
  useLayoutEffect(
    () => (printing ? draw() : drawSoon(draw)),
    [look.current, t, dark, printing, selected?.row, selected?.column, dragging],
  );

  return { box, canvas, plot, shown };
}
