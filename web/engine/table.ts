import { invalid } from './arguments.js';
import { R2Error } from './error.js';
import { fileText, readable } from './file-text.js';
import { bytesOf, checkEdit, checkFormat, checkOverrides, tableLimits, tooLarge } from './table-input.js';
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

type Refusal = 'no_data' | 'cells' | 'columns' | 'no_such_cell';

/** What cpp/wasm/table.cpp binds. The arrays are views of the module's memory, valid until `releaseTable`. */
export interface TableBindings {
  tableInput(capacity: number): Uint8Array;
  readTable(size: number, overrides: TextOverrides | undefined): Uint8Array | Refusal;
  editTable(size: number, overrides: TextOverrides | undefined, row: number, cells: unknown[]): Uint8Array | Refusal;
  readValue(text: string, format: Format, near: number): number;
  releaseTable(): void;
}

/** A table as JSON, with addresses in place of its long arrays. A text column's array holds places in `labels`. */
interface PackedTable extends Omit<Table, 'columns' | 'sourceLines'> {
  columns: { name: string; kind: Column['kind']; address: number; labels: string[] }[];
  sourceLines: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function unpack(json: Uint8Array): Table {
  const packed: PackedTable = JSON.parse(decoder.decode(json));
  const { rowCount } = packed;
  const columns = packed.columns.map(({ name, kind, address, labels }): Column => {
    if (kind !== 'text') return { name, kind, values: new Float64Array(json.buffer, address, rowCount).slice() };
    const codes = new Uint32Array(json.buffer, address, rowCount);
    const values = new Array<string>(rowCount);
    for (let row = 0; row < rowCount; row++) values[row] = labels[codes[row] as number] as string;
    return { name, kind, values };
  });
  return { ...packed, columns, sourceLines: new Uint32Array(json.buffer, packed.sourceLines, rowCount).slice() };
}

function errorOf(refusal: Refusal): R2Error {
  if (refusal === 'no_such_cell') return invalid('edit', 'a row and columns of the table, with values that suit them');
  return refusal === 'no_data' ? new R2Error({ code: 'no_data' }) : tooLarge(refusal);
}

export function tableCalls(module: TableBindings) {
  /** Copies text into the module as UTF-8, and returns its size there. */
  function send(text: string): number {
    // Most tables are ASCII but for a few names. Any other takes a second try, with room for the worst case.
    for (let capacity = text.length + 256; text.length <= tableLimits.bytes; ) {
      const { read, written } = encoder.encodeInto(text, module.tableInput(Math.min(capacity, tableLimits.bytes)));
      if (read === text.length) return written;
      if (capacity >= tableLimits.bytes) break;
      capacity = written + 3 * (text.length - read);
    }
    throw tooLarge('bytes');
  }

  function run<Result>(call: () => Uint8Array | Refusal, convert: (output: Uint8Array) => Result): Result {
    try {
      const output = call();
      if (typeof output === 'string') throw errorOf(output);
      return convert(output);
    } finally {
      module.releaseTable();
    }
  }

  return {
    /** Reads pasted text, or the bytes of a text file or an .xlsx workbook. */
    async readTable(textOrBytes: string | Uint8Array | ArrayBuffer, overrides?: ReadOverrides): Promise<Table> {
      checkOverrides(overrides);
      const { text, notes = [] } =
        typeof textOrBytes === 'string'
          ? { text: readable(textOrBytes) }
          : fileText(bytesOf(textOrBytes, 'textOrBytes', 'a string or bytes'), overrides);
      const table = run(() => module.readTable(send(text), overrides), unpack);
      return { ...table, notes: [...notes, ...table.notes] };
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
      return module.readValue(text, format, near);
    },

    /** The text with some cells of one row rewritten, each as its column is written. NaN empties a cell. */
    editTable(text: string, overrides: TextOverrides | undefined, edit: TableEdit): string {
      if (typeof text !== 'string') throw invalid('text', 'a string');
      checkOverrides(overrides);
      checkEdit(edit);
      const cells = edit.cells.map(({ column, value }) => [column, String(value), typeof value === 'number']);
      return run(
        () => module.editTable(send(text), overrides, edit.row, cells),
        (output) => decoder.decode(output),
      );
    },
  };
}
