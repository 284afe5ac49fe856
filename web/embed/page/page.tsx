import { defaults, isLarge, type Settings } from '../../settings';
import { readLink, readSettings, unmarkOwnData } from '../../settings/link';
import { openingData } from '../../state/examples';
import { appearanceOf } from '../../views/app';
import type { Figure } from '../figure';
import { ShareButton } from '../share';
import { isWholePage } from '../share/presets';
import { productName } from './document';
import { isFramed } from './frame';
import { Keeper, type Kept, recall } from './keeper';
import { withdraw } from './vault';

const darkness = matchMedia('(prefers-color-scheme: dark)');

const lookOf = (settings: Settings) => appearanceOf(settings, darkness.matches);

/** The settings inside an offline file; null on the ordinary page. */
function builtIn(): Partial<Settings> | null {
  const texts = JSON.parse(document.getElementById('settings')?.textContent ?? 'null');
  return texts && readSettings((name) => texts[name] ?? null).settings;
}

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
export function runPage(figure: Figure) {
  const { store } = figure;
  const own = builtIn();
  let visit = new AbortController();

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

  function begin(opened: string, authored: Settings, kept: Kept | null, data = authored.data) {
    const signal = renew();
    const loaded = kept?.work.loaded ?? null;
    store.open(authored, { ...kept?.work, data, loaded: loaded && isLarge(data) ? { ...loaded, data } : loaded });
    // In a frame, an author's figure looks as the element does, and only the whole page offers Share.
    const isPage = !isFramed || isWholePage(authored);
    figure.show(isPage, isPage && !own && <ShareButton />);
    new Keeper(store, opened, !own, signal, kept);
    signal.addEventListener('abort', store.subscribe(follow(() => store.state.settings, signal)));
  }

  async function open() {
    const signal = renew();
    const kept = recall();
    const fragment = kept?.opened ?? location.hash.slice(1);
    const link = readLink(fragment);
    const opened = unmarkOwnData(fragment);
    const authored = { ...defaults, data: openingData, ...own, ...link.settings };
    const table = kept?.table ?? authored.data;
    const data = typeof table === 'string' ? table : await withdraw(table);
    if (signal.aborted) return;

    const problem = data === null ? ({ code: 'link_without_data' } as const) : kept ? undefined : link.problem;
    if (!problem) return begin(opened, authored, kept, data ?? undefined);
    figure.stop(problem, { ...lookOf(authored), isPage: true }, () => begin(opened, authored, null));
    follow(() => authored, signal);
  }

  addEventListener('hashchange', () => {
    // The figure before must not show while the next one is worked out.
    figure.clear();
    store.forgetResult();
    void open();
  });
  void open();
}
