import type { Engine } from '../engine';
import { Role } from '../engine/fit-types';
import type { Model } from '../engine/model-types';
import { csvDialect, type SheetCell, spreadsheetRow } from '../format/cells';
import { plainScale, printTime, type Scale } from '../format/values';
import { attempt } from './attempt';
import { CalibrationColumns, type CalibrationWords } from './export-calibration';
import type { ExtendedTable } from './extend';
import { modelOf, plannedFits } from './plan';
import { requestOf, selectRows } from './rows';
import { select } from './selection';
import type { Reading } from './source';
import type { Options, Selection } from './types';

export interface CsvWords {
  /** The table's own columns, then the line, role, fitted value, residual, leverage and Cook's distance. */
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

/** Each row's role, and its fitted value, residual, leverage and Cook's distance in the fit of its own group. */
function fitEachGroup(
  engine: Engine,
  table: ExtendedTable,
  selection: Selection,
  model: Model,
  options: Options,
  calibration?: CalibrationColumns,
) {
  const roles = new Uint8Array(table.rowCount).fill(Role.excluded);
  const results = Array.from({ length: 4 }, () => new Float64Array(table.rowCount).fill(Number.NaN));
  for (const planned of plannedFits(selection)) {
    const rows = selectRows(engine, table, planned.selection, options);
    const computed = attempt(() =>
      engine.withRegression(requestOf(rows, model), (regression) => {
        const { fitted, residuals } = regression.predictions();
        const { leverage, cooksDistance } = regression.influence();
        calibration?.add(regression, rows, planned.selection, options);
        return [fitted, residuals, leverage, cooksDistance];
      }),
    );
    rows.inGroup.forEach((isIn, row) => {
      if (!isIn) return;
      roles[row] = rows.roles[row] as number;
      for (const [index, values] of results.entries()) values[row] = computed?.[index]?.[row] ?? Number.NaN;
    });
  }
  return { roles, results };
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
  const xCell = (x: number) => cellOf(summary.columns[selection.x[0] ?? -1]?.scale ?? plainScale, x);
  const calibration = words.calibration && new CalibrationColumns(reading, words.calibration, xCell);
  const { roles, results } = fitEachGroup(engine, table, selection, model, options, calibration);

  const dialect = csvDialect(table.layout);
  const moved = new Set(words.moved?.lines);
  const scaleAt = (column: number) => summary.columns[column]?.scale ?? plainScale;
  const lineOf = (line: number, row: number) => {
    const own = table.columns.map(({ values }, column) => cellOf(scaleAt(column), values[row]));
    const computed = results.map((values, index) =>
      cellOf(index === 0 ? scaleAt(selection.y) : plainScale, values[row]),
    );
    const remark = words.moved ? [moved.has(line) ? words.moved.word : ''] : [];
    const role = calibration?.roleAt(row) ?? words.roles[roles[row] ?? 0] ?? '';
    return spreadsheetRow([...own, line, role, ...computed, ...remark, ...(calibration?.cellsAt(row) ?? [])], dialect);
  };
  // The byte-order mark makes Excel read the file as UTF-8.
  const parts: BlobPart[] = [`\uFEFF${spreadsheetRow(words.header, dialect)}\r\n`];
  for (let first = 0; first < table.rowCount; first += rowsInPart) {
    const lines = table.sourceLines.subarray(first, first + rowsInPart);
    parts.push(new Blob([Array.from(lines, (line, index) => `${lineOf(line, first + index)}\r\n`).join('')]));
  }
  return new Blob(parts, { type: 'text/csv' });
}
