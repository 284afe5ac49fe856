import { useEffect } from 'preact/hooks';
import type { Axis, Points, Series } from '../../charts/spec';
import type { Messages } from '../../i18n';
import type { Store } from '../../state/store';
import { type Drawn, usePage } from '../page';
import { printOn } from '../parts/chart-table';
import { Slider } from '../parts/controls';
import { snap } from '../parts/scatter';
import { endsInView, equationOf, type Frame, flatEnds, heightOn } from './line-ends';

const meanYOf = ({ scores, concealed }: Drawn) => (concealed ?? scores?.training ?? scores?.test)?.meanY ?? 0;

/** `end` is 0 for the left handle and 1 for the right. */
function setHeight(store: Store, axis: Axis, end: number, height: number) {
  const y = Math.min(Math.max(snap(axis, height), axis.min), axis.max);
  store.set({ yourLine: store.state.settings.yourLine.map((value, index) => (index === 2 * end + 1 ? y : value)) });
}

/** The reader's line and its two handles. It starts flat at the mean, where R² is 0. */
export function yourLineOf(result: Drawn, { x, y }: Frame, store: Store, t: Messages) {
  const hasLine = result.yourLine || result.concealed?.yourSse !== undefined;
  const ends = hasLine ? result.settings.yourLine : flatEnds(x, meanYOf(result));
  const [x1 = 0, y1 = 0, x2 = 1, y2 = 0] = ends;
  const at = heightOn(ends);
  const move: Points['move'] = (mark, to) => setHeight(store, y, mark.x === x1 ? 0 : 1, to.y);
  const series: Series[] = [
    {
      kind: 'line',
      label: t.variation.yourLine,
      tone: 'yours',
      marks: [x.min, x.max].map((value) => ({ x: value, y: at(value) })),
    },
    {
      kind: 'points',
      tone: 'yours',
      shape: 'rectRot',
      radius: 10,
      move,
      marks: [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ],
    },
  ];
  return { ends, at, series };
}

/** The line's equation, and its handles' heights for the keyboard. It keeps the handles on the chart as the data changes. */
export function YourLineControls({ result, frame }: { result: Drawn; frame: Frame }) {
  const { store, settings, t } = usePage();
  const axis = frame.y;
  const ends = result.settings.yourLine;
  useEffect(() => {
    const yourLine = endsInView(ends, frame, meanYOf(result));
    if (yourLine !== ends && store.state.settings === result.settings) store.set({ yourLine });
  }, [result]);
  return (
    <div class="sliders">
      <p class="your-equation">{equationOf(ends, frame, t)}</p>
      {[t.variation.leftHandle, t.variation.rightHandle].map((label, end) => {
        const height = settings.yourLine[2 * end + 1] ?? 0;
        const step = (axis.max - axis.min) / 100;
        return (
          <Slider
            key={label}
            label={label}
            min={0}
            max={100}
            value={Math.round((height - axis.min) / step)}
            text={printOn(axis, height)}
            onChange={(steps) => setHeight(store, axis, end, axis.min + steps * step)}
          />
        );
      })}
    </div>
  );
}
