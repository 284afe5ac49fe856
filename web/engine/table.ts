import { invalid } from './arguments.js';
import { answer, type BoundColumn, type Bridge } from './bridge.js';
import { fileText, readable } from './file-text.js';
import { bytesOf, checkEdit, checkFormat, checkOverrides, checkSize, checkText } from './table-input.js';
import type {
  CellTexts,
  Column,
  FileOverrides,
  FileText,
  Format,
  Grid,
  ReadOverrides,
  Table,
  TableEdit,
  TextOverrides,
} from './table-types.js';

function columnOf(column: BoundColumn): Column {
  if (column.kind !== 'text') {
    const { format: _, ...numbers } = column;
    return numbers;
  }
  const { name, kind, labels, codes } = column;
  const values = new Array<string>(codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = labels[codes[row] as number] as string;
  return { name, kind, values };
}

export function tableCalls(bridge: Bridge) {
  return {
    /** Reads pasted text, or the bytes of a text file or an .xlsx workbook. */
    async readTable(textOrBytes: string | Uint8Array | ArrayBuffer, overrides?: ReadOverrides): Promise<Table> {
      checkOverrides(overrides);
      const { text, notes = [] } =
        typeof textOrBytes === 'string'
          ? { text: readable(textOrBytes) }
          : fileText(bytesOf(textOrBytes, 'textOrBytes', 'a string or bytes'), overrides);
      checkSize(text);
      const table = answer(bridge.readTable(text, overrides ?? {}));
      return {
        ...table,
        columns: table.columns.map(columnOf),
        formats: table.columns.map(({ format }) => format),
        notes: [...notes, ...table.notes],
      };
    },

    /** The text that `readTable` would read from these bytes. */
    async decodeFile(bytes: Uint8Array | ArrayBuffer, overrides?: FileOverrides): Promise<FileText> {
      checkOverrides(overrides);
      return fileText(bytesOf(bytes, 'bytes', 'a Uint8Array or an ArrayBuffer'), overrides);
    },

    /** One value, typed for a column of this format; NaN if it is none. Of two readings, the one nearer to `near`. */
    readValue(text: string, format: Format, near = 0): number {
      if (typeof text !== 'string') throw invalid('text', 'a string');
      if (!Number.isFinite(near)) throw invalid('near', 'a finite number');
      checkFormat(format);
      return bridge.readValue(text, format, near);
    },

    /** The cells of the table that `readTable` finds, as they are written. */
    readCells(text: string, overrides?: TextOverrides): CellTexts {
      checkText(text, overrides);
      return answer(bridge.readCells(readable(text), overrides ?? {}));
    },

    /** The same table as a grid, in which no edit can change what is a row or a column. */
    toGrid(text: string, overrides?: TextOverrides): Grid {
      checkText(text, overrides);
      return answer(bridge.toGrid(readable(text), overrides ?? {}));
    },

    /** The text after an edit. A number is written as its column is, and NaN empties a cell. */
    editTable(text: string, overrides: TextOverrides | undefined, edit: TableEdit): string {
      checkText(text, overrides);
      checkEdit(edit);
      const cells = (edit.cells ?? []).map(({ column, value }) => ({
        column,
        value: String(value),
        isNumber: typeof value === 'number',
      }));
      const edited = answer(bridge.editTable(text, overrides ?? {}, { ...edit, cells }));
      checkSize(edited);
      return edited;
    },
  };
}
