// A table too large for the tab's history entry waits out a reload in IndexedDB. That outlives the tab, so the table
// is encrypted with a key that only the history entry holds: when the tab goes, what is left is noise.

export interface Receipt {
  /** The time of writing comes first, so that old records are one range. */
  id: [time: number, unique: string];
  key: Uint8Array<ArrayBuffer>;
}

const shelf = 'tables';
const lifetime = 7 * 24 * 3600 * 1000;

/** Characters encoded in one task: a few milliseconds' worth. */
const sliceLength = 500_000;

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

const secretOf = ({ key }: Receipt) => crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']);

/** Each key encrypts one table, so a slice's number is a safe nonce. */
const cipherFor = (slice: number) => ({ name: 'AES-GCM', iv: Uint32Array.of(slice, 0, 0) });

/** Null where the browser gives no storage, or when the text stops being wanted on the way. */
export async function deposit(text: string, isWanted: () => boolean): Promise<Receipt | null> {
  try {
    const receipt: Receipt = { id: [Date.now(), crypto.randomUUID()], key: crypto.getRandomValues(new Uint8Array(32)) };
    const secret = await secretOf(receipt);
    const slices: Blob[] = [];
    for (let at = 0; at < text.length; at += sliceLength) {
      // JSON keeps half of a surrogate pair, which a slice may end in.
      const bytes = new TextEncoder().encode(JSON.stringify(text.slice(at, at + sliceLength)));
      slices.push(new Blob([await crypto.subtle.encrypt(cipherFor(slices.length), secret, bytes)]));
      if (!isWanted()) return null;
    }
    await transact((tables) => tables.put(slices, receipt.id));
    return receipt;
  } catch {
    return null;
  }
}

/** Null when the table is no longer there. */
export async function withdraw(receipt: Receipt): Promise<string | null> {
  try {
    const secret = await secretOf(receipt);
    const slices: Blob[] = await transact((tables) => tables.get(receipt.id));
    const texts: string[] = [];
    for (const slice of slices) {
      const bytes = await crypto.subtle.decrypt(cipherFor(texts.length), secret, await slice.arrayBuffer());
      texts.push(JSON.parse(new TextDecoder().decode(bytes)));
    }
    return texts.join('');
  } catch {
    return null;
  }
}

export function discard({ id }: Receipt) {
  transact((tables) => tables.delete(id)).catch(() => {});
}
