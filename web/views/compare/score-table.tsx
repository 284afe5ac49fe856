import { usePage } from '../page';
import { type Cell, cell, Table } from '../parts/table';
import { type Field, labelOf, printed, type Scores } from './scores';

interface Props<Row> {
  name: string;
  /** Of the first column. */
  heading: string;
  rows: Row[];
  fields: Field[];
  /** What the first column shows and copies. */
  titleOf(row: Row): string | number;
  /** What a screen reader says for it, where that is more. */
  spokenOf?(row: Row): string;
  /** Numbers the rows, as the score chart does. */
  isNumbered?: boolean;
  /** The rows to mark in each column. */
  peaks: Partial<Record<Field, Row[]>>;
  current?: Row;
  onPick?(row: Row): void;
}

/** The table of every comparison. */
export function ScoreTable<Row extends Scores>(props: Props<Row>) {
  const { name, heading, rows, fields, titleOf, spokenOf, isNumbered, peaks, current, onPick } = props;
  const { t } = usePage();
  const titleCell = (row: Row, index: number) =>
    cell(titleOf(row), (title) => (
      <span class="row-title">
        {isNumbered && <span class="hint">{index + 1}</span>}
        {onPick ? (
          <button
            type="button"
            class="pick"
            aria-label={spokenOf?.(row)}
            aria-pressed={row === current}
            onClick={() => onPick(row)}
          >
            {title}
          </button>
        ) : (
          title
        )}
      </span>
    ));
  const scoreCell = (row: Row, field: Field) =>
    cell(row[field] ?? null, (value) => {
      const text = <span data-stat={row === current ? field : undefined}>{printed(field, value)}</span>;
      const title = field === 'aicc' ? t.compare.lowest : t.compare.highest;
      return peaks[field]?.includes(row) ? <mark title={title}>{text}</mark> : text;
    });
  return (
    <div class="scores">
      <Table
        name={name}
        header={[
          heading,
          ...fields.map((field) => (field === 'adjustedR2' ? t.stats.adjustedShort : labelOf(field, t))),
        ]}
        rows={rows.map((row, index): Cell[] => [
          titleCell(row, index),
          ...fields.map((field) => scoreCell(row, field)),
        ])}
        current={current && rows.indexOf(current)}
      />
    </div>
  );
}
