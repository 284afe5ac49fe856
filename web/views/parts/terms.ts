import type { Term } from '../../analysis/types';
import type { Messages } from '../../i18n';
import type { Result } from '../../state/store';
import { columnName } from '../page';

/** A predictor's name or, for one level of a text column, `district = north`. */
export const termName = (result: Result, { column, level }: Term, t: Messages) =>
  columnName(result, column, t) + (level === undefined ? '' : ` = ${level}`);

/** For each text predictor, what its coefficients are measured from. */
export const baselineNotes = (result: Result, t: Messages) =>
  (result.scatter?.categories ?? []).map(({ column, levels, baseline }) => {
    const name = columnName(result, column, t);
    const example = termName(result, { column, level: levels.find((level) => level !== baseline) }, t);
    return t.sentences(t.levels.indicator(example), baseline === null ? '' : t.levels.baselineIs(name, baseline));
  });
