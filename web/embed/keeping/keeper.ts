import type { Work } from '../../state/store';
import type { Figure } from '../figure';
import { holdsWork, type Snapshot, sizeOf, snapshotOf } from './snapshot';

/** A place where the browser keeps one figure's work. */
export interface Shelf {
  get(): Snapshot | null;
  /** Throws if the browser refuses. */
  put(snapshot: Snapshot, work: Work, isLeaving: boolean): void;
}

/**
 * The most characters that are kept. Firefox allows a history entry 16 MiB, at up to two bytes a character, and
 * `sessionStorage` takes about five million. Writing this many holds up the page for a few frames.
 */
const capacity = 4_000_000;

/** Writing fewer characters than this fits between two frames. */
const lightSize = 200_000;

/** Safari allows 100 calls of `replaceState` in 30 seconds. */
const interval = 400;

/** Heavier work is written once the reader has paused for this long. */
const pause = 1500;

/** Puts the reader's work on a shelf until `signal` ends. Where it cannot, it says so, and asks before the page is left. */
export class Keeper {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastWrite = -interval;

  /** `saved` is the work that needs no writing. */
  constructor(
    private readonly figure: Figure,
    private readonly shelf: Shelf,
    signal: AbortSignal,
    private saved: Work | null = figure.store.state.settings,
  ) {
    const { store } = figure;
    let seen = saved;
    const notice = () => {
      if (seen !== store.state.settings) this.schedule();
      seen = store.state.settings;
    };
    const unsubscribe = store.subscribe(notice);
    signal.addEventListener('abort', () => {
      unsubscribe();
      clearTimeout(this.timer);
    });
    addEventListener('beforeunload', (event) => this.save(true) || event.preventDefault(), { signal });
    // A phone may close a hidden page with no warning.
    document.addEventListener('visibilitychange', () => this.save(true), { signal });
    figure.warnOfLoss(false);
    notice();
  }

  get isSaved() {
    return this.saved === this.figure.store.state.settings;
  }

  /** False if there is work to lose, and it has no safe place. */
  save(isLeaving = false): boolean {
    if (this.isSaved) return true;
    const snapshot = this.snapshot();
    const isSafe = this.write(snapshot, isLeaving) || !holdsWork(snapshot);
    this.figure.warnOfLoss(!isSafe);
    return isSafe;
  }

  private snapshot() {
    const { state, authored } = this.figure.store;
    return snapshotOf(state.settings, authored);
  }

  private schedule() {
    const size = sizeOf(this.snapshot());
    const isSlow = size > lightSize && size <= capacity;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), isSlow ? pause : this.lastWrite + interval - performance.now());
  }

  private write(snapshot: Snapshot, isLeaving: boolean): boolean {
    if (sizeOf(snapshot) > capacity) return false;
    const { settings } = this.figure.store.state;
    this.lastWrite = performance.now();
    try {
      this.shelf.put(snapshot, settings, isLeaving);
    } catch {
      return false;
    }
    this.saved = settings;
    return true;
  }
}
