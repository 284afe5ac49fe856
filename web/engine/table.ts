import { invalid } from './arguments.js';
import { answer, type BoundColumn, type Bridge } from './bridge.js';
import { fileText, readable } from './file-text.js';
import { bytesOf, checkEdit, checkFormat, checkOverrides, checkSize } from './table-input.js';
import type {
  Column,
  FileOverrides,
  FileText,
  Format,
  ReadOverrides,
  Table,
  TableEdit,
  TextOverrides,
} from './table-types.js';

function columnOf(column: BoundColumn): Column {
  if (column.kind !== 'text') return { name: column.name, kind: column.kind, values: column.values };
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

    /** The text with some cells of one row rewritten, each as its column is written. NaN empties a cell. */
    editTable(text: string, overrides: TextOverrides | undefined, edit: TableEdit): string {
      if (typeof text !== 'string') throw invalid('text', 'a string');
      checkOverrides(overrides);
      checkEdit(edit);
      checkSize(text);
      const cells = edit.cells.map(({ column, value }) => ({
        column,
        value: String(value),
        isNumber: typeof value === 'number',
      }));
      return answer(bridge.editTable(text, overrides ?? {}, edit.row, cells));
    },
  };
}
