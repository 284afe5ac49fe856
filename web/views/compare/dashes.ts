import type { FitNote } from '../../engine/fit-types';
import type { Messages } from '../../i18n';
import { reasonFor } from '../parts/statistics';
import { type Field, labelOf } from './scores';

const causes: Record<string, keyof Messages['compare']['causes']> = {
  no_residual_freedom: 'fewRows',
  too_few_rows: 'fewRows',
  leverage_one: 'heldOut',
  refit_failed: 'heldOut',
  perfect_fit: 'exact',
};

/** One remark for all the undefined scores of a table, with their reasons; false where there are none. */
export function dashesOf(dashes: { field: Field; notes: FitNote[] }[], t: Messages): string | false {
  const reasons = dashes.map(({ field, notes }) => {
    const cause = causes[notes.find((note) => 'fields' in note && note.fields.includes(field))?.code ?? ''];
    return cause ? { usual: t.compare.causes[cause] } : { rare: reasonFor(field, notes, t) };
  });
  const distinct = (texts: (string | undefined)[]) => [...new Set(texts.flatMap((text) => text ?? []))];
  const fields = t.list(distinct(dashes.map(({ field }) => labelOf(field, t))));
  const usual = distinct(reasons.map(({ usual }) => usual));
  return dashes.length > 0 && t.sentences(t.compare.dash(fields, usual), ...distinct(reasons.map(({ rare }) => rare)));
}
