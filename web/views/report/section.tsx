import type { ComponentChildren } from 'preact';
import { isPicked, type Picked } from '../../charts/spec';
import { pickedIn, pickPoint } from '../../state/point-actions';
import { usePage, type With } from '../page';
import { Disclosure } from '../parts/controls';
import type { FittedResult } from '../parts/equation-text';

export type Reported = FittedResult & With<'prediction' | 'report' | 'calibration'>;

interface Props {
  title: string;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, class: name = '', children }: Props) {
  return (
    <section class={`report-section ${name}`}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** A section that shows, and prints, only once it is opened. */
export function FoldedSection({ title, class: name = '', open, children }: Props & { open?: boolean }) {
  return (
    <Disclosure class={`report-section ${name}`} open={open} summary={<h3>{title}</h3>}>
      {children}
    </Disclosure>
  );
}

/** A row's line number, which selects that row on every chart and in the data box. */
export function LineButton({ row, column, line }: Picked & { line: number }) {
  const page = usePage();
  const { store, t } = page;
  const isOn = isPicked({ row, column }, pickedIn(page));
  return (
    <button
      type="button"
      class="pick"
      aria-label={t.data.lineNumber(line)}
      aria-pressed={isOn}
      onClick={() => pickPoint(store, isOn ? null : { row, column })}
    >
      {line}
    </button>
  );
}
