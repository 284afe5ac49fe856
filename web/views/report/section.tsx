import type { ComponentChildren } from 'preact';
import { usePage, type With } from '../page';
import type { FittedResult } from '../parts/equation-text';

export type Reported = FittedResult & With<'report'>;

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="report-section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** A row's line number, which selects that row on every chart and in the data box. */
export function LineButton({ row, line }: { row: number; line: number }) {
  const { store, selected, t } = usePage();
  return (
    <button
      type="button"
      class="pick"
      aria-label={t.data.lineNumber(line)}
      aria-pressed={selected === row}
      onClick={() => store.update({ selected: selected === row ? null : row })}
    >
      {line}
    </button>
  );
}
