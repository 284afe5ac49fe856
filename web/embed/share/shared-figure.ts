// Reads back what Share has made.
import { strFromU8, unzipSync } from 'fflate';
import { defaults, maxBytes, type Settings } from '../../settings';
import { type Link, readLink, readSettings } from '../../settings/link';
import { elementDefaults } from '../element-defaults';

/** Such a document runs no script and loads nothing. */
const parse = (markup: string) => new DOMParser().parseFromString(markup, 'text/html');

/** The settings inside an offline file; null for any other page. */
export function settingsInPage(page: Document): Link | null {
  try {
    const texts = JSON.parse(page.getElementById('settings')?.textContent ?? 'null');
    return texts && readSettings((name) => (typeof texts[name] === 'string' ? texts[name] : null));
  } catch {
    return null;
  }
}

function found(link: Link | null, base = defaults): Settings | Link['problem'] {
  return link?.problem ?? (link && 'data' in link.settings ? { ...base, ...link.settings } : undefined);
}

/** The figure in a link, a snippet or an offline file's text, or what is wrong with it. Undefined where there is none. */
export function figureIn(text: string) {
  const inAddress = (address: string) => found(readLink(address.slice(address.indexOf('#') + 1).trim()));
  if (!text.trimStart().startsWith('<')) return inAddress(text);
  const page = parse(text);
  const element = page.querySelector('r2-lab[data]');
  if (element)
    return found(
      readSettings((name) => element.getAttribute(name)),
      elementDefaults,
    );
  return found(settingsInPage(page)) ?? inAddress(page.querySelector('iframe')?.getAttribute('src') ?? '');
}

/** The text of an offline file, or of the one inside a SCORM package. Empty for a file that cannot be read. */
export async function pageIn(file: Blob): Promise<string> {
  // As JSON, a table may take up more room than it did.
  const mostBytes = 3 * maxBytes;
  try {
    if (file.size > mostBytes) return '';
    if ((await file.slice(0, 2).text()) !== 'PK') return await file.text();
    const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter: ({ name, originalSize }) => name === 'index.html' && originalSize <= mostBytes,
    });
    return strFromU8(parts['index.html'] ?? new Uint8Array());
  } catch {
    return '';
  }
}
