import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { followKey, followPointer, type Reactions } from '../../charts/gestures';
import type { ChartSpec, Position } from '../../charts/spec';
import { score } from '../../format/numbers';
import { togglePoint } from '../../state/point-actions';
import { has, usePage } from '../page';
import { ChartTable, printOn } from './chart-table';
import { equationOf } from './equation-text';
import { download } from './take-away';
import { ToolMenu } from './tool-menu';
import { usePlot } from './use-plot';

interface Props {
  spec: ChartSpec;
  name: string;
  /** What the chart shows, in a sentence, for those who cannot see it. */
  summary: string;
  size: 'large' | 'medium' | 'strip' | 'small' | 'square';
  /** Shown above the chart. */
  title?: preact.ComponentChildren;
  /** The lines above an exported picture, where they are not the fit's equation and R². */
  caption?: string[];
  /** More buttons for its menu. */
  tools?: preact.ComponentChildren;
  onPick?(at: Position): void;
  onAdd?(at: Position): void;
}

const middleOf = ({ min, max, kind }: ChartSpec['x']) => (kind === 'log' ? Math.sqrt(min * max) : min / 2 + max / 2);

/**
 * A chart that answers to pointer and keyboard, with its table and its picture in a menu. A strip follows the chart
 * above it, and has no controls of its own.
 */
export function Figure({ spec, name, summary, size, title, caption, tools, onPick, onAdd }: Props) {
  const { store, settings, result, selected, t, shows } = usePage();
  const { box, canvas, plot, shown } = usePlot(spec);
  const [hovered, setHovered] = useState<Parameters<Reactions['hover']>[0]>(null);
  const [showsTable, setShowsTable] = useState(false);
  const helpId = useId();
  const hasRows = spec.series.some((series) => series.kind === 'points' && series.marks[0]?.row !== undefined);
  const canMove = spec.series.some((series) => series.kind === 'points' && series.move);

  const reactions = useRef<Reactions>(null as never);
  reactions.current = {
    selected,
    select: (row) => row !== selected && store.update({ selected: row }),
    hover: (hit) => setHovered((last) => (last?.mark === hit?.mark ? last : hit)),
    hold: (dragging) => store.update({ dragging }),
    pick: onPick,
    add: onAdd,
    toggle(row) {
      const point = result?.scatter?.points.find((candidate) => candidate.row === row);
      if (point && result?.settings.drag) togglePoint(store, point);
    },
  };
  useEffect(
    () =>
      followPointer(
        box.current as HTMLElement,
        () => plot.current,
        () => reactions.current,
      ),
    [],
  );
  useEffect(() => setHovered(null), [result]);

  async function savePicture() {
    const r2 = result?.fit?.summary.r2 ?? (result?.scores?.training ?? result?.scores?.test)?.r2;
    const equation =
      result && has(result, 'table', 'selection', 'scatter', 'fit') ? equationOf(result, result.fit, t).lines : [];
    const heading = caption ?? [...equation, ...(r2 === undefined ? [] : [`R² = ${score(r2)}`])];
    download(`${name}.png`, (await plot.current?.picture(heading)) ?? null);
  }

  const isStrip = size === 'strip';
  const canAdd = onAdd && !settings.compact;
  const keyboard = hasRows &&
    !isStrip &&
    size !== 'small' && {
      role: 'application' as const,
      tabIndex: 0,
      'aria-describedby': helpId,
      onKeyDown(event: KeyboardEvent) {
        if (plot.current && followKey(event, plot.current, shown.current.spec, reactions.current))
          event.preventDefault();
      },
    };
  return (
    <figure class={`figure ${size}`}>
      <figcaption>
        <span class="figure-title">{title}</span>
        {!isStrip && (shows('tools') || canAdd) && (
          <ToolMenu label={t.chart.toolsOf(name)}>
            {canAdd && (
              <button type="button" onClick={() => onAdd({ x: middleOf(spec.x), y: middleOf(spec.y) })}>
                {t.chart.addPoint}
              </button>
            )}
            {shows('tools') && (
              <>
                {tools}
                <button type="button" aria-pressed={showsTable} onClick={() => setShowsTable(!showsTable)}>
                  {t.chart.showTable}
                </button>
                <button type="button" onClick={savePicture}>
                  {t.chart.savePicture}
                </button>
              </>
            )}
          </ToolMenu>
        )}
      </figcaption>
      <div
        ref={box}
        class={onPick ? 'plot pickable' : 'plot'}
        role="img"
        aria-label={`${name}. ${summary}`}
        {...keyboard}
      >
        <canvas ref={canvas} />
        {hovered?.mark.line !== undefined && (
          <div
            class="tooltip"
            aria-hidden="true"
            style={{ '--x': `${hovered.pixel.x}px`, '--y': `${hovered.pixel.y}px` }}
          >
            <b>{t.data.lineNumber(hovered.mark.line)}</b> {printOn(spec.x, hovered.mark.x)},{' '}
            {printOn(spec.y, hovered.mark.y)}
          </div>
        )}
      </div>
      {keyboard && (
        <p id={helpId} class="key-help">
          {canMove ? t.chart.keysToMove : t.chart.keysToPick}
        </p>
      )}
      {showsTable && <ChartTable name={name} spec={spec} />}
      {!isStrip && !shows('tools') && (
        <button
          type="button"
          class="small until-focused"
          aria-pressed={showsTable}
          onClick={() => setShowsTable(!showsTable)}
        >
          {t.chart.tableOf(name)}
        </button>
      )}
    </figure>
  );
}
