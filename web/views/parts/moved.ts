import { lineOfKey } from '../../analysis/row-keys';
import type { Messages } from '../../i18n';
import { isUntouchedExample } from '../../state/data-actions';
import type { Work } from '../../state/store';
import { lineList } from './omissions';

/** The lines on which values that the reader gave have been moved on the chart. An example is there to be played with. */
export function movedLines({ moved, loaded, trueCurve }: Work): number[] {
  const isOwn = loaded !== null && !isUntouchedExample(loaded) && trueCurve === null;
  return [...new Set(isOwn ? moved.map(({ key }) => lineOfKey(key)) : [])].sort((a, b) => a - b);
}

/** For what leaves the page. Empty where nothing has been moved. */
export function movedMark(settings: Work, t: Messages): string[] {
  const lines = movedLines(settings);
  return lines.length > 0 ? [t.grid.movedMark(lineList(lines.slice(0, 12), lines.length, t))] : [];
}
