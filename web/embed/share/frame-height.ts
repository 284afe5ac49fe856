import { useLayoutEffect, useState } from 'preact/hooks';
import type { Settings } from '../../settings';
import { figureWidth } from '../outputs';
import { isWholePage } from './presets';
import { Stage } from './stage';

/** The whole page is as wide as its host allows, and scrolls as a page does. */
const wholePageHeight = 720;

/** Room for a reader's longer words, or a notice. */
const spareHeight = 24;

/** Even a compact figure needs this much on a phone, where its words take more lines. */
const leastHeight = 480;

/**
 * The height for an iframe; null until it is known. It is measured on a copy of the figure that nobody can touch, at a
 * fixed width, so that neither the preview nor the author's window has a say in it.
 */
export function useFrameHeight(settings: Settings, isWanted: boolean): number | null {
  const [stage] = useState(() => new Stage());
  const [height, setHeight] = useState<number | null>(null);
  const isMeasured = isWanted && !isWholePage(settings);

  useLayoutEffect(() => {
    if (!isMeasured) return;
    const { element, figure } = stage;
    const room = Object.assign(document.createElement('div'), { inert: true });
    room.style.cssText = `position:fixed;top:0;left:0;width:${figureWidth}px;height:0;overflow:hidden;visibility:hidden`;
    room.attachShadow({ mode: 'closed' }).append(element);
    document.body.append(room);
    const observer = new ResizeObserver(() => {
      if (figure.store.state.result) setHeight(Math.max(element.offsetHeight + spareHeight, leastHeight));
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      room.remove();
      setHeight(null);
    };
  }, [isMeasured]);
  useLayoutEffect(() => void (isMeasured && stage.show(settings)), [settings, isMeasured]);

  return isWholePage(settings) ? wholePageHeight : height;
}
