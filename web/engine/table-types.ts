export type Encoding = 'utf-8' | 'shift_jis' | 'utf-16' | 'windows-1252';
export type Separator = 'comma' | 'tab' | 'semicolon' | 'pipe' | 'space';
export type DecimalMark = 'point' | 'comma';
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

export interface FileOverrides {
  encoding?: Encoding;
  /** A workbook's sheet, by name; the first that has data by default. */
  sheet?: string;
}

/** Whatever is left out here is worked out from the table. */
export interface TextOverrides {
  separator?: Separator;
  decimal?: DecimalMark;
  /** The line of the column names, from 1; 0 for none. */
  headerLine?: number;
  /** Whether each variable runs down a column or along a row. */
  orientation?: 'columns' | 'rows';
  dateOrder?: DateOrder;
  /** Keeps rows labelled as totals. */
  keepTotals?: boolean;
}

export type ReadOverrides = FileOverrides & TextOverrides;

/** A file as text. A sheet becomes tab-separated text that reads back as its stored values. */
export interface FileText {
  text: string;
  /** Null for a workbook. */
  encoding: Encoding | null;
  sheets: string[];
  sheet: string | null;
}

/** `name` is empty without a header. Dates are days since 1970-01-01, with no time-zone shift. */
export type Column =
  { name: string; kind: 'number' | 'date'; values: Float64Array } | { name: string; kind: 'text'; values: string[] };

export type LineReason =
  | 'preamble'
  | 'comment'
  | 'extra_header'
  | 'repeated_header'
  | 'footer'
  | 'total'
  /** The row has more cells than the table has columns, so its values may be in the wrong places. */
  | 'extra_cells'
  /** The "..." that stands for the rows that a print leaves out. */
  | 'ellipsis';

/** Lines count from 1 and columns from 0. Lists of lines stop at 200; `count` is the whole number. */
export type TableNote =
  | { code: 'lines_left_out'; reason: LineReason; lines: number[]; count: number }
  | { code: 'missing_cells'; column: number; lines: number[]; count: number }
  | { code: 'unreadable_cells'; column: number; lines: number[]; count: number; example: string }
  /** Kept as data, though it equals the sums of the other rows. */
  | { code: 'possible_total'; row: number; line: number }
  /** The rows have more cells than the header has names, as when decimal commas were taken for separators. */
  | { code: 'short_header'; line: number; names: number; cells: number }
  /** Times became numbers: h:mm:ss in seconds, or a:bb in its `leading` unit, be that hours or minutes. */
  | { code: 'clock_times'; column: number; unit: 'seconds' | 'leading' }
  /** Two readings hold. `taken` and `other` are values of the matching override. */
  | { code: 'ambiguous_decimal'; column: number; example: string; taken: DecimalMark; other: DecimalMark }
  | { code: 'ambiguous_date'; column: number; example: string; taken: DateOrder; other: DateOrder }
  | { code: 'ambiguous_header'; line: number; taken: number; other: number }
  /** Here `tab` stands for a single column, which is not split at all. */
  | { code: 'ambiguous_separator'; example: string; taken: Separator; other: Separator };

export type TableProblem = { code: 'no_data' } | { code: 'unreadable_file' };

export interface Table {
  rowCount: number;
  columns: Column[];
  /** The line on which each row starts. Rows share a line in a list or a table that runs along rows. */
  sourceLines: Uint32Array;
  notes: TableNote[];
  /** How the text was read. */
  layout: Required<Pick<TextOverrides, 'separator' | 'decimal' | 'headerLine' | 'orientation'>>;
  /** Sensible columns to plot. `x` is null when only the row number can serve, and `y` when nothing is numeric. */
  suggested: { x: number | null; y: number | null };
  /** Numeric columns that are not an index, an ID or a constant. */
  measurements: number[];
}

/** New values by column, for one row. `row` equal to the row count adds a row, whose other cells stay empty. */
export interface TableEdit {
  row: number;
  cells: { column: number; value: number | string }[];
}
