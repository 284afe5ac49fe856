import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { catalogues, preferredLanguage } from '../i18n';
import { type Settings, showsTable } from '../settings';
import type { Store } from '../state/store';
import { Announcer } from './announcer';
import { DataPanel } from './data';
import { Questions } from './exercise/questions';
import { Header } from './header';
import { type Page, PageContext } from './page';
import { useShortcuts } from './shortcuts';
import { Workspace } from './workspace';

interface Props {
  store: Store;
  /** The element fills a window of its own, rather than standing in a host's page. */
  isPage: boolean;
  /** For the header. It can use `usePage`. */
  shareButton?: ComponentChildren;
  /** Goes below everything else. */
  children?: ComponentChildren;
}

/** The language and theme, where the settings leave them to the browser. */
export const appearanceOf = ({ lang, theme }: Settings, prefersDark: boolean) => ({
  language: lang ?? preferredLanguage(navigator.languages),
  dark: theme ? theme === 'dark' : prefersDark,
});

/** Renders again whenever the store, the system's theme or the print state changes. */
function useSurroundings(store: Store) {
  const [, refresh] = useReducer((version: number) => version + 1, 0);
  const printing = useRef(false);
  const { current: darkness } = useRef(matchMedia('(prefers-color-scheme: dark)'));
  useLayoutEffect(() => {
    const stop = new AbortController();
    const update = () => refresh(undefined);
    const onPrint = ({ type }: Event) => {
      printing.current = type === 'beforeprint';
      update();
    };
    darkness.addEventListener('change', update, { signal: stop.signal });
    for (const name of ['beforeprint', 'afterprint']) addEventListener(name, onPrint, { signal: stop.signal });
    stop.signal.addEventListener('abort', store.subscribe(update));
    return () => stop.abort();
  }, [store]);
  return { printing: printing.current, prefersDark: darkness.matches };
}

export function App({ store, isPage, shareButton, children }: Props) {
  const { printing, prefersDark } = useSurroundings(store);
  const root = useRef<HTMLDivElement>(null);
  useShortcuts(store, () => (isPage ? document.documentElement : root.current));

  const { settings } = store.state;
  const { language, dark: isDarkOnScreen } = appearanceOf(settings, prefersDark);
  const dark = isDarkOnScreen && !printing;
  const page: Page = {
    ...store.state,
    store,
    language,
    t: catalogues[language],
    dark,
    printing,
    shows: (control) => settings.controls.includes(control) && (!settings.compact || control === 'degree'),
  };
  const showsData = showsTable(settings);
  const Body = isPage ? 'main' : 'div';
  const classes = [
    'root',
    isPage ? 'page' : 'embedded',
    dark ? 'dark' : 'light',
    settings.compact && 'compact',
    settings.prompt && 'prompted',
    !showsData && 'no-data',
  ];
  return (
    <PageContext.Provider value={page}>
      <div ref={root} class={classes.filter(Boolean).join(' ')} lang={language}>
        <div class="frame">
          <Header isPage={isPage} shareButton={shareButton} />
          <Body class="layout">
            {showsData && <DataPanel />}
            <Workspace />
            <Questions />
            <Announcer />
          </Body>
          {children}
        </div>
      </div>
    </PageContext.Provider>
  );
}
