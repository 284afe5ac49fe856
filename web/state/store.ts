import type { Cells } from '../analysis/cells';
import { Client } from '../analysis/client';
import { isUnfinished } from '../analysis/models';
import type { Marks } from '../analysis/revision';
import type { Analysis, Fitted, PageProblem } from '../analysis/types';
import type { FileText } from '../engine/table-types';
import { type Exercise, untouched } from '../exercise/marking';
import { defaults, type Settings, settingKeys, showsTable } from '../settings';
import type { TypedFormula } from '../settings/models';
import { openingData } from './examples';
import { History } from './history';

/** The file that the data came from, kept so that it can be read with another encoding or sheet. */
export interface OpenFile extends Omit<FileText, 'text'> {
  name: string;
  contents: Blob;
}

/** What undo covers. */
export interface Work extends Settings, Marks {
  readonly file: OpenFile | null;
  /** The settings that came with the current example; they leave with its data. */
  readonly fromExample: Partial<Settings> | null;
  /** What the reader had typed when they chose a ready-made formula. */
  readonly formulaAside: TypedFormula | null;
  /** The reader's answers. Neither undo nor Reset takes them back. */
  readonly exercise: Exercise;
  /** The work as it stood when its table was last pasted, typed or chosen. */
  readonly loaded: Work | null;
}

/** An analysis with the settings that gave it, so that a view never mixes the two. */
export interface Result extends Analysis {
  settings: Work;
  /** Where a change of formula has left no fit, the last one that there was. */
  lastFit?: Fitted;
}

export interface State {
  settings: Work;
  /** Null until the first analysis arrives. */
  result: Result | null;
  /** For the grid. Null while there is no table, or none on show. */
  cells: Cells | null;
  /** A newer result is on its way. */
  busy: boolean;
  /** A file is being turned into text. */
  opening: boolean;
  /** An edit of the table is on its way through the engine. */
  editing: boolean;
  /** A point is being dragged, so the axes stand still. */
  dragging: boolean;
  /** The row, from 0, that the reader has picked on a chart or in the grid. */
  selected: number | null;
  /** The column in which it was picked, which tells its readings apart where it has several. */
  selectedColumn: number | null;
  /** How many tables have come in whole. A view starts afresh when it rises. */
  arrivals: number;
  /** Why a file or a paste was not taken. The data stays as it was. */
  refusal: PageProblem | null;
}

export const fresh = (settings: Settings): Work => ({
  ...settings,
  file: null,
  fromExample: null,
  formulaAside: null,
  curveColumns: null,
  moved: [],
  exercise: untouched,
  loaded: null,
});

/** In milliseconds: how long the last result stays on show before an unfinished one takes its place. */
const patience = 400;

const formulaKeys = ['formula', 'fixed', 'start', 'view'];

function lastFitOf(before: Result | null, after: Result): Fitted | undefined {
  const isSameWork = settingKeys.every(
    (key) => formulaKeys.includes(key) || before?.settings[key] === after.settings[key],
  );
  return isSameWork && !after.fit ? (before?.fit ?? before?.lastFit) : undefined;
}

/** The state of one element. It keeps `result` up to date with `settings`, and knows nothing of the DOM. */
export class Store {
  state: State = {
    settings: fresh(defaults),
    result: null,
    cells: null,
    busy: false,
    opening: false,
    editing: false,
    dragging: false,
    selected: null,
    selectedColumn: null,
    arrivals: 0,
    refusal: null,
  };
  authored = defaults;
  /** Whether an author gave the table, which may still be the one that the page opens with. */
  private hasAuthor = false;
  readonly client = new Client();
  /** Sends `answer` when the reader has answered a question. */
  readonly answered = new EventTarget();
  readonly history = new History<Work>((change) => 1e6 + (change.data?.length ?? 0), 3e8);
  private forgotten = false;
  private lastTurn: Promise<void> | null = null;
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Starts afresh from an author's settings, or from a reader's saved work on them. */
  open(authored: Settings, saved: Partial<Work> = {}, hasAuthor = authored.data !== openingData) {
    this.authored = authored;
    this.hasAuthor = hasAuthor;
    this.history.clear();
    this.update({ selected: null });
    this.set({ ...fresh(authored), ...saved });
  }

  /** Takes the result away, and with it any that is on its way. */
  forgetResult() {
    this.forgotten = this.state.busy;
    this.update({ result: null, cells: null });
  }

  /** Changes settings, with no step to undo. */
  set(change: Partial<Work>) {
    const settings = { ...this.state.settings, ...change };
    const view = settings.views.includes(settings.view) ? settings.view : (settings.views[0] ?? settings.view);
    this.update({ settings: { ...settings, view }, refusal: null });
    if (!this.state.busy) void this.analyse();
  }

  /** Changes settings, as a step to undo. Undo leaves what is `lasting`. */
  edit(change: Partial<Work>, gesture?: unknown, lasting?: Partial<Work>) {
    this.history.record({ ...this.state.settings, ...lasting }, change, gesture);
    this.set({ ...lasting, ...change });
  }

  /** Puts in a table that the reader has pasted, typed or chosen. */
  load(change: Partial<Work>, gesture?: unknown, lasting?: Partial<Work>) {
    const loaded = { ...this.state.settings, ...lasting, ...change, loaded: null };
    this.edit({ ...change, loaded }, gesture, lasting);
  }

  /** Puts in another table in place of this one. */
  replace(change: Partial<Work>, gesture?: unknown) {
    this.update({ selected: null, arrivals: this.state.arrivals + 1 });
    this.load({ curveColumns: null, moved: [], ...change }, gesture);
  }

  /** An edit of the table waits for the engine, so what the reader does next waits for the edit. */
  inTurn(action: () => unknown): Promise<void> {
    const run = async () => void (await action());
    const turn = (this.lastTurn ? this.lastTurn.then(run, run) : run()).finally(() => {
      if (this.lastTurn !== turn) return;
      this.lastTurn = null;
      if (this.state.editing) this.update({ editing: false });
    });
    this.lastTurn = turn;
    // A drag edits on every frame, and each change of state draws the page again.
    if (!this.state.dragging) this.update({ editing: true });
    return turn;
  }

  undo() {
    return this.inTurn(() => this.go(this.history.undo()));
  }

  redo() {
    return this.inTurn(() => this.go(this.history.redo()));
  }

  /** What Reset returns to: the author's figure or, where no author gave a table, the one that the reader loaded. */
  get baseline(): Work {
    const { loaded, view, lang, theme } = this.state.settings;
    const start = !this.hasAuthor && loaded ? { ...loaded, loaded, view } : fresh(this.authored);
    return { ...start, lang, theme };
  }

  reset() {
    this.update({ selected: null });
    const { lang: _lang, theme: _theme, exercise: _exercise, ...start } = this.baseline;
    this.edit(start);
  }

  update(change: Partial<State>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private go(change: Partial<Work>) {
    this.update({ selected: null });
    this.set(change);
  }

  /** The cells come after the result, which matters more. */
  private async readCells(settings: Work) {
    const cells = showsTable(settings) ? await this.client.cells(settings) : null;
    if (cells !== this.state.cells && settings.data === this.state.settings.data) this.update({ cells });
  }

  /** One request is in flight, and only the newest settings wait behind it. */
  private async analyse() {
    this.update({ busy: true });
    while (this.state.busy) {
      const { settings } = this.state;
      const started = performance.now();
      const parts = this.client.analyseInParts(settings.exercise.isRevealed ? { ...settings, hide: [] } : settings);
      // A generator starts its work only when it is asked.
      const first = parts.next();
      void this.readCells(settings);
      for (let part = await first; !part.done; part = await parts.next()) {
        const isOutdated = settings !== this.state.settings;
        const isLast = !isUnfinished(part.value) || this.forgotten;
        if (isLast || (!isOutdated && performance.now() - started > patience))
          this.show({ ...part.value, settings }, isOutdated || !isLast);
        if (isLast || isOutdated) break;
      }
    }
  }

  private show(next: Result, busy: boolean) {
    const result = this.forgotten ? null : { ...next, lastFit: lastFitOf(this.state.result, next) };
    this.forgotten = false;
    this.update({ result, busy });
  }
}
