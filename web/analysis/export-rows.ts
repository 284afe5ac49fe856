import type { Engine } from '../engine';
import { Role } from '../engine/fit-types';
import type { Model } from '../engine/model-types';
import { csvDialect, type SheetCell, spreadsheetRow } from '../format/cells';
import { plainScale, printTime, type Scale } from '../format/values';
import { attempt } from './attempt';
import { CalibrationColumns, type CalibrationWords } from './export-calibration';
import { modelOf, plannedFits } from './plan';
import { lackOfWeights } from './refusals';
import { requestOf, sortRows } from './rows';
import { select } from './selection';
import type { Read, Reading } from './source';
import type { Options, Selection } from './types';

export interface CsvWords {
  /** The table's own columns, the line, and for each y its role, fitted value, residual, leverage and Cook's distance. */
  header: string[];
  /** By `Role`. */
  roles: string[];
  /** Where points have been moved on the chart: their lines, and the word for them in one more column. */
  moved?: { lines: number[]; word: string };
  /** For a calibration, whose columns then stand last. */
  calibration?: CalibrationWords;
}

/** The whole file could be longer than a string may be. */
const rowsInPart = 10_000;

/** For each y column: each row's role, and its fitted value, residual, leverage and Cook's distance in its own series. */
function fitEachSeries(
  engine: Engine,
  read: Read,
  selection: Selection,
  model: Model,
  options: Options,
  words: CsvWords,
) {
  const { table, summary } = read;
  const xCell = (x: number) => cellOf(summary.columns[selection.x[0] ?? -1]?.scale ?? plainScale, x);
  const columns = selection.ys.map((column) => ({
    column,
    calibration: words.calibration && new CalibrationColumns(read, column, words.calibration, xCell),
    roles: new Uint8Array(table.rowCount).fill(Role.excluded),
    results: Array.from({ length: 4 }, () => new Float64Array(table.rowCount).fill(Number.NaN)),
  }));
  const rowsOf = sortRows(engine, table, selection, options);
  for (const planned of plannedFits(selection)) {
    const rows = rowsOf(planned.selection);
    const fit = () =>
      engine.withRegression(requestOf(rows, model), (regression) => {
        const { fitted, residuals } = regression.predictions();
        const { leverage, cooksDistance } = regression.influence();
        for (const { calibration } of columns) calibration?.add(regression, rows, planned.selection, options);
        return [fitted, residuals, leverage, cooksDistance];
      });
    const computed = lackOfWeights(selection, rows) ? null : attempt(fit);
    rows.roles.forEach((role, index) => {
      const { row, column } = rows.cellOf(index);
      const own = columns[selection.ys.indexOf(column)];
      if (!own) return;
      own.roles[row] = role;
      for (const [kind, values] of own.results.entries()) values[row] = computed?.[kind]?.[index] ?? Number.NaN;
    });
  }
  return columns;
}

function cellOf(scale: Scale, value: number | string | undefined): SheetCell {
  const time = typeof value === 'number' && printTime(scale, value);
  return time ? { time } : (value ?? null);
}

/** Null where there is no fit. */
export function exportRows(engine: Engine, reading: Reading, options: Options, words: CsvWords): Blob | null {
  if ('problem' in reading) return null;
  const { table, summary } = reading;
  const selection = select(engine, table, summary, options);
  const model = selection && !selection.problem && modelOf(engine, table, selection, options);
  if (!model) return null;
  const fits = fitEachSeries(engine, reading, selection, model, options, words);

  const dialect = csvDialect(table.layout);
  const moved = new Set(words.moved?.lines);
  const scaleAt = (column: number) => summary.columns[column]?.scale ?? plainScale;
  const lineOf = (line: number, row: number) => {
    const own = table.columns.map(({ values }, column) => cellOf(scaleAt(column), values[row]));
    const computed = fits.flatMap(({ column, roles, results, calibration }) => [
      calibration?.roleAt(row) ?? words.roles[roles[row] ?? 0] ?? '',
      ...results.map((values, index) => cellOf(index === 0 ? scaleAt(column) : plainScale, values[row])),
    ]);
    const remark = words.moved ? [moved.has(line) ? words.moved.word : ''] : [];
    const readBack = fits.flatMap(({ calibration }) => calibration?.cellsAt(row) ?? []);
    return spreadsheetRow([...own, line, ...computed, ...remark, ...readBack], dialect);
  };
  // The byte-order mark makes Excel read the file as UTF-8.
  const parts: BlobPart[] = [`\uFEFF${spreadsheetRow(words.header, dialect)}\r\n`];
  for (let first = 0; first < table.rowCount; first += rowsInPart) {
    const lines = table.sourceLines.subarray(first, first + rowsInPart);
    parts.push(new Blob([Array.from(lines, (line, index) => `${lineOf(line, first + index)}\r\n`).join('')]));
  }
  return new Blob(parts, { type: 'text/csv' });
}
