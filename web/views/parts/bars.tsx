import type { Tone } from '../../charts/spec';

export interface Bar {
  name: string;
  /** The value as it is printed, and the field that it is. */
  text: string;
  stat?: string;
  from: number;
  to: number;
  tone: Tone;
  hatched?: boolean;
}

/** Bars on one scale, each starting where its meaning says: a waterfall. `marks` are values to draw a line at. */
export function Bars({ bars, marks = [0] }: { bars: Bar[]; marks?: number[] }) {
  const ends = [...marks, ...bars.flatMap(({ from, to }) => [from, to])];
  const min = Math.min(...ends);
  const span = Math.max(...ends) - min || 1;
  const share = (length: number) => `${(100 * length) / span}%`;
  return (
    <dl class="bars">
      {bars.map(({ name, text, stat, from, to, tone, hatched }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd data-stat={stat}>{text}</dd>
          <dd class="track" aria-hidden="true">
            <span
              class={hatched ? 'bar hatched' : 'bar'}
              style={{
                left: share(Math.min(from, to) - min),
                width: share(Math.abs(to - from)),
                '--tone': `var(--${tone})`,
              }}
            />
            {marks.map((mark) => (
              <span key={mark} class="mark" style={{ left: share(mark - min) }} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
