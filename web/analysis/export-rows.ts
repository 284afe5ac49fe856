import type { Engine } from '../engine';
import { spreadsheetRow } from '../format/cells';
import { isoDate } from '../format/dates';
import { attempt } from './attempt';
import { modelOf, requestOf, selectRows } from './rows';
import { select } from './selection';
import type { Reading } from './source';
import type { Options } from './types';

export interface CsvWords {
  /** The table's own columns, then the line, role, fitted value, residual, leverage and Cook's distance. */
  header: string[];
  /** By `Role`. */
  roles: string[];
}

/** The whole file could be longer than a string may be. */
const rowsInPart = 10_000;

/** Null where there is no fit. */
export function exportRows(engine: Engine, reading: Reading, options: Options, words: CsvWords): Blob | null {
  if ('problem' in reading) return null;
  const { table, summary } = reading;
  const selection = select(table, summary, options);
  const model = selection && modelOf(selection, options);
  if (!model) return null;
  const rows = selectRows(engine, table, selection, options);
  const computed = attempt(() =>
    engine.withRegression(requestOf(rows, model), (regression) => {
      const { fitted, residuals } = regression.predictions();
      const { leverage, cooksDistance } = regression.influence();
      return [fitted, residuals, leverage, cooksDistance];
    }),
  );
  if (!computed) return null;

  const lineOf = (line: number, row: number) => {
    const own = table.columns.map(({ kind, values }) =>
      kind === 'date' ? isoDate(Number(values[row])) : (values[row] ?? null),
    );
    const role = words.roles[rows.roles[row] ?? 0] ?? '';
    return spreadsheetRow([...own, line, role, ...computed.map((values) => values[row] ?? null)], ',');
  };
  // The byte-order mark makes Excel read the file as UTF-8.
  const parts: BlobPart[] = [`\uFEFF${spreadsheetRow(words.header, ',')}\r\n`];
  for (let first = 0; first < table.rowCount; first += rowsInPart) {
    const lines = table.sourceLines.subarray(first, first + rowsInPart);
    parts.push(new Blob([Array.from(lines, (line, index) => `${lineOf(line, first + index)}\r\n`).join('')]));
  }
  return new Blob(parts, { type: 'text/csv' });
}
