import { catalogues } from '../../i18n';
import { languages, type Settings } from '../../settings';
import { spell } from '../../settings/link';
import { escapeMarkup } from '../markup';

export const productName = 'R² Lab';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#1a62d0"/><path d="M5 25C14 24 21 18 27 7" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/><g fill="#ffc48f"><circle cx="9" cy="18" r="2.5"/><circle cx="22" cy="23" r="2.5"/><circle cx="18" cy="9" r="2.5"/></g></svg>`;

/** What every document of ours starts with. The icon is inline, or the browser would ask the server for one. */
export const head = (title: string) => `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`;

// The ground has its colour before the script runs. The apology shows only if the script has not run in a while.
const style = `html{background:#f3f4f6}
html.dark{color-scheme:dark;background:#0f1218}
@media(prefers-color-scheme:dark){html:not(.light){color-scheme:dark;background:#0f1218}}
body{margin:0}
r2-lab>p{margin:2em;font:16px sans-serif;animation:wait 4s step-end}
@keyframes wait{from{visibility:hidden}}`;

const takeThemeFromAddress =
  'document.documentElement.className=(/[#&]theme=(\\w+)/.exec(location.hash)||[])[1]||document.documentElement.className';

/** An author's figure inside a file. */
export interface Contents {
  settings: Settings;
  isScorm: boolean;
}

/** Characters of a table in one part: some milliseconds of work. */
const sliceLength = 250_000;

function* settingsScript({ data, ...settings }: Settings) {
  const json = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');
  // The table comes last, so its string can stay open while the slices follow.
  yield `<script type="application/json" id="settings">${json(Object.fromEntries(spell({ ...settings, data: '' }))).slice(0, -2)}`;
  for (let start = 0; start < data.length; start += sliceLength)
    yield json(data.slice(start, start + sliceLength)).slice(1, -1);
  yield '"}</script>\n';
}

/** The full page, in parts: dist/index.html, or with `contents` an offline file. `script` must hold no `</script`. */
export function* pageDocument(script: string, contents?: Contents) {
  const apologies = languages.map((code) => `<p lang="${code}">${catalogues[code].opening.needsScript}</p>`);
  yield `<!doctype html>
<html lang="${contents?.settings.lang ?? 'en'}" class="${contents?.settings.theme ?? ''}">
<head>
${head(contents?.settings.title || productName)}
<style>${style}</style>
<script>${takeThemeFromAddress}</script>
</head>
<body>
<r2-lab page${contents?.isScorm ? ' scorm' : ''}>${apologies.join('')}</r2-lab>
`;
  if (contents) yield* settingsScript(contents.settings);
  yield `<script id="r2lab">${script}</script>
</body>
</html>
`;
}
