import { maxBytes, parseSettings, printSettings, type Settings, settingNames } from '.';
import { type Pair, pack, unpack } from './link-packing';

const version = '1';

/** Longer addresses still open in browsers, but not every editor and mail program keeps them whole. */
const maxLinkLength = 60_000;

/** A value that takes more characters than this in an address is deflated. */
const maxPlainLength = 160;

/** Marks the address of a tab whose reader has brought their own data, which the address does not hold. */
const ownDataMark = 'data-stays-in-tab';

export type LinkProblem =
  | { code: 'damaged_link' | 'newer_link' | 'link_too_large' | 'link_without_data' }
  | { code: 'rejected_setting'; name: string; value: string };

export interface Link {
  /** With a problem, what is left to open if the reader chooses to go on. Never part of a table. */
  settings: Partial<Settings>;
  problem?: LinkProblem;
}

/** 32-bit FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** Of the decoded pairs, so that a program which encodes the address in its own way does no harm. */
const checksum = (pairs: Pair[]) => hashOf(JSON.stringify(pairs));

const percent = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Lists stay readable. What would end a link in Markdown or in a chat message is escaped. */
const encode = (value: string) =>
  encodeURIComponent(value)
    .replace(/%2C/g, ',')
    .replace(/[!'()*~]|[,._-]$/g, percent);

const hasLoneSurrogate = (value: string) => /\p{Surrogate}/u.test(value);

/** The names and texts that say all of `settings`. The data comes last, even if empty: without it, an example opens. */
export function spell(settings: Settings): Pair[] {
  return [...printSettings({ ...settings, data: '' }), ['data', settings.data]];
}

/** The fragment, without its `#`, that opens these settings. Null when it would be too long. */
export function writeLink(settings: Settings): string | null {
  // Real tables deflate to a third or so; this spares deflating one that has no chance.
  if (settings.data.length > 10 * maxLinkLength) return null;
  const all = spell(settings);
  const long = all.filter(([, value]) => hasLoneSurrogate(value) || encode(value).length > maxPlainLength);
  const pairs = all.filter((pair) => !long.includes(pair));
  if (long.length > 0) pairs.push(['packed', pack(long)]);
  const body = pairs.map(([name, value]) => `${name}=${encode(value)}`).join('&');
  return body.length > maxLinkLength ? null : `v=${version}&check=${checksum(pairs)}&${body}`;
}

/** WordPress appends `#?secret=…` to the address of a frame. */
const withoutSecret = (fragment: string) => fragment.replace(/^#/, '').replace(/(^|#|%23)\?secret=\w*$/, '');

export const markOwnData = (fragment: string) => [withoutSecret(fragment), ownDataMark].filter(Boolean).join('&');

export const unmarkOwnData = (fragment: string) => fragment.replace(new RegExp(`(^|&)${ownDataMark}(?=&|$)`), '');

const pairsOf = (text: string): Pair[] => [...new URLSearchParams(text)];

const isHeading = ([name]: Pair) => name === 'v' || name === 'check';

/** The pairs that match the checksum, after undoing what mail and chat programs are known to do to an address. */
function verify(text: string, check: string): Pair[] | undefined {
  const unescaped = text.replace(/&(amp|#0?38);/g, '&');
  const withoutPunctuation = unescaped.replace(/([.,;:!?)\]'"]|%3E|%22){1,4}$/, '');
  return [unescaped, withoutPunctuation, withoutPunctuation.replace(/%25(?=[\da-f]{2})/gi, '%')]
    .map((candidate) => pairsOf(candidate).filter((pair) => !isHeading(pair)))
    .find((pairs) => checksum(pairs) === check);
}

/** Settings from names and texts, wherever those were written. */
export function readSettings(lookUp: (name: string) => string | null): Link {
  const { settings, rejected } = parseSettings(lookUp);
  return rejected[0] ? { settings, problem: { code: 'rejected_setting', ...rejected[0] } } : { settings };
}

function readPairs(text: string): Pair[] | LinkProblem {
  const heading = new URLSearchParams(text.replace(/&(amp|#0?38);/, '&'));
  const [v, check] = [heading.get('v'), heading.get('check')];
  if (v !== null && v !== version) return { code: /^\d+$/.test(v) ? 'newer_link' : 'damaged_link' };
  const pairs = check === null ? pairsOf(text) : verify(text, check);
  const isSetting = ([name]: Pair) => settingNames.includes(name) || name === 'packed';
  // A version with nothing after it is a link cut before its checksum; an escaped one was encoded whole.
  if (!pairs || (v !== null && !pairs.some(isSetting)) || /^v%3D/i.test(text)) return { code: 'damaged_link' };

  const packed = pairs.find(([name]) => name === 'packed');
  const unpacked = packed ? unpack(packed[1], maxBytes) : [];
  if (typeof unpacked === 'string') return { code: unpacked === 'too_large' ? 'link_too_large' : 'damaged_link' };
  const all = [...pairs, ...unpacked];
  return check !== null && !all.every(isSetting) ? { code: 'newer_link' } : all;
}

/** Reads a generated or hand-written fragment. It never throws. */
export function readLink(fragment: string): Link {
  const marked = withoutSecret(fragment);
  const text = unmarkOwnData(marked);
  const pairs = readPairs(text);
  if (!Array.isArray(pairs)) {
    const lang = new URLSearchParams(text).get('lang');
    return { settings: parseSettings((name) => (name === 'lang' ? lang : null)).settings, problem: pairs };
  }
  const values = new Map(pairs);
  const link = readSettings((name) => values.get(name) ?? null);
  return text === marked ? link : { ...link, problem: { code: 'link_without_data' } };
}
