import type { Axis, ChartSpec, Points, Series } from '../../charts/spec';
import type { Messages } from '../../i18n';
import type { Store } from '../../state/store';
import { usePage } from '../page';
import { printOn } from '../parts/chart-table';
import { Slider } from '../parts/controls';
import { snap } from '../parts/scatter';
import { mainScore, type Scored } from '../parts/statistics';

/** `end` is 0 for the left handle and 1 for the right. */
function setHeight(store: Store, end: number, y: number) {
  store.set({ yourLine: store.state.settings.yourLine.map((value, index) => (index === 2 * end + 1 ? y : value)) });
}

/** The reader's line and its two handles. It starts flat at the mean, where R² is 0. */
export function yourLineOf(result: Scored, { x, y }: Pick<ChartSpec, 'x' | 'y'>, store: Store, t: Messages) {
  const along = (share: number) => snap(x, x.min + share * (x.max - x.min));
  const mean = mainScore(result).meanY;
  const ends = result.yourLine ? result.settings.yourLine : [along(0.15), mean, along(0.85), mean];
  const [x1 = 0, y1 = 0, x2 = 1, y2 = 0] = ends;
  const at = (value: number) => y1 + ((y2 - y1) * (value - x1)) / (x2 - x1);
  const move: Points['move'] = (mark, to) => setHeight(store, mark.x === x1 ? 0 : 1, snap(y, to.y));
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

/** The handles' heights, for the keyboard. */
export function YourLineSliders({ axis }: { axis: Axis }) {
  const { store, settings, t } = usePage();
  return (
    <div class="sliders">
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
            onChange={(steps) => setHeight(store, end, snap(axis, axis.min + steps * step))}
          />
        );
      })}
    </div>
  );
}
