import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Settings } from '../../settings';
import { usePage } from '../../views/page';
import { elementAttributes, figureWidth } from '../outputs';
import { isWholePage } from './presets';

/** A real `<r2-lab>` with the snippet's own attributes, so that the two cannot differ. */
export function Preview({ settings, onHeight }: { settings: Settings; onHeight(height: number): void }) {
  const { t } = usePage();
  const stage = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLElement & { data?: string }>(null);

  useLayoutEffect(() => {
    const figure = document.createElement('r2-lab');
    element.current = Object.assign(figure, { data: settings.data });
    for (const name of ['r2-result', 'r2-answer']) figure.addEventListener(name, (event) => event.stopPropagation());
    stage.current?.append(figure);
    const observer = new ResizeObserver(() => onHeight(figure.offsetHeight));
    observer.observe(figure);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const figure = element.current;
    if (!figure) return;
    const wanted = new Map(elementAttributes(settings));
    for (const name of figure.getAttributeNames()) if (!wanted.has(name)) figure.removeAttribute(name);
    for (const [name, value] of wanted) if (figure.getAttribute(name) !== value) figure.setAttribute(name, value);
  }, [settings]);

  return (
    <section class="share-preview" aria-label={t.share.preview}>
      <div ref={stage} style={{ maxWidth: isWholePage(settings) ? 'none' : `${figureWidth}px` }} />
      <p class="hint">{t.share.previewHint}</p>
    </section>
  );
}
