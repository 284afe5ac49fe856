import type { DecimalMark, TableNote } from '../engine/table-types';
import { count } from '../format/numbers';
import { leaveOut } from '../state/point-actions';
import type { Result } from '../state/store';
import { columnName, isInUse, type Page } from './page';

export type Remedy = [label: string, apply: () => void];
type Doubt = [sentence: string, ...remedies: Remedy[]];

/** A numeral as it was understood, spelled so that it has one reading: 1500, or 1.5. */
function withoutGrouping(cell: string, mark: DecimalMark): string {
  const digits = cell
    .normalize('NFKC')
    .replace(mark === 'point' ? /,/g : /\./g, '')
    .replace(',', '.');
  return digits.replace(/(\.\d*?)0+(?!\d)/, '$1').replace(/\.(?!\d)/, '');
}

function doubtOf(note: TableNote, result: Result, { store, settings, t }: Page): Doubt | null {
  const { doubts, remedies } = t.problems;
  const { separators, dateOrders } = t.data;
  switch (note.code) {
    case 'ambiguous_decimal':
      return [
        doubts.decimal(note.example, withoutGrouping(note.example, note.taken)),
        [doubts.useDecimal[note.other], () => store.edit({ decimal: note.other })],
      ];
    case 'ambiguous_date':
      return [
        doubts.date(note.example, dateOrders[note.taken]),
        [doubts.useDate(dateOrders[note.other]), () => store.edit({ dateOrder: note.other })],
      ];
    case 'ambiguous_separator': {
      // The text has no tabs here, so splitting at tabs is not splitting at all.
      const { example, taken, other } = note;
      const sentence =
        taken === 'tab'
          ? doubts.notSplit(example)
          : other === 'tab'
            ? doubts.split(example)
            : doubts.separator(example, separators[taken]);
      return [
        sentence,
        [
          other === 'tab' ? doubts.doNotSplit : doubts.useSeparator(separators[other]),
          () => store.edit({ separator: other }),
        ],
      ];
    }
    case 'ambiguous_header': {
      const isHeader = note.taken === note.line;
      return [
        (isHeader ? doubts.readAsNames : doubts.readAsData)(note.line),
        [isHeader ? doubts.useAsData : doubts.useAsNames, () => store.edit({ headerLine: note.other })],
      ];
    }
    case 'short_header':
      return [doubts.shortHeader(note.line, note.names, note.cells)];
    case 'clock_times':
      return [doubts.clock[note.unit](columnName(result, note.column, t))];
    case 'possible_total':
      if (settings.exclude.includes(`${note.line}`)) return null;
      return [
        doubts.possibleTotal(note.line),
        [remedies.leaveOutLine(note.line), () => leaveOut(store, [`${note.line}`])],
      ];
    case 'lines_left_out':
      if (note.reason === 'ellipsis') return [doubts.truncated];
      if (note.reason === 'extra_cells') return [doubts.damagedRows(count(note.count))];
      if (note.reason !== 'total' || settings.table !== 'edit') return null;
      return [
        doubts.total(t.data.lines(t.list(note.lines.slice(0, 5).map(String)), note.count)),
        [t.chart.putBack, () => store.edit({ keepTotals: true })],
      ];
    case 'unreadable_cells':
      // A stray cell or two, as while typing, shows in the count under the data box.
      return note.count > 2 && note.count > (result.table?.rowCount ?? 0) / 20
        ? [doubts.damagedRows(count(note.count))]
        : null;
    case 'missing_cells':
      return null;
  }
}

/** Readings of the columns in use that could have gone another way, each with the click that takes the other. */
export function doubtsAbout(result: Result, page: Page): Doubt[] {
  const doubts = (result.table?.notes ?? [])
    .filter((note) => isInUse(note, result))
    .map((note) => doubtOf(note, result, page))
    .filter((doubt) => doubt !== null);
  // Several columns may share one doubt, and one click settles it for all.
  const identity = ([sentence, remedy]: Doubt) => remedy?.[0] ?? sentence;
  return doubts.filter((doubt, index) => doubts.findIndex((other) => identity(other) === identity(doubt)) === index);
}
