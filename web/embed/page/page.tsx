import { defaults, type Settings } from '../../settings';
import { readLink } from '../../settings/link';
import { openingData } from '../../state/examples';
import type { Work } from '../../state/store';
import { appearanceOf } from '../../views/app';
import type { Figure } from '../figure';
import { HistoryEntry } from '../keeping/history-entry';
import { Keeper } from '../keeping/keeper';
import { workIn } from '../keeping/snapshot';
import { storageOf } from '../keeping/tab-storage';
import { ShareButton } from '../share';
import { draftsOf } from '../share/draft';
import { isWholePage } from '../share/presets';
import { settingsInPage } from '../share/shared-figure';
import { productName } from './document';
import { isFramed } from './frame';
import type { Course } from './scorm';

const darkness = matchMedia('(prefers-color-scheme: dark)');

const lookOf = (settings: Settings) => appearanceOf(settings, darkness.matches);

/** Gives the document the figure's language and title, and its ground, which shows past the figure's end. */
function dress({ box }: Figure, settings: Settings) {
  const { language, dark } = lookOf(settings);
  const root = box.querySelector('.root');
  const { documentElement: html } = document;
  html.lang = language;
  html.style.colorScheme = dark ? 'dark' : 'light';
  if (root) {
    const ground = root.matches('.page:not(.no-data)') ? '--backdrop' : '--surface';
    html.style.background = getComputedStyle(root).getPropertyValue(ground);
  }
  document.title = settings.title || productName;
}

/** Opens what the address says, now and whenever it changes. */
export function runPage(figure: Figure, course: Course | null) {
  const { store } = figure;
  const own = settingsInPage(document)?.settings ?? null;
  let visit = new AbortController();
  /** Null in a frame, whose history entry does not outlast a reload of its host. */
  let entry: HistoryEntry | null = null;
  let keeper: Keeper | null = null;
  /** By history entry, the work that was not yet in it when the tab moved to another fragment. */
  const setAside = new Map<string, Work>();

  /** Keeps the document in step with `settings`. Returns what to call when they may have changed. */
  function follow(settings: () => Settings, signal: AbortSignal) {
    let dressed = '';
    const update = () => {
      const { title, table, compact } = settings();
      const wanted = JSON.stringify([lookOf(settings()), title, table, compact]);
      // After the render that the same change has queued.
      if (wanted !== dressed) setTimeout(() => signal.aborted || dress(figure, settings()));
      dressed = wanted;
    };
    darkness.addEventListener('change', update, { signal });
    dress(figure, settings());
    return update;
  }

  function renew() {
    visit.abort();
    visit = new AbortController();
    return visit.signal;
  }

  function begin(authored: Settings, hasAuthor: boolean) {
    const signal = renew();
    const shelf = course ?? entry?.shelfFor(authored, !own) ?? storageOf(authored);
    const kept = shelf.get();
    const unsaved = entry && setAside.get(entry.id);
    if (entry) setAside.delete(entry.id);
    store.open(authored, unsaved ?? (kept ? workIn(kept, authored) : {}), hasAuthor);
    // In a frame, an author's figure looks as the element does.
    const isPage = !isFramed || isWholePage(authored);
    figure.shareButton = !own && <ShareButton drafts={draftsOf(entry?.id ?? storageOf(authored).key)} />;
    figure.show(isPage);
    keeper = new Keeper(figure, shelf, signal, unsaved ? null : store.state.settings);
    signal.addEventListener('abort', store.subscribe(follow(() => store.state.settings, signal)));
  }

  function open() {
    keeper = null;
    entry = isFramed ? null : new HistoryEntry(entry === null);
    const { settings, problem } = readLink(entry?.opened ?? location.hash.slice(1));
    const authored = { ...defaults, data: openingData, ...own, ...settings };
    const goOn = () => begin(authored, own !== null || 'data' in settings);
    if (!problem || (entry && (entry.snapshot || setAside.has(entry.id)))) return goOn();
    figure.stop(problem, { ...lookOf(authored), isPage: true }, goOn);
    follow(() => authored, renew());
  }

  // Between two history entries with the same address, there is no `hashchange`.
  addEventListener(isFramed ? 'hashchange' : 'popstate', () => {
    if (entry?.isCurrent()) return;
    if (!entry) keeper?.save();
    else if (keeper && !keeper.isSaved) setAside.set(entry.id, store.state.settings);
    // The figure before must not show while the next one is worked out.
    figure.clear();
    store.forgetResult();
    open();
  });
  addEventListener('pagehide', () => entry?.part());
  addEventListener('beforeunload', (event) => setAside.size > 0 && event.preventDefault());
  open();
  course?.follow(() => keeper?.save(true));
}
