import type { ComponentChildren } from 'preact';
import { languageNames } from '../i18n';
import { languages } from '../settings';
import { chooseExample } from '../state/data-actions';
import { type ExampleName, exampleOnShow, examples } from '../state/examples';
import { HistoryButtons, historyPlace } from './history';
import { usePage } from './page';
import { Segmented } from './parts/controls';
import { IconButton } from './parts/icon';

function Examples() {
  const { store, settings, t } = usePage();
  const isOffered = (example: object) => settings.views.includes('view' in example ? (example.view as 'fit') : 'fit');
  return (
    <div class="menu">
      <span aria-hidden="true">{t.examples.examples}</span>
      <select
        class="examples"
        aria-label={t.examples.examples}
        value={exampleOnShow(settings) ?? ''}
        onChange={({ currentTarget }) => chooseExample(store, currentTarget.value as ExampleName)}
      >
        <option value="" hidden disabled>
          {t.examples.examples}
        </option>
        {(['lessons', 'data'] as const).map((group) => (
          <optgroup key={group} label={t.examples[group]}>
            {Object.entries(examples[group])
              .filter(([, example]) => isOffered(example))
              .map(([name]) => (
                <option key={name} value={name}>
                  {t.examples.entries[name as ExampleName].name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

/** On the full page it carries the name and the theme; in a host's page, only what the author has left in. */
export function Header({ isPage, shareButton }: { isPage: boolean; shareButton: ComponentChildren }) {
  const { store, settings, language, t, dark, shows } = usePage();
  const { title, prompt, compact, table } = settings;
  const hasBrand = isPage && !compact && !title;
  const Heading = isPage ? 'h1' : 'h2';
  const buttons = [
    historyPlace(settings) === 'header' && <HistoryButtons key="history" />,
    shows('examples') && table === 'edit' && <Examples key="examples" />,
    shows('share') && shareButton,
    shows('language') && (
      <Segmented
        key="language"
        label={t.page.language}
        value={language}
        options={languages.map((code) => [code, languageNames[code]])}
        onChange={(lang) => store.set({ lang })}
      />
    ),
    shows('language') && isPage && (
      <IconButton
        key="theme"
        icon={dark ? 'sun' : 'moon'}
        label={dark ? t.page.lightTheme : t.page.darkTheme}
        onClick={() => store.set({ theme: dark ? 'light' : 'dark' })}
      />
    ),
  ];
  if (!hasBrand && !title && !prompt && !buttons.some(Boolean)) return null;
  return (
    <header class="top">
      {hasBrand && (
        <div class="brand">
          <h1>
            <span>R²</span> Lab
          </h1>
          <p>{t.page.tagline}</p>
        </div>
      )}
      {title && <Heading class="title">{title}</Heading>}
      {prompt && <p class="prompt">{prompt}</p>}
      <div class="buttons">{buttons}</div>
    </header>
  );
}
