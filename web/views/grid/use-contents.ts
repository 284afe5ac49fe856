import { useMemo } from 'preact/hooks';
import { isUnreadable, rowOf } from '../../analysis/cells';
import { placeRef } from '../../analysis/references';
import { rowKey } from '../../analysis/row-keys';
import { namesUnknown } from '../../analysis/unknowns';
import type { Column } from '../../engine/table-types';
import { spreadsheetRow } from '../../format/cells';
import { quantity, withError } from '../../format/numbers';
import { emptyGrid } from '../../state/table-actions';
import { columnName, usePage } from '../page';
import { type Area, type Place, range } from './places';

/** About the width of a text in pixels. East Asian characters take two places. */
const widthOf = (text: string) => 8 * (text.length + (text.match(/[\u3000-\u9fff\uff01-\uff60]/g)?.length ?? 0));

/** A computed value as the grid shows it. */
export function shortly(column: Column, row: number): string {
  const [value, error = 0] = [Number(column.values[row]), column.kind === 'text' ? 0 : column.uncertainties?.[row]];
  return Number.isNaN(value) ? '' : error > 0 && Number.isFinite(error) ? withError(value, error) : quantity(value, 6);
}

const inFull = ({ values }: Column, row: number) => (Number.isNaN(values[row]) ? '' : String(values[row]));

/** What the grid shows of the table. */
export function useContents() {
  const { settings, cells: read, result, dragging, t } = usePage();
  const cells = settings.data === '' ? null : read;
  const rowCount = cells?.sourceLines.length ?? 0;
  // Just after a column has come or gone, the result is still that of the table before.
  const ownNames = cells ? [...cells.names, ...cells.computed.map(({ name }) => name)] : emptyGrid.names;
  const known = !cells || result?.table?.columns.length === ownNames.length ? result : null;
  const names = useMemo(
    () =>
      ownNames.map((name, column) =>
        cells && known?.table ? columnName(known, column, t) : name || t.data.column(column + 1),
      ),
    [cells, known?.table, t],
  );
  /** The columns from here on are computed. */
  const ownWidth = cells?.names.length ?? names.length;
  const comma = (text: string) => (known?.table?.layout.decimal === 'comma' ? text.replaceAll('.', ',') : text);
  const out = useMemo(() => new Set(settings.exclude), [settings.exclude]);
  const textsOf = (row: number, print = shortly) =>
    cells && row < rowCount ? [...rowOf(cells, row), ...cells.computed.map((column) => comma(print(column, row)))] : [];
  /** A row is cut once for all its cells. */
  const lastRow = { row: Number.NaN, texts: [] as string[] };
  const isText = (column: number) => known?.table?.columns[column]?.kind === 'text';
  const isBad = ({ row, column }: Place) =>
    cells !== null &&
    column < ownWidth &&
    isUnreadable(cells, row, column) &&
    !namesUnknown(known?.unknowns, row, column);

  const widths = useMemo(() => {
    const sample = [...range(0, 29), rowCount - 1].map((row) => textsOf(row));
    return names.map((name, column) => {
      const longest = Math.max(...sample.map((texts) => widthOf(texts[column] ?? '')));
      // A long name takes two lines, beside its mark and its arrow.
      const longestWord = Math.max(
        ...name
          .slice(0, 60)
          .split(/(?<=[_ ])/)
          .map(widthOf),
      );
      const ofName = Math.max(Math.min(longestWord, 110), Math.min(widthOf(name), 84)) + 48;
      return Math.min(Math.max(longest + 20, ofName, 64), 220);
    });
    // Under a drag they stand still, and so does the chart beside them.
  }, [dragging || cells, names.join()]);

  // The rows carry the numbers that messages and the user's own file give them, unless they share a line.
  const lines = cells?.sourceLines ?? [2];
  const last = lines.at(-1) ?? 1;
  const hasLines = rowCount < 2 || lines[0] !== lines[1];
  const numberOf = (row: number) => (hasLines ? (lines[row] ?? last + row - lines.length + 1) : row + 1);

  return {
    rowCount,
    names,
    ownWidth,
    known,
    widths,
    gutter: 20 + 7 * Math.max(String(numberOf(rowCount)).length, 2),
    headerLine: hasLines ? (cells ? known?.table?.layout.headerLine : 1) : 0,
    numberOf,
    isText,
    isBad,
    textAt({ row, column }: Place) {
      if (lastRow.row !== row) Object.assign(lastRow, { row, texts: textsOf(row) });
      return lastRow.texts[column] ?? '';
    },
    isOut: (row: number) => cells !== null && out.size > 0 && row < rowCount && out.has(rowKey(cells, row)),
    /** Whether this one reading is left out. */
    isCellOut: ({ row, column }: Place) =>
      cells !== null &&
      known?.table !== undefined &&
      known.selection?.ys.includes(column) &&
      row < rowCount &&
      out.has(rowKey(cells, row) + placeRef(known.table.columns, column)),
    /** As a spreadsheet takes it. Values go as they are written, and other text is kept from becoming a formula. */
    copy({ first, last: final }: Area, withNames: boolean) {
      const asText = (text = '') => spreadsheetRow([text], { separator: '\t', decimal: 'point' });
      const columns = range(first.column, final.column);
      const rows = range(first.row, Math.min(final.row, rowCount - 1)).map((row) => {
        const texts = textsOf(row, inFull);
        return columns.map((column) =>
          isText(column) || isBad({ row, column }) ? asText(texts[column]) : texts[column],
        );
      });
      const header = withNames ? [columns.map((column) => asText(names[column]))] : [];
      return [...header, ...rows].map((row) => row.join('\t')).join('\n');
    },
  };
}

export type Contents = ReturnType<typeof useContents>;
