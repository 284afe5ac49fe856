import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { followKey, followPointer, type Reactions } from '../../charts/gestures';
import type { ChartSpec, Position } from '../../charts/spec';
import { score } from '../../format/numbers';
import { togglePoint } from '../../state/point-actions';
import { has, usePage } from '../page';
import { ChartTable, printOn } from './chart-table';
import { equationOf } from './equation-text';
import { IconButton } from './icon';
import { download } from './take-away';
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
  onPick?(at: Position): void;
  onAdd?(at: Position): void;
}

/** A chart that answers to pointer and keyboard, with its table and its picture a click away. */
export function Figure({ spec, name, summary, size, title, caption, onPick, onAdd }: Props) {
  const { store, result, selected, t, shows } = usePage();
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

  const keyboard = hasRows &&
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
        {shows('tools') && (
          <span class="tools">
            <IconButton
              icon="table"
              label={t.chart.tableOf(name)}
              pressed={showsTable}
              onClick={() => setShowsTable(!showsTable)}
            />
            <IconButton icon="download" label={t.chart.pictureOf(name)} onClick={savePicture} />
          </span>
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
      {!shows('tools') && (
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
