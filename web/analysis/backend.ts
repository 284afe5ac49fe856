import { createEngine, type Engine } from '../engine';
import type { SimulationRequest } from '../engine/fit-types';
import type { FileOverrides, TableEdit, TextOverrides } from '../engine/table-types';
import { analyse } from './analyse';
import { attempt, problemOf } from './attempt';
import { type CsvWords, exportRows } from './export-rows';
import { Source } from './source';
import type { Options } from './types';

function createBackend(engine: Engine) {
  const sources = new Map<number, Source>();
  const sourceOf = (id: number) => sources.get(id) ?? new Source(engine, '');
  return {
    load: (id: number, text: string) => void sources.set(id, new Source(engine, text)),
    release: (id: number) => void sources.delete(id),
    analyse: async (id: number, options: Options) => analyse(engine, await sourceOf(id).read(options), options),
    exportRows: async (id: number, options: Options, words: CsvWords) =>
      exportRows(engine, await sourceOf(id).read(options), options, words),
    decode: async (file: Blob, overrides: FileOverrides) => {
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return { code: 'unreadable_file' } as const;
      return engine.decodeFile(new Uint8Array(bytes), overrides).catch(problemOf);
    },
    edit: (text: string, overrides: TextOverrides, edit: TableEdit) =>
      attempt(() => engine.editTable(text, overrides, edit)),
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
