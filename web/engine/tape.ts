// Reads the results that cpp/wasm/tape.hpp lays out in memory.
import { type Problem, R2Error } from './error.js';
import type { FitNote, UndefinedReason } from './fit-types.js';

/** Numbered as in tape.hpp. */
enum Kind {
  number,
  flag,
  word,
  undefined,
  object,
  list,
  end,
  float64s,
  uint32s,
  uint8s,
  problem,
  reason,
}

/** Adds a field to the note for its reason, so that each reason has one note. */
export function noteUndefined(notes: FitNote[], code: UndefinedReason, field: string): void {
  const note = notes.find((other) => other.code === code);
  if (!note) notes.push({ code, fields: [field] });
  else if ('fields' in note && !note.fields.includes(field)) note.fields.push(field);
}

/** Views of the module's memory. Growth detaches them, so call `refresh` after anything that may allocate. */
export class Memory {
  bytes: Uint8Array = new Uint8Array();
  words: Uint32Array = new Uint32Array();
  doubles: Float64Array = new Float64Array();
  readonly #texts = new Map<number, string>();

  constructor(private readonly view: () => Uint8Array) {}

  refresh(): this {
    if (this.bytes.length === 0) {
      this.bytes = this.view();
      this.words = new Uint32Array(this.bytes.buffer);
      this.doubles = new Float64Array(this.bytes.buffer);
    }
    return this;
  }

  /** A static ASCII string of the module's. */
  text(address: number): string {
    let text = this.#texts.get(address);
    if (text === undefined) {
      text = String.fromCharCode(...this.bytes.subarray(address, this.bytes.indexOf(0, address)));
      this.#texts.set(address, text);
    }
    return text;
  }
}

class Reader {
  readonly reasons: [UndefinedReason, string][] = [];

  /** `at` counts doubles; an entry takes three. */
  constructor(
    private readonly memory: Memory,
    private at: number,
  ) {}

  /** `field` is the nearest name above this value, for a note on why it is undefined. */
  value(field: string): unknown {
    const { bytes, words, doubles } = this.memory;
    const kind = words[2 * this.at] as Kind;
    const data = words[2 * this.at + 2] as number;
    const number = doubles[this.at + 2] as number;
    this.at += 3;
    switch (kind) {
      case Kind.number:
        return number;
      case Kind.flag:
        return number === 1;
      case Kind.word:
        return this.memory.text(data);
      case Kind.object:
        return this.object();
      case Kind.list:
        return this.list(field);
      case Kind.float64s:
        return doubles.slice(data / 8, data / 8 + number);
      case Kind.uint32s:
        return words.slice(data / 4, data / 4 + number);
      case Kind.uint8s:
        return bytes.slice(data, data + number);
      case Kind.problem:
        throw new R2Error(this.object() as Problem);
      default:
        if (data !== 0) this.reasons.push([this.memory.text(data) as UndefinedReason, field]);
        return null;
    }
  }

  private object(): object {
    const { words } = this.memory;
    const object: Record<string, unknown> = {};
    for (let kind = words[2 * this.at]; kind !== Kind.end; kind = words[2 * this.at]) {
      const key = this.memory.text(words[2 * this.at + 1] as number);
      const value = this.value(key);
      if (kind !== Kind.reason) object[key] = value;
    }
    this.at += 3;
    return object;
  }

  private list(field: string): unknown[] {
    const list = [];
    while (this.memory.words[2 * this.at] !== Kind.end) list.push(this.value(field));
    this.at += 3;
    return list;
  }
}

/** The result at this address, with a note for each undefined statistic in it. A problem is thrown. */
export function readTape<Result>(memory: Memory, address: number): Result {
  const reader = new Reader(memory.refresh(), address / 8);
  const result = reader.value('');
  for (const [code, field] of reader.reasons) {
    const { notes } = result as { notes?: FitNote[] };
    if (notes) noteUndefined(notes, code, field);
  }
  return result as Result;
}
