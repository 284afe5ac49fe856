import { createEngine, type Engine } from '../engine';
import type { SimulationRequest } from '../engine/fit-types';
import type { FileOverrides, Table } from '../engine/table-types';
import { problemOf } from './attempt';
import { readBlock } from './block';
import { type CsvWords, exportRows } from './export-rows';
import { analyseForReader } from './for-reader';
import { type Edit, followHeader, type Marks, revise } from './revision';
import { Source } from './source';
import { trim } from './trim';
import type { Options } from './types';

function createBackend(engine: Engine) {
  const sources = new Map<number, Source>();
  const sourceOf = (id: number) => sources.get(id) ?? new Source(engine, '');
  /** The text that an edit has just made is read once, for the edit and for the analysis that follows it. */
  let revised: Source | undefined;
  const open = (text: string) => (revised?.text === text ? revised : new Source(engine, text));
  function openRevised(text: string) {
    revised = open(text);
    return revised;
  }
  return {
    load(id: number, text: string) {
      sources.set(id, open(text));
      revised = undefined;
    },
    release: (id: number) => void sources.delete(id),
    cells: (id: number, options: Options) => sourceOf(id).cells(options),
    revise: (id: number, options: Options & Marks, edit: Edit) =>
      revise(engine, sourceOf(id), options, edit, openRevised).catch(problemOf),
    followHeader: (id: number, before: string, options: Options) =>
      followHeader(engine, new Source(engine, before), sourceOf(id), options),
    trim: (id: number, options: Options) => trim(engine, sourceOf(id), options),
    readBlock: (text: string, layout: Table['layout'] | undefined, room: number) =>
      readBlock(engine, text, layout, room),
    analyse: async (id: number, options: Options) =>
      analyseForReader(engine, await sourceOf(id).read(options), options),
    exportRows: async (id: number, options: Options, words: CsvWords) =>
      exportRows(engine, await sourceOf(id).read(options), options, words),
    decode: async (file: Blob, overrides: FileOverrides) => {
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return { code: 'unreadable_file' } as const;
      return engine.decodeFile(new Uint8Array(bytes), overrides).catch(problemOf);
    },
    readValue: engine.readValue,
    simulate: (request: SimulationRequest) => engine.simulate(request),
  };
}

export type Backend = ReturnType<typeof createBackend>;

export interface Request {
  id: number;
  method: keyof Backend;
  args: unknown[];
}

export type Reply = { kind: 'answer'; id: number; value: unknown } | { kind: 'started' | 'crashed' };

/** Answers requests in the order in which they come. */
export function serve(port: Pick<MessagePort, 'postMessage' | 'onmessage'>) {
  const reply = (message: Reply) => port.postMessage(message);
  const backend = createEngine().then(createBackend);
  let queue = Promise.resolve();
  port.onmessage = ({ data: { id, method, args } }: MessageEvent<Request>) => {
    queue = queue.then(async () => {
      try {
        const run = (await backend)[method] as (...args: unknown[]) => unknown;
        reply({ kind: 'answer', id, value: await run(...args) });
      } catch (error) {
        // Refusals are answers, so this is a trap or a bug, and the module's memory cannot be trusted.
        console.error(error);
        reply({ kind: 'crashed' });
      }
    });
  };
  reply({ kind: 'started' });
}
