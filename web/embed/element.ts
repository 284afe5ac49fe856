import { pick, type Settings, settingKeys, settingNames } from '../settings';
import { readSettings } from '../settings/link';
import { openingData } from '../state/examples';
import type { OpenFile } from '../state/store';
import { elementDefaults } from './element-defaults';
import { Figure } from './figure';
import { Keeper } from './keeping/keeper';
import { workIn } from './keeping/snapshot';
import { storageOf, type TabStorage } from './keeping/tab-storage';
import { startInTurn } from './start-queue';
import type { Obstacle } from './stopped';
import { hostLanguage, hostTheme, watchSurroundings } from './surroundings';
import { type Fetched, fetchTable, tableInText } from './table-source';

/** `<r2-lab>`: turns attributes, text and the host's looks into an author's settings, and keeps them up to date. */
export class R2LabElement extends HTMLElement {
  static observedAttributes = [...settingNames, 'src', 'class', 'style'];

  readonly #figure = new Figure(this);
  /** Ends what watches the host's page. Null while the element is in none. */
  #watching: AbortController | null = null;
  #phase: 'waiting' | 'started' | 'handed over' = 'waiting';
  #isOpen = false;
  #isQueued = false;
  #isPreview = false;
  /** Where the reader's work on the current table is kept. */
  #storage: TabStorage | null = null;
  #keeping: { keeper: Keeper; stop: AbortController } | null = null;
  /** The attributes set since the last refresh. They overrule the reader even if their value is as before. */
  readonly #touched = new Set<string>();
  #assigned: string | null = null;
  #text: string | null = null;
  #fetched: { address: string; table?: Fetched | Obstacle } | null = null;

  constructor() {
    super();
    // A value set before the element was defined would hide the accessor.
    if (Object.hasOwn(this, 'data')) {
      const { data } = this;
      Reflect.deleteProperty(this, 'data');
      this.data = data;
    }
  }

  /** The table as text, with the reader's edits. Setting it overrules `src` and the element's text, until null is set. */
  get data(): string {
    const table = this.#isOpen && !this.#touched.has('data') ? this.#figure.store.state.settings.data : this.#table();
    return typeof table === 'string' ? table : '';
  }

  set data(table: string | null) {
    this.#assigned = table === null || table === undefined ? null : String(table);
    this.attributeChangedCallback('data');
  }

  /** For the full page, which takes its settings from the address instead. */
  static takeOver(element: R2LabElement): Figure {
    element.#watching?.abort();
    element.#phase = 'handed over';
    return element.#figure;
  }

  /** For Share: the element starts at once, and keeps no work. */
  static preview(element: R2LabElement): Figure {
    element.#isPreview = true;
    element.#phase = 'started';
    return element.#figure;
  }

  connectedCallback() {
    if (this.#phase === 'handed over') return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const start = () => {
      this.#phase = 'started';
      this.#queue();
    };
    const sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
      rootMargin: '200px',
    });
    const text = new MutationObserver(() => {
      this.#text = null;
      this.#queue();
    });
    sight.observe(this);
    text.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => {
      sight.disconnect();
      text.disconnect();
    });
    watchSurroundings(this, () => this.#queue(), signal);
    document.addEventListener('readystatechange', () => this.#queue(), { signal });
    // Printing waits for nothing, so a figure that is out of sight must be ready too.
    startInTurn(start, signal);
    this.#text = null;
    this.#queue();
  }

  disconnectedCallback() {
    this.#watching?.abort();
    this.#watching = null;
    this.#stopKeeping();
    // An element that is only being moved is back before this runs, and keeps its charts.
    queueMicrotask(() => this.isConnected || this.#figure.clear());
  }

  attributeChangedCallback(name: string) {
    this.#touched.add(name);
    if (name === 'src') this.#fetched = null;
    this.#queue();
  }

  /** Changes made together are applied together. */
  #queue() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      if (this.#phase === 'started' && this.#watching) this.#refresh();
    });
  }

  /** Undefined while it is still on its way. */
  #table(): string | Obstacle | undefined {
    if (this.#assigned !== null) return this.#assigned;
    const fetched = this.#fetched?.table;
    if (this.getAttribute('src')) return fetched && 'text' in fetched ? fetched.text : fetched;
    const attribute = this.getAttribute('data');
    if (attribute !== null) return attribute;
    // The parser connects an element before it has read the text inside.
    if (document.readyState === 'loading' && !this.nextSibling) return undefined;
    this.#text ??= tableInText(this.textContent);
    return this.#text || openingData;
  }

  async #fetch(address: string) {
    this.#fetched = { address };
    const request = this.#fetched;
    request.table = await fetchTable(address, this.#figure.store.client, hostLanguage(this));
    this.#queue();
  }

  #refresh() {
    const address = this.getAttribute('src');
    if (address && !this.#fetched && this.#assigned === null) void this.#fetch(address);
    const table = this.#table();
    if (table === undefined) return this.#figure.clear();

    // `lang` is HTML's own attribute, which takes any language and is inherited.
    const { settings, problem } = readSettings((name) => (name === 'lang' ? null : this.getAttribute(name)));
    const authored = { ...elementDefaults, theme: hostTheme(this), ...settings, lang: hostLanguage(this) };
    const look = { language: authored.lang, dark: authored.theme === 'dark', isPage: false };
    if (typeof table !== 'string') return this.#figure.stop(table, look);
    if (problem) return this.#figure.stop(problem, look);
    this.#apply({ ...authored, data: table });
    this.#figure.show(false);
  }

  /** A new table starts afresh. Any other change leaves the rest of the reader's work alone. */
  #apply(authored: Settings) {
    const { store } = this.#figure;
    const changed = settingKeys.filter(
      (key, index) => this.#touched.has(settingNames[index] ?? '') || `${authored[key]}` !== `${store.authored[key]}`,
    );
    const fetched = this.#fetched?.table;
    const file = fetched && 'text' in fetched && fetched.text === authored.data ? fetched.file : null;
    const isNew = !this.#isOpen || changed.includes('data');
    if (isNew) this.#open(authored, file);
    else if (changed.length > 0) {
      store.authored = authored;
      store.set(pick(authored, changed));
    }
    this.#isOpen = true;
    this.#touched.clear();
    if (this.#storage && !this.#keeping) {
      const stop = new AbortController();
      // An element that is back in the page may have work that could not be kept.
      const keeper = new Keeper(this.#figure, this.#storage, stop.signal, isNew ? store.state.settings : null);
      this.#keeping = { keeper, stop };
    }
  }

  /** Opens a table, with the work that was done on it before the page was reloaded or left. */
  #open(authored: Settings, file: OpenFile | null) {
    this.#stopKeeping();
    this.#storage?.remove();
    this.#storage = this.#isPreview ? null : storageOf(authored, this);
    const kept = this.#storage?.get();
    const work = kept ? workIn(kept, authored) : {};
    const hasAuthor = this.#assigned !== null || this.hasAttribute('data') || authored.data !== openingData;
    this.#figure.store.open(authored, 'data' in work ? work : { ...work, file }, hasAuthor);
  }

  #stopKeeping() {
    this.#keeping?.keeper.save();
    this.#keeping?.stop.abort();
    this.#keeping = null;
  }
}
