import { deflateSync, Inflate, strToU8 } from 'fflate';

export type Pair = [name: string, value: string];

/** Deflate expands a byte 1,032 times at most, so one step cannot overshoot a limit by more than 17 MB. */
const inflateStep = 16_384;

/** Texts as deflated JSON in base64url. JSON also carries lone surrogates, which an address cannot. */
export function pack(pairs: Pair[]): string {
  const bytes = deflateSync(strToU8(JSON.stringify(Object.fromEntries(pairs))), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflate(bytes: Uint8Array, maxBytes: number): string | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < bytes.length; at += inflateStep) {
    stream.push(bytes.subarray(at, at + inflateStep), at + inflateStep >= bytes.length);
    if (size > maxBytes) return null;
  }
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return parts.map((part) => decoder.decode(part, { stream: true })).join('');
}

export function unpack(packed: string, maxBytes: number): Pair[] | 'damaged' | 'too_large' {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const json = inflate(
      Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
      maxBytes,
    );
    if (json === null) return 'too_large';
    const pairs = Object.entries(JSON.parse(json));
    return json.startsWith('{') && pairs.every((pair): pair is Pair => typeof pair[1] === 'string') ? pairs : 'damaged';
  } catch {
    return 'damaged';
  }
}
