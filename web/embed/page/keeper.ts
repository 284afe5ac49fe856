import { isLarge } from '../../settings';
import { markOwnData, writeLink } from '../../settings/link';
import { isUntouchedExample } from '../../state/data-actions';
import type { Store, Work } from '../../state/store';
import { deposit, discard, type Receipt } from './vault';

/** What a history entry remembers. It lasts as long as the tab, and never shows in the browser's list of visits. */
export interface Kept {
  /** The fragment that the entry opened with, which is what Reset returns to. */
  opened: string;
  work: Omit<Work, 'data'>;
  /** Null for the author's own table. */
  table: string | Receipt | null;
}

/** Safari allows 100 calls of `replaceState` in 30 seconds. */
const interval = 400;

const partingKey = () => `r2lab ${location.href}`;

/** What the current history entry remembers or, after a reload in the middle of a change, what it was about to. */
export function recall(): Kept | null {
  try {
    const parting = sessionStorage.getItem(partingKey());
    sessionStorage.removeItem(partingKey());
    if (parting) history.replaceState(JSON.parse(parting), '');
  } catch {} // A sandboxed frame has no storage.
  return history.state?.work ? history.state : null;
}

/** Keeps the reader's work in the current history entry, and the address in step with it, until `signal` ends. */
export class Keeper {
  private saved: Work;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hash = location.hash;
  /** The large table that is in the vault, or on its way there. */
  private banked: { data: string; receipt: Receipt | null } | null = null;
  /** The one that the history entry names. */
  private receipt: Receipt | null = null;

  constructor(
    private readonly store: Store,
    private readonly opened: string,
    private readonly writesAddress: boolean,
    private readonly signal: AbortSignal,
    kept: Kept | null,
  ) {
    this.saved = store.state.settings;
    if (kept?.table && typeof kept.table === 'object') {
      this.receipt = kept.table;
      this.banked = { data: store.state.settings.data, receipt: kept.table };
    }
    const unsubscribe = store.subscribe(() => this.schedule());
    signal.addEventListener('abort', unsubscribe);
    // The browser asks before leaving only if something would be lost.
    addEventListener('beforeunload', (event) => this.save(true) || event.preventDefault(), { signal });
    document.addEventListener('visibilitychange', () => this.save(), { signal });
  }

  /** A change after a pause is saved at once; a run of changes, at intervals and at its end. */
  private schedule() {
    if (this.timer !== undefined || this.saved === this.store.state.settings) return;
    this.timer = setTimeout(() => {
      this.save();
      this.timer = setTimeout(() => {
        this.timer = undefined;
        this.schedule();
      }, interval);
    });
  }

  /** False while a large table has no safe place. */
  private save(isLeaving = false): boolean {
    const { settings } = this.store.state;
    // The address can change a moment before the page hears of it.
    if (settings === this.saved || this.signal.aborted || location.hash !== this.hash) return true;
    const { data, ...work } = settings;
    const isAuthors = data === this.store.authored.data;
    const table = isAuthors ? null : isLarge(data) ? this.bank(data) : data;
    if (table === undefined) return false;

    // No drag changes a large table, so as loaded it is the one in the vault.
    const loaded = work.loaded && { ...work.loaded, file: null, data: isLarge(data) ? '' : work.loaded.data };
    const kept: Kept = { opened: this.opened, work: { ...work, file: null, loaded }, table };
    try {
      // A reload has read the history entry by the time that the page hears of it.
      if (isLeaving) sessionStorage.setItem(partingKey(), JSON.stringify(kept));
      history.replaceState(kept, '', this.writesAddress ? this.address(settings, isAuthors) : undefined);
    } catch {
      return true; // A document with no address of its own, such as `srcdoc`, has no reload to survive.
    }
    this.hash = location.hash;
    this.saved = settings;
    const receipt = typeof table === 'object' ? table : null;
    if (this.receipt && this.receipt !== receipt) discard(this.receipt);
    if (!receipt) this.banked = null;
    this.receipt = receipt;
    return true;
  }

  /** Browsers keep, and often upload, every address visited. So a reader's own data goes into one only by Share. */
  private address(settings: Work, isAuthors: boolean): string {
    const fragment =
      isAuthors || isUntouchedExample(settings) ? (writeLink(settings) ?? this.opened) : markOwnData(this.opened);
    return `${location.href.split('#')[0]}#${fragment}`;
  }

  /** Undefined until the table is in the vault. */
  private bank(data: string): Receipt | undefined {
    if (this.banked?.data !== data) {
      // The result comes first.
      if (this.store.state.busy) return undefined;
      const banked: typeof this.banked = { data, receipt: null };
      this.banked = banked;
      void deposit(data, () => this.banked === banked).then((receipt) => {
        banked.receipt = receipt;
        this.save();
        if (receipt && this.receipt !== receipt) {
          discard(receipt);
          if (this.banked === banked) this.banked = null;
        }
      });
    }
    return this.banked.receipt ?? undefined;
  }
}
