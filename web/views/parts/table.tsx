import type { ComponentChildren } from 'preact';
import { type SheetCell, spreadsheetRow } from '../../format/cells';
import { quantity } from '../../format/numbers';
import { printTime, type Scale } from '../../format/values';
import { usePage } from '../page';
import { CopyButton } from './take-away';

/** A cell shows `view`, and is copied as `value`, at full precision, or as several `values`. */
export type Cell =
  string | number | null | (({ value: SheetCell } | { values: SheetCell[] }) & { view: ComponentChildren });

export const cell = <Value extends string | number | null>(
  value: Value,
  print: (value: Value) => ComponentChildren,
): Cell => ({ value, view: print(value) });

/** A column's value, which is copied as a date or a time if it is one. */
export function valueCell(scale: Scale | undefined, value: number | null, view: string) {
  const time = scale && value !== null && printTime(scale, value);
  return { value: time ? { time } : value, view };
}

const copiedAs = (item: Cell) =>
  item === null || typeof item !== 'object' ? [item] : 'values' in item ? item.values : [item.value];
const viewOf = (item: Cell) =>
  item === null || typeof item === 'number' ? quantity(item, 6) : typeof item === 'string' ? item : item.view;

interface Props {
  name: string;
  header: Cell[];
  /** The first cell of a row is its heading. */
  rows: Cell[][];
  /** The index of the row to highlight. */
  current?: number;
  /** How many columns on the left hold words rather than numbers. */
  words?: number;
  canCopy?: boolean;
  /** A click anywhere on a row. For the keyboard, the row's heading should be a button. */
  onPick?(index: number): void;
}

export function Table({ name, header, rows, current, words = 1, canCopy = true, onPick }: Props) {
  const { result, t, shows } = usePage();
  const alignment = (column: number) => (column < words ? 'words' : undefined);
  const dialect = { separator: '\t', decimal: result?.table?.layout.decimal ?? 'point' } as const;
  const asText = () => [header, ...rows].map((row) => spreadsheetRow(row.flatMap(copiedAs), dialect)).join('\n');
  return (
    <div class="table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section class="scroll" tabIndex={0} aria-label={name}>
        <table>
          <thead>
            <tr>
              {header.map((item, column) => (
                <th key={column} scope="col" class={alignment(column)}>
                  {viewOf(item)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([first = '', ...rest], index) => (
              <tr
                key={index}
                class={index === current ? 'current' : undefined}
                onClick={onPick && (() => onPick(index))}
              >
                <th scope="row" class="words">
                  {viewOf(first)}
                </th>
                {rest.map((item, column) => (
                  <td key={column} class={alignment(column + 1)}>
                    {viewOf(item)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {canCopy && shows('tools') && <CopyButton label={t.page.copyTable} text={asText} />}
    </div>
  );
}
