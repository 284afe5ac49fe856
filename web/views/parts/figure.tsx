import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { followKey, followPointer, type Reactions } from '../../charts/gestures';
import { paperPalette } from '../../charts/palette';
import { pictureOf } from '../../charts/picture';
import type { ChartSpec, Label, Position } from '../../charts/spec';
import { findPoint, pickedIn, pickPoint, togglePoint } from '../../state/point-actions';
import { has, usePage } from '../page';
import { axisFaults, dashedNote, offChartNotes, withinLimits } from './axes';
import { AxesPanel } from './axes-panel';
import { captionOf } from './caption';
import { ChartTable, printOn } from './chart-table';
import { LabelEditor } from './label-editor';
import { movedMark } from './moved';
import { PictureTools } from './picture-tools';
import { PopupItem } from './popup';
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
  /** The lines below an exported picture, where they are not the fit's equation and R². */
  caption?: string[];
  /** More buttons for its menu. */
  tools?: preact.ComponentChildren;
  onPick?(at: Position): void;
  onAdd?(at: Position): void;
}

/** For each element, what draws the picture of its largest chart. */
export const mainPictures = new WeakMap<object, () => Promise<Blob | null>>();

const middleOf = ({ min, max, kind }: ChartSpec['x']) => (kind === 'log' ? Math.sqrt(min * max) : min / 2 + max / 2);

/**
 * A chart that answers to pointer and keyboard, with its table and its picture in a menu. A strip follows the chart
 * above it, and has no controls of its own.
 */
export function Figure({ spec, name, summary, size, title, caption, tools, onPick, onAdd }: Props) {
  const page = usePage();
  const { store, settings, result, t, shows } = page;
  const graph = spec.isEditable && result && has(result, 'table', 'selection', 'scatter') ? result : null;
  const drawn = graph ? withinLimits(spec, graph) : spec;
  const offChart = graph ? offChartNotes(spec, graph, t) : [];
  const remarks = graph ? t.sentences(...offChart, ...axisFaults(spec, graph, t)) : '';
  const { box, canvas, plot, shown } = usePlot(drawn);
  const figure = useRef<HTMLElement>(null);
  const [editing, setEditing] = useState<Label | null>(null);
  const [axesBeside, setAxesBeside] = useState<DOMRect>();
  const [hovered, setHovered] = useState<Parameters<Reactions['hover']>[0]>(null);
  const [showsTable, setShowsTable] = useState(false);
  const helpId = useId();
  const hasRows = spec.series.some((series) => series.kind === 'points' && series.marks[0]?.row !== undefined);
  const canMove = spec.series.some((series) => series.kind === 'points' && series.move);

  const reactions = useRef<Reactions>(null as never);
  reactions.current = {
    selected: pickedIn(page),
    select: (reading) => pickPoint(store, reading),
    hover: (hit) => setHovered((last) => (last?.mark === hit?.mark ? last : hit)),
    hold: (dragging) => store.update({ dragging }),
    pick: onPick,
    add: onAdd,
    edit: graph && shows('tools') ? setEditing : undefined,
    toggle(reading) {
      const { point } = findPoint(result, reading);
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

  async function picture() {
    const palette = paperPalette(box.current as HTMLElement);
    const { lines, notes } = caption
      ? { lines: caption, notes: [] }
      : await captionOf(result, store, t, graph !== null);
    const cautions = [...dashedNote(drawn, t), ...offChart, ...movedMark(result?.settings ?? settings, t)];
    return pictureOf(drawn, palette, lines, [...notes, ...cautions]);
  }
  useLayoutEffect(() => {
    if (size !== 'large') return;
    mainPictures.set(store, picture);
    return () => void mainPictures.delete(store);
  });
  const menuButton = () => figure.current?.querySelector<HTMLElement>('.tools > button');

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
    <figure ref={figure} class={`figure ${size}`}>
      <figcaption>
        <span class="figure-title">{title}</span>
        {!isStrip && (shows('tools') || canAdd) && (
          <ToolMenu label={t.chart.toolsOf(name)}>
            {canAdd && (
              <PopupItem onClick={() => onAdd({ x: middleOf(spec.x), y: middleOf(spec.y) })}>
                {t.chart.addPoint}
              </PopupItem>
            )}
            {shows('tools') && (
              <>
                {tools}
                <PopupItem isOn={showsTable} onClick={() => setShowsTable(!showsTable)}>
                  {t.chart.showTable}
                </PopupItem>
                {graph && (
                  <div class="popup-group">
                    {(['title', 'x', 'y'] as const).map((label) => (
                      <PopupItem key={label} onClick={() => setEditing(label)}>
                        {label === 'title' && !spec.title ? t.graph.addTitle : t.graph.edit[label]}
                      </PopupItem>
                    ))}
                    <PopupItem onClick={() => setAxesBeside(menuButton()?.getBoundingClientRect())}>
                      {t.graph.openAxes}
                    </PopupItem>
                  </div>
                )}
                <PictureTools name={name} picture={picture} />
              </>
            )}
          </ToolMenu>
        )}
      </figcaption>
      <div
        ref={box}
        class={onPick ? 'plot pickable' : 'plot'}
        role="img"
        aria-label={`${spec.title || name}. ${summary}`}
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
      {remarks && <p class="hint off-chart">{remarks}</p>}
      {editing && (
        <LabelEditor
          key={editing}
          label={editing}
          spec={spec}
          top={(box.current?.offsetTop ?? 0) + (plot.current?.heightOf(editing) ?? 0)}
          onClose={(isByKey) => {
            setEditing(null);
            if (isByKey) menuButton()?.focus();
          }}
        />
      )}
      {graph && axesBeside && (
        <AxesPanel result={graph} spec={spec} beside={axesBeside} onClose={() => setAxesBeside(undefined)} />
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
