import { pick, type Settings, settingKeys } from '../settings';
import { tableKey } from '../settings/reading';
import type { Cells } from './cells';
import { type Connection, connection } from './connection';
import type { CsvWords } from './export-rows';
import { ModelTrials } from './models';
import type { Edit, Marks } from './revision';
import type { Analysis, Options } from './types';

let nextId = 0;

const optionKeys = settingKeys.filter((key) => key !== 'data');

/** One element's table in the engine. The text stays on this side, so nothing is lost if the engine dies. */
export class Client {
  private readonly id = nextId++;
  private loaded: { into: Connection; data: string } | null = null;
  private lastCells: { data: string; key: string; cells: Promise<Cells | null> } | null = null;
  private readonly trials = new ModelTrials((settings) => this.analyse(settings));

  async analyse(settings: Settings): Promise<Analysis> {
    const analysis = await this.withTable(settings, (engine, options) => engine.call('analyse', this.id, options));
    return analysis ?? { problem: { code: 'engine_failed' } };
  }

  /** The analysis, and then each fuller one of a view that comes in parts. */
  async *analyseInParts(settings: Settings) {
    yield* this.trials.addTo(await this.analyse(settings), settings);
  }

  /** The cells as they are written. Null where there is no table. */
  cells(settings: Settings): Promise<Cells | null> {
    const key = tableKey(settings);
    if (this.lastCells?.data !== settings.data || this.lastCells.key !== key) {
      const cells = this.withTable(settings, (engine, options) => engine.call('cells', this.id, options));
      this.lastCells = { data: settings.data, key, cells };
      // The engine may have stopped, and then it is asked again next time.
      void cells.then((read) => {
        if (!read && this.lastCells?.cells === cells) this.lastCells = null;
      });
    }
    return this.lastCells.cells;
  }

  async revise(work: Settings & Marks, edit: Edit) {
    const marks = { curveColumns: work.curveColumns, moved: work.moved };
    const revision = await this.withTable(work, (engine, options) =>
      engine.call('revise', this.id, { ...options, ...marks }, edit),
    );
    if (revision && 'cells' in revision) {
      const { pinned, change, cells } = revision;
      this.lastCells = {
        data: change.data,
        key: tableKey({ ...work, ...pinned, ...change }),
        cells: Promise.resolve(cells),
      };
    }
    return revision;
  }

  /** What leaves only the part of the table that the figure can show. Null where that cannot be done. */
  trim(settings: Settings) {
    return this.withTable(settings, (engine, options) => engine.call('trim', this.id, options));
  }

  /** The setting `computed`, after the text has changed from `before`. */
  followHeader(before: string, settings: Settings) {
    return this.withTable(settings, (engine, options) => engine.call('followHeader', this.id, before, options));
  }

  /** The rows with their fitted values and residuals, as CSV. */
  exportRows(settings: Settings, words: CsvWords) {
    return this.withTable(settings, (engine, options) => engine.call('exportRows', this.id, options, words));
  }

  /** Asks the engine, and asks a new one if it dies. Null if that dies too. */
  async ask<T>(question: (engine: Connection) => Promise<T>): Promise<T | null> {
    // A blocked worker also counts as a death, so there are three tries.
    for (let tries = 0; tries < 3; tries++) {
      try {
        return await question(connection());
      } catch {}
    }
    return null;
  }

  /** Frees the table in the worker; the next analysis loads it again. */
  release() {
    if (this.loaded?.into.alive) this.loaded.into.call('release', this.id).catch(() => {});
    this.loaded = null;
  }

  private withTable<T>(settings: Settings, question: (engine: Connection, options: Options) => Promise<T>) {
    return this.ask(async (engine) => {
      const isLoaded = this.loaded?.into === engine && this.loaded.data === settings.data;
      this.loaded = { into: engine, data: settings.data };
      const loading = isLoaded ? null : engine.call('load', this.id, settings.data);
      const [, answer] = await Promise.all([loading, question(engine, pick(settings, optionKeys))]);
      return answer;
    });
  }
}
