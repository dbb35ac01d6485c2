import { openDB, type IDBPObjectStore } from 'idb';
import { isEntry, type Keyed, type Kind } from './entries.js';

const STORE = 'entries';

export type Table = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

export function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** The readable entries under a prefix. A corrupt one, or one from a newer version, is passed over. */
export async function list<K extends Kind>(table: Table, kind: K, prefix: string): Promise<Keyed<K>[]> {
  const range = startingWith(prefix);
  const [keys, values] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
  return values.flatMap((value, index) =>
    isEntry(kind, value) ? [{ ...value, key: keys[index] as string }] : [],
  );
}

/** One IndexedDB database. Each call is one transaction, so two elements or tabs never undo each other's work. */
export class Database {
  private readonly name: string;

  constructor(name: string) {
    this.name = name ? `tinsel-arcade:${name}` : 'tinsel-arcade';
  }

  /** Gives undefined if nothing was ever stored. It asks first, because opening a database creates it. */
  async read<T>(work: (table: Table) => Promise<T>): Promise<T | undefined> {
    // In a sandbox this throws, where Chromium's databases() would also leave an unhandled rejection on the page.
    void sessionStorage;
    const exists = (await indexedDB.databases()).some(({ name }) => name === this.name);
    return exists ? this.write(work) : undefined;
  }

  async write<T>(work: (table: Table) => Promise<T>): Promise<T> {
    const database = await openDB(this.name, undefined, {
      upgrade: (created) => created.createObjectStore(STORE),
    });
    try {
      // Strict durability waits for the disk, so that a power cut loses nothing that was reported saved.
      const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
      const [result] = await Promise.all([work(transaction.store), transaction.done]);
      return result;
    } finally {
      database.close();
    }
  }
}
