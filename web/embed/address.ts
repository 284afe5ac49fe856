const storageKey = 'r2lab-public-address';

/** Whether only this computer can open an address. */
export const isLocal = ({ protocol, hostname }: URL) =>
  !protocol.startsWith('http') || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

/** The page's own address. A query may hold a host's sign-in token, and is no part of it. */
export const ownAddress = () => new URL(location.href.replace(/[?#].*/, ''));

/** The address of a hosted copy, from what a teacher typed; null when it is none. */
export function parsePublicAddress(typed: string): URL | null {
  const text = typed.trim().replace(/[?#].*/, '');
  try {
    const address = new URL(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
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
