import { rowOf } from '../analysis/cells';
import { refOf } from '../analysis/pin';
import { rowNumber } from '../analysis/types';
import type { DecimalMark, TableNote } from '../engine/table-types';
import { count } from '../format/numbers';
import { encodingNames } from '../i18n';
import { settle } from '../settings/reading';
import { openFile, reread } from '../state/data-actions';
import { leaveOut } from '../state/point-actions';
import type { Result } from '../state/store';
import { emptyGrid, restoreMoved, takeRowAsNames } from '../state/table-actions';
import { doubtsOfBars, doubtsOfComputed } from './lab-doubts';
import { columnName, isInUse, type Page } from './page';
import { movedLines } from './parts/moved';
import { lineList } from './parts/omissions';
import { replicateOffer } from './replicate-offer';

export type Remedy = [label: string, apply: () => void];
export type Doubt = [sentence: string, ...remedies: Remedy[]];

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
  const name = 'column' in note ? columnName(result, note.column, t) : '';
  const other = (label: string): Remedy => [label, () => reread(store, settle(note, 'other'))];
  switch (note.code) {
    case 'ambiguous_decimal':
      return [
        doubts.decimal(note.example, withoutGrouping(note.example, note.taken)),
        other(doubts.useDecimal[note.other]),
      ];
    case 'ambiguous_date':
      return [doubts.date(note.example, dateOrders[note.taken]), other(doubts.useDate(dateOrders[note.other]))];
    case 'ambiguous_separator': {
      // The text has no tabs here, so splitting at tabs is not splitting at all.
      const { example, taken } = note;
      const sentence =
        taken === 'tab'
          ? doubts.notSplit(example)
          : note.other === 'tab'
            ? doubts.split(example)
            : doubts.separator(example, separators[taken]);
      return [sentence, other(note.other === 'tab' ? doubts.doNotSplit : doubts.useSeparator(separators[note.other]))];
    }
    case 'ambiguous_header': {
      const isHeader = note.taken === note.line;
      return [
        (isHeader ? doubts.readAsNames : doubts.readAsData)(note.line),
        other(isHeader ? doubts.useAsData : doubts.useAsNames),
      ];
    }
    case 'short_header':
      return [doubts.shortHeader(note.line, note.names, note.cells)];
    case 'ambiguous_stray_mark': {
      const asDecimal = note.example.includes(',') ? 'comma' : 'point';
      const asThousands = asDecimal === 'comma' ? 'point' : 'comma';
      const read = (mark: typeof note.taken) =>
        withoutGrouping(note.example, mark === 'decimal' ? asDecimal : asThousands);
      return [doubts.strayMark(note.example, read(note.taken)), other(doubts.readAs(read(note.other)))];
    }
    case 'ambiguous_block':
      return [doubts.block(note.line), other(doubts.useOneBlock)];
    case 'missing_codes':
      return [
        doubts.codes(note.example, name, lineList(note.lines.slice(0, 5), note.count, t)),
        other(doubts.keepCodes),
      ];
    case 'possible_codes':
      return [
        doubts.possibleCodes(note.example, name, lineList(note.lines.slice(0, 5), note.count, t)),
        other(doubts.dropCodes),
      ];
    case 'finer_column': {
      const { x, y, groups } = result.selection ?? {};
      const isIgnored = x?.includes(note.column) && ![...x, y, groups?.column].includes(note.finer);
      return isIgnored ? [doubts.finer(name, columnName(result, note.finer, t))] : null;
    }
    case 'short_times':
      return [doubts.shortTimes[note.taken](note.example), other(doubts.useShortTimes[note.other])];
    case 'times_start_again':
      return note.taken
        ? [doubts.runsOn(note.example, note.line, note.hours), other(doubts.useAsWritten)]
        : [doubts.goesBack(note.example, note.line), other(doubts.runOn(note.hours))];
    case 'dates_without_year':
      return note.taken === undefined
        ? [doubts.noYear(note.example)]
        : [
            t.sentences(doubts.noYear(note.example), doubts.february(note.taken ? 29 : 28)),
            other(doubts.useFebruary(note.other ? 29 : 28)),
          ];
    case 'utc_offsets':
      return [doubts.offsets(name)];
    case 'unreadable_column':
      return [doubts.textColumn(name, note.example)];
    case 'unreadable_code':
      return [doubts.code(note.example)];
    case 'ambiguous_encoding': {
      const { file } = settings;
      const reopen = () => file && openFile(store, file.name, file.contents, { encoding: note.other });
      return [doubts.encoding(encodingNames[note.taken]), [doubts.readAs(encodingNames[note.other]), reopen]];
    }
    case 'hidden_rows': {
      const keys = note.lines.map(String);
      const excluded = new Set(settings.exclude);
      if (keys.every((key) => excluded.has(key))) return null;
      const sentence = doubts.hiddenRows(lineList(note.lines.slice(0, 20), note.count, t));
      const label = note.count > 1 ? remedies.leaveOutRows(note.count) : remedies.leaveOutLine(note.lines[0] ?? 0);
      return [sentence, [label, () => leaveOut(store, keys)]];
    }
    case 'hidden_columns':
      return [doubts.hiddenColumns(t.list(note.letters))];
    case 'formulas_without_value':
      return [doubts.noValues(lineList(note.lines.slice(0, 20), note.count, t))];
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
      // A stray cell or two, as while typing, shows in the count under the data.
      return note.count > 2 && note.count > (result.table?.rowCount ?? 0) / 20
        ? [doubts.damagedRows(count(note.count))]
        : null;
    // The line under the equation says what the times count.
    case 'clock_times':
    case 'times_in_minutes':
    case 'missing_cells':
      return null;
  }
}

/** Choices of columns and rows that the reader may not expect. */
function doubtsOfChoice(result: Result, { store, t, shows }: Page): (Doubt | null)[] {
  const { table, selection, scatter, settings } = result;
  if (!table || !selection || !scatter) return [];
  const { doubts } = t.problems;
  const { predictions, groups } = selection;
  const name = (column: number) => columnName(result, column, t);
  const isOffered = predictions && settings.model === null && selection.model !== 'predictions' && shows('model');
  const { lines, count: unlabelled } = scatter.unlabelled;
  return [
    selection.x.includes(rowNumber) ? [doubts.rowNumber] : null,
    groups && unlabelled > 0
      ? [doubts.unlabelled(lineList(lines.slice(0, 5), unlabelled, t), name(groups.column))]
      : null,
    isOffered
      ? [
          doubts.predictions(name(predictions.predicted), name(predictions.observed)),
          [
            doubts.score,
            () =>
              store.edit({
                model: 'predictions',
                x: [refOf(table, predictions.predicted)],
                y: refOf(table, predictions.observed),
              }),
          ],
        ]
      : null,
  ];
}

/** Someone who copies a worksheet into an empty grid starts with its heading. */
function doubtOfNames({ store, settings, cells, t }: Page): Doubt | null {
  const isUnnamed = cells?.names.every((name) => name === '' || emptyGrid.names.includes(name));
  const names = cells && settings.grid && settings.table === 'edit' && isUnnamed ? rowOf(cells, 0) : [];
  if (names.length === 0 || !names.every((name) => /^\p{L}/u.test(name))) return null;
  return [t.grid.looksLikeNames, [t.problems.doubts.useAsNames, () => takeRowAsNames(store, names)]];
}

function doubtOfMoves({ settings }: Result, { store, t }: Page): Doubt | null {
  const lines = movedLines(settings);
  if (lines.length === 0) return null;
  const sentence = t.grid.moved(lineList(lines.slice(0, 5), lines.length, t), lines.length);
  return [sentence, [t.grid.restore, () => restoreMoved(store)]];
}

/** What could have been read or chosen another way, each with the click that takes the other. */
export function doubtsAbout(result: Result, page: Page): Doubt[] {
  const notes = [...(result.settings.file?.notes ?? []), ...(result.table?.notes ?? [])];
  const doubts = notes
    .filter((note) => isInUse(note, result) || (note.code === 'unreadable_column' && page.settings.table !== 'hide'))
    .map((note) => doubtOf(note, result, page))
    .concat(doubtsOfChoice(result, page), doubtsOfComputed(result, page), doubtsOfBars(result, page), [
      doubtOfNames(page),
      replicateOffer(result, page),
      doubtOfMoves(result, page),
    ])
    .filter((doubt) => doubt !== null);
  // Several columns may share one doubt, and one click settles it for all.
  const identity = ([sentence, remedy]: Doubt) => remedy?.[0] ?? sentence;
  return doubts.filter((doubt, index) => doubts.findIndex((other) => identity(other) === identity(doubt)) === index);
}
