// A table too large for the tab's history entry waits out a reload in IndexedDB. That outlives the tab, so the table
// is encrypted with a key that only the history entry holds: when the tab goes, what is left is noise.

export interface Receipt {
  /** The time of writing comes first, so that old records are one range. */
  id: [time: number, unique: string];
  key: number[];
  length: number;
}

const shelf = 'tables';
const lifetime = 7 * 24 * 3600 * 1000;

/** Characters encoded in one task: a few milliseconds' worth. */
const sliceLength = 1_000_000;

/** Runs one request, and clears away the records of tabs that are long gone. */
function transact<T>(ask: (tables: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('r2lab');
    opening.onupgradeneeded = () => opening.result.createObjectStore(shelf);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(shelf, 'readwrite');
      transaction.onabort = () => reject(transaction.error);
      const tables = transaction.objectStore(shelf);
      const request = ask(tables);
      tables.delete(IDBKeyRange.upperBound([Date.now() - lifetime]));
      transaction.oncomplete = () => resolve(request.result);
      opening.result.close();
    };
  });
}

const secretOf = ({ key }: Receipt) =>
  crypto.subtle.importKey('raw', Uint8Array.from(key), 'AES-GCM', false, ['encrypt', 'decrypt']);

/** Each key encrypts one table, so a slice's number is a safe nonce. */
const cipherFor = (slice: number) => ({ name: 'AES-GCM', iv: Uint32Array.of(slice, 0, 0) });

/** A record for each slice, as plain bytes: a private window in Safari stores no blobs. */
const recordsOf = ({ id }: Receipt) => IDBKeyRange.bound(id, [...id, Number.MAX_VALUE]);

/** Null where the browser gives no storage, or when the text stops being wanted on the way. */
export async function deposit(text: string, isWanted: () => boolean): Promise<Receipt | null> {
  if (!isSecureContext) return null;
  const key = [...crypto.getRandomValues(new Uint8Array(32))];
  const receipt: Receipt = { id: [Date.now(), crypto.randomUUID()], key, length: text.length };
  try {
    const secret = await secretOf(receipt);
    for (let slice = 0; isWanted(); slice++) {
      const part = text.slice(slice * sliceLength, (slice + 1) * sliceLength);
      if (part === '') return receipt;
      // JSON keeps half of a surrogate pair, which a slice may end in.
      const bytes = new TextEncoder().encode(JSON.stringify(part));
      const sealed = await crypto.subtle.encrypt(cipherFor(slice), secret, bytes);
      await transact((tables) => tables.put(sealed, [...receipt.id, slice]));
    }
  } catch {}
  discard(receipt);
  return null;
}

/** Null when the table, or any part of it, is no longer there. */
export async function withdraw(receipt: Receipt): Promise<string | null> {
  try {
    const secret = await secretOf(receipt);
    const slices: ArrayBuffer[] = await transact((tables) => tables.getAll(recordsOf(receipt)));
    let text = '';
    for (const [slice, sealed] of slices.entries()) {
      text += JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt(cipherFor(slice), secret, sealed)));
    }
    return text.length === receipt.length ? text : null;
  } catch {
    return null;
  }
}

export function discard(receipt: Receipt) {
  transact((tables) => tables.delete(recordsOf(receipt))).catch(() => {});
}
