export type Encoding = 'utf-8' | 'shift_jis' | 'utf-16' | 'windows-1252';
export type Separator = 'comma' | 'tab' | 'semicolon' | 'pipe' | 'space';
export type DecimalMark = 'point' | 'comma';
export type DateOrder = 'dmy' | 'mdy' | 'ymd';
export type StrayMark = 'decimal' | 'thousands';
export type ShortTimes = 'hours' | 'minutes';

export interface FileOverrides {
  encoding?: Encoding;
  /** Taken where the bytes could be in this encoding or in another. */
  likelyEncoding?: Encoding;
  /** A workbook's sheet, by name; the first visible one that has data by default. */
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
  /** Keeps codes such as -999 as values. */
  keepCodes?: boolean;
  /** What the point of 1.093 is among decimal commas, or the comma of 1,093 among decimal points. */
  strayMark?: StrayMark;
  /** What the 45 of 45:00 is beside 1:00:00. */
  shortTimes?: ShortTimes;
  /** Whether times that start again, as at midnight, count on. */
  runOn?: boolean;
  /** Whether dates with no year pass a 29 February. */
  leapYear?: boolean;
  /** Whether rows under a second title belong to the table. */
  joinBlocks?: boolean;
  /** Nothing about the layout is guessed: each line below `headerLine` (1) is a row, cut at `separator` (a tab). */
  grid?: boolean;
}

export type ReadOverrides = FileOverrides & TextOverrides;

/** A file as text. A sheet becomes tab-separated text that reads back as its stored values. */
export interface FileText {
  text: string;
  /** Null for a workbook. */
  encoding: Encoding | null;
  sheets: string[];
  sheet: string | null;
  /** Absent when there are none. */
  notes?: FileNote[];
}

/** What a file's text does not show. A sheet's lines are its rows, and these lists have them all. */
export type FileNote =
  | { code: 'ambiguous_encoding'; taken: Encoding; other: Encoding }
  /** They are read like any others. */
  | { code: 'hidden_rows'; lines: number[]; count: number }
  | { code: 'hidden_columns'; letters: string[] }
  /** Their cells are empty. */
  | { code: 'formulas_without_value'; lines: number[]; count: number };

/** `name` is empty without a header. Dates are days since 1970-01-01, with no time-zone shift. */
export type Column =
  /** `uncertainties` is there if some cell is like `0.52 ± 0.05`. It is in the values' units, or NaN. */
  | { name: string; kind: 'number' | 'date'; values: Float64Array; uncertainties?: Float64Array }
  | { name: string; kind: 'text'; values: string[] };

/** How a column's cells are written. */
export interface Format {
  kind: Column['kind'];
  decimal: DecimalMark;
  /** What the cells carry beside the number, such as `%`. It is `:s` for times in seconds, and `:` for a:bb. */
  unit: string;
  /** Where times run on: the seconds after which their clock starts again. Otherwise 0. */
  turn: number;
  dateOrder: DateOrder;
  /** `digits` is 20240305. `yearless` dates are placed in the years from 2001 on. */
  dateStyle: 'full' | 'digits' | 'yearless';
  /** Where the first value stands when a spreadsheet opens the text, from 1. Both are 0 for lists and prints. */
  sheetRow: number;
  sheetColumn: number;
}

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
  | FileNote
  | { code: 'lines_left_out'; reason: LineReason; lines: number[]; count: number }
  | { code: 'missing_cells'; column: number; lines: number[]; count: number }
  | { code: 'unreadable_cells'; column: number; lines: number[]; count: number; example: string }
  /** Read as text, though most of its cells start as numbers do. */
  | { code: 'unreadable_column'; column: number; example: string }
  /** A column of a data frame that is code, such as seq(0, 10, 2), and was left out. */
  | { code: 'unreadable_code'; example: string }
  /** The dates' offsets differ, so all were moved to that of the first. */
  | { code: 'utc_offsets'; column: number }
  /** Kept as data, though it equals the sums of the other rows. */
  | { code: 'possible_total'; row: number; line: number }
  /** The rows have more cells than the header has names, as when decimal commas were taken for separators. */
  | { code: 'short_header'; line: number; names: number; cells: number }
  /** Times became numbers: h:mm:ss in seconds, or a:bb in its `leading` unit, be that hours or minutes. */
  | { code: 'clock_times'; column: number; unit: 'seconds' | 'leading' }
  /** A spreadsheet has its 45:00 as hours: the cells `above` so many seconds there, or those between pairs of `lines`. */
  | { code: 'times_in_minutes'; column: number; above?: number; lines?: number[] }
  /** Rows that share a time in `column` differ in `finer`, such as a clock beside dates. */
  | { code: 'finer_column'; column: number; finer: number }
  /** Two readings hold. `taken` and `other` are values of the matching override. */
  | { code: 'ambiguous_decimal'; column: number; example: string; taken: DecimalMark; other: DecimalMark }
  | { code: 'ambiguous_date'; column: number; example: string; taken: DateOrder; other: DateOrder }
  | { code: 'ambiguous_header'; line: number; taken: number; other: number }
  | { code: 'ambiguous_stray_mark'; column: number; example: string; taken: StrayMark; other: StrayMark }
  | { code: 'ambiguous_block'; line: number; taken: boolean; other: boolean }
  | ({ code: 'missing_codes' } & Codes)
  /** Kept as values, though they look like codes for none. */
  | ({ code: 'possible_codes' } & Codes)
  | { code: 'short_times'; column: number; example: string; taken: ShortTimes; other: ShortTimes }
  | {
      code: 'times_start_again';
      column: number;
      example: string;
      line: number;
      hours: number;
      taken: boolean;
      other: boolean;
    }
  /** It has two readings only where the dates pass the end of February. */
  | { code: 'dates_without_year'; column: number; example: string; taken?: boolean; other?: boolean }
  /** Here `tab` stands for a single column, which is not split at all. */
  | { code: 'ambiguous_separator'; example: string; taken: Separator; other: Separator };

export type TableProblem = { code: 'no_data' } | { code: 'unreadable_file' };

export interface Table {
  rowCount: number;
  columns: Column[];
  /** One for each column. */
  formats: Format[];
  /** The line on which each row starts. Rows share a line in a list or a table that runs along rows. */
  sourceLines: Uint32Array;
  notes: TableNote[];
  /** How the text was read. */
  layout: Required<Pick<TextOverrides, 'separator' | 'decimal' | 'headerLine' | 'orientation'>>;
  /** Sensible columns to plot. `x` is null when only the row number can serve, and `y` when nothing is numeric. */
  suggested: { x: number | null; y: number | null };
  /** Numeric columns that are not an index, an ID, an uncertainty or a constant. */
  measurements: number[];
  /** By its name, `column` holds the uncertainties of the column `of`. */
  uncertaintyColumns: { column: number; of: number }[];
}

/** A table's cells as they are written, without padding or quotation marks. */
export interface CellTexts {
  /** As the header has them, with no unit added. */
  names: string[];
  /** Tabs part the cells, and line feeds the rows. */
  text: string;
  /** The cells that hold something, but no value, each as row × columns + column. */
  unreadable: Uint32Array;
}

/** A text, and the layout with which to read it as a `grid`. */
export interface Grid {
  text: string;
  separator: Separator;
  headerLine: number;
}

/** What happens at one row and column, both from 0. Only `cells` can be set in a text that is not read as a `grid`. */
export interface TableEdit {
  row?: number;
  column?: number;
  /** New values for the row, by column. The row after the last is a new one, whose other cells stay empty. */
  cells?: { column: number; value: number | string }[];
  /** Cells as a person types them, with tabs between cells and line feeds between rows. The grid grows to hold them. */
  typed?: string;
  name?: string;
  removeRows?: number;
  addRows?: number;
  removeColumns?: number;
  addColumns?: number;
}

/** Cells such as -999, and whether they were kept as values. */
interface Codes {
  column: number;
  example: string;
  lines: number[];
  count: number;
  taken: boolean;
  other: boolean;
}
