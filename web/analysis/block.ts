import type { Engine } from '../engine';
import type { CellTexts, Separator, Table, TextOverrides } from '../engine/table-types';
import { attempt } from './attempt';

const marks = { comma: ',', semicolon: ';' } as const;

/**
 * Text that is pasted into a table of this layout, cut into cells. Its names are empty unless it has a header.
 * `room` is the number of columns from the cursor on.
 */
export function readBlock(
  engine: Engine,
  text: string,
  layout: Table['layout'] | undefined,
  room: number,
): CellTexts | null {
  const read = (overrides: TextOverrides, source = text) => attempt(() => engine.readCells(source, overrides));
  // Each cell keeps its place, and a blank line is an empty cell.
  const asCopied = (separator: Separator = 'tab') =>
    read({ grid: true, headerLine: 0, separator }, text.replace(/\r\n?/g, '\n').replace(/^(?=\n)/gm, '""'));
  const lines = text.trimEnd().split(/\r\n|\r|\n/, 2);
  const hasTabs = text.includes('\t');
  const isOneValue = lines.length === 1 && !/\d(, | ?;| +-?\d+\.)|,.*,|\.\d+,/.test(text);
  if (isOneValue || !/\p{Nd}/u.test(text) || (hasTabs && lines.length === 1)) return asCopied();

  // Lines such as 2,1 are one column among decimal commas, and where there is no room for two.
  const mayBeDecimals = !hasTabs && !/[,;].*,|;|, |\.\d*,|,\d*\./.test(text) && /^\W*\d/.test(text);
  if (mayBeDecimals && text.includes(',') && (layout?.decimal === 'comma' || room === 1)) return asCopied();

  const separator = (['comma', 'semicolon'] as const).find(
    (name) => name === layout?.separator && !hasTabs && lines.every((line) => line.includes(marks[name])),
  );
  const guessed = read({ separator });
  if (guessed?.names.some(Boolean)) return guessed;
  const isOneColumn = guessed?.names.length === 1 && lines.length > 1;
  return hasTabs || separator || isOneColumn ? asCopied(separator) : guessed;
}
