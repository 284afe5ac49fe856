import type { Settings } from '../../settings';
import { markOwnData, unmarkOwnData, writeLink } from '../../settings/link';
import { isUntouchedExample } from '../../state/data-actions';
import type { Work } from '../../state/store';
import type { Shelf } from './keeper';
import type { Snapshot } from './snapshot';
import { TabStorage } from './tab-storage';

/** In milliseconds: how long the browser may take to learn of a write, on a busy machine. */
const settling = 5000;

/** A reload has read the entry by the time that the page hears of it, so the last change goes here too. */
const parting = new TabStorage<Snapshot & { id: string; opened: string }>('parting');

/** The tab's current history entry. What it holds lasts as long as the tab, and never shows in the list of visits. */
export class HistoryEntry {
  /** Two entries may have the same address. */
  readonly id: string;
  /** The fragment that the entry opened with, which is what Reset returns to. */
  readonly opened: string;
  snapshot: Snapshot | null;
  private address = location.href;
  private lastWrite = -Infinity;

  /** `isFirst` is for the entry that the document was loaded in. */
  constructor(isFirst: boolean) {
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const last = parting.get();
    // Chromium may empty an entry whose address changes during a reload.
    const isOurs = history.state?.id ? history.state.id === last?.id : isFirst && load?.type === 'reload';
    const state = last && isOurs ? { ...last, snapshot: { changes: last.changes, texts: last.texts } } : history.state;
    this.id = state?.id ?? String(Math.random());
    this.opened = state?.opened ?? location.hash.slice(1);
    this.snapshot = state?.snapshot ?? null;
    if (!history.state?.id || (last && isOurs)) this.restore();
  }

  /** Whether the tab is still here. Going to the address that it already has empties the entry, which is filled again. */
  isCurrent(): boolean {
    if (!history.state && location.href === this.address) this.restore();
    return history.state?.id === this.id;
  }

  /** With `writesAddress`, the address follows the work. */
  shelfFor(authored: Settings, writesAddress: boolean): Shelf {
    return {
      get: () => this.snapshot,
      put: (snapshot, work, isLeaving) => {
        // The tab can move to another entry a moment before the page hears of it.
        if (!this.isCurrent()) throw new Error('The history entry has been left.');
        this.write(snapshot, writesAddress ? this.addressOf(work, authored) : undefined);
        if (isLeaving) parting.put({ ...snapshot, id: this.id, opened: this.opened });
      },
    };
  }

  /** For when the page goes: a write just before a reload may have come too late for it. */
  part() {
    try {
      if (this.snapshot && performance.now() - this.lastWrite < settling)
        parting.put({ ...this.snapshot, id: this.id, opened: this.opened });
    } catch {}
  }

  private write(snapshot: Snapshot | null, address?: string) {
    history.replaceState({ id: this.id, opened: this.opened, snapshot }, '', address);
    this.snapshot = snapshot;
    this.lastWrite = performance.now();
    this.address = location.href;
    parting.remove();
  }

  private restore() {
    try {
      this.write(this.snapshot);
    } catch {} // The keeper meets the same refusal, and tells the reader.
  }

  /** Browsers keep, and often upload, every address visited. So a reader's own data goes into one only by Share. */
  private addressOf(work: Work, authored: Settings): string {
    const opened = unmarkOwnData(this.opened);
    const isPublic = work.data === authored.data || isUntouchedExample(work);
    return `${location.href.split('#')[0]}#${isPublic ? (writeLink(work) ?? opened) : markOwnData(opened)}`;
  }
}
