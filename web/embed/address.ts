const storageKey = 'r2lab-public-address';

/** Whether only this computer can open an address. */
export const isLocal = ({ protocol, hostname }: URL) =>
  !protocol.startsWith('http') || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

/** The page's own address. A query may hold a host's sign-in token, and is no part of it. */
export const ownAddress = () => new URL(location.href.replace(/[?#].*/, ''));

/** The address of a hosted copy, from what a teacher typed; null when it is none. */
export function parsePublicAddress(typed: string): URL | null {
  const text = typed.trim().replace(/[?#].*/, '');
  // Without its scheme, an address starts with a domain. A file's path, such as C:\r2lab or index.html, does not.
  const hasScheme = /^https?:\/\/[^/\\]/i.test(text);
  const [, ending] = /^(?:[^\s/\\:.~@]+\.)+([^\s/\\:.]+)(?::\d+)?(?:\/|$)/.exec(text) ?? [];
  if (text.includes('\\') || (!hasScheme && (!ending || /^html?$/i.test(ending)))) return null;
  try {
    const address = new URL(hasScheme ? text : `https://${text}`);
    // A folder needs its slash, or the script would be sought beside it.
    if (!/\/$|\.(html?|php|aspx?)$/i.test(address.pathname)) address.pathname += '/';
    return isLocal(address) || address.host.includes('%') ? null : address;
  } catch {
    return null;
  }
}

// Storage throws in a sandboxed frame; the address is then typed each time.
export function recallPublicAddress(): string {
  try {
    return localStorage.getItem(storageKey) ?? '';
  } catch {
    return '';
  }
}

export function rememberPublicAddress(typed: string) {
  try {
    localStorage.setItem(storageKey, typed);
  } catch {}
}
