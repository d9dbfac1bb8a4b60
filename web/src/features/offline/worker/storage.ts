/** The device's rows in IndexedDB, with a revision that every commit raises. */
import { openDB, type IDBPDatabase } from "idb";

export type Rows = Record<string, string>;
/** New rows by key, and null for each that is deleted. */
export type Changes = Record<string, string | null>;

const VERSION = 1;
const ROWS = "rows";
const REVISION = "revision";

/** Any method rejects when storage is full or forbidden, and may be called again. */
export class Storage {
  #database: IDBPDatabase | undefined;

  constructor(readonly name: string) {}

  /** All rows, or null if they are still those of the revision `known`. */
  async read(known: string | null): Promise<{ revision: string; rows: Rows } | null> {
    const store = await this.#store("readonly");
    const revision: string = (await store.get(REVISION)) ?? "";
    if (revision === known) return null;
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const entries = keys.map((key, index) => [key, values[index]]);
    return { revision, rows: Object.fromEntries(entries.filter(([key]) => key !== REVISION)) };
  }

  /** Gives the new revision once all is on disk, or null if another tab has written since. */
  async commit(known: string | null, changes: Changes): Promise<string | null> {
    const store = await this.#store("readwrite");
    if (((await store.get(REVISION)) ?? "") !== known) return null;
    // The revision is random, since a counter would repeat after the browser had cleared the
    // storage.
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const writes = Object.entries({ ...changes, [REVISION]: revision }).map(async ([key, row]) =>
      row === null ? store.delete(key) : store.put(row, key),
    );
    try {
      await Promise.all([...writes, store.transaction.done]);
      return revision;
    } catch (error) {
      // A write that throws at once does not abort the transaction, and the others would be kept.
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    }
  }

  async #store<Mode extends IDBTransactionMode>(mode: Mode) {
    const begin = (database: IDBPDatabase) =>
      database.transaction(ROWS, mode, { durability: "strict" }).store;
    try {
      if (this.#database) return begin(this.#database);
    } catch {
      // The browser has closed the connection, as Safari does to a page in the background.
    }
    this.#database = await openDB(this.name, VERSION, {
      upgrade: (database) => database.createObjectStore(ROWS),
      blocking: () => this.#database?.close(),
    });
    return begin(this.#database);
  }
}
