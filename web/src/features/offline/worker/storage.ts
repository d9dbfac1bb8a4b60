/** The device's rows in IndexedDB, with a revision that every commit raises. */

export type Rows = Record<string, string>;
/** New rows by key, and null for each that is deleted. */
export type Changes = Record<string, string | null>;

const VERSION = 1;
const ROWS = "rows";
const REVISION = "revision";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Any method rejects when storage is full or forbidden, and may be called again. */
export class Storage {
  #database: IDBDatabase | undefined;

  constructor(readonly name: string) {}

  /** All rows, or null if they are still those of the revision `known`. */
  async read(known: string | null): Promise<{ revision: string; rows: Rows } | null> {
    const store = await this.#store("readonly");
    const revision: string = (await result(store.get(REVISION))) ?? "";
    if (revision === known) return null;
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    const entries = keys.map((key, index) => [key, values[index]]);
    return { revision, rows: Object.fromEntries(entries.filter(([key]) => key !== REVISION)) };
  }

  /** Gives the new revision once all is on disk, or null if another tab has written since. */
  async commit(known: string | null, changes: Changes): Promise<string | null> {
    const store = await this.#store("readwrite");
    if (((await result(store.get(REVISION))) ?? "") !== known) return null;
    // The revision is random, since a counter would repeat after the browser had cleared the
    // storage.
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return new Promise((resolve, reject) => {
      store.transaction.oncomplete = () => resolve(revision);
      store.transaction.onabort = () => reject(store.transaction.error);
      try {
        for (const [key, row] of Object.entries({ ...changes, [REVISION]: revision })) {
          if (row === null) store.delete(key);
          else store.put(row, key);
        }
      } catch (error) {
        store.transaction.abort();
        reject(error);
      }
    });
  }

  async #store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
    const begin = (database: IDBDatabase) =>
      database.transaction(ROWS, mode, { durability: "strict" }).objectStore(ROWS);
    try {
      if (this.#database) return begin(this.#database);
    } catch {
      // The browser has closed the connection, as Safari does to a page in the background.
    }
    const opening = indexedDB.open(this.name, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS);
    const database = await result(opening);
    database.onversionchange = () => database.close();
    return begin((this.#database = database));
  }
}
