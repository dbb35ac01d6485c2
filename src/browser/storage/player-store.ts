// The only way to the database. It knows no game, and every call says whether it worked.
import { openDB } from 'idb';
import { GameError } from '../../engine/errors.js';
import { databaseOf, exists } from './databases.js';
import { STORE, type Table } from './table.js';

/** What the work gave, undefined if there is no database to do it in, or why it failed. */
export type Stored<T> = T | undefined | GameError;

type Work<T> = (table: Table) => Promise<T>;

/** The last call for each database. The next waits for it, so that calls take effect in their order. */
const lastCalls = new Map<string, Promise<unknown>>();

async function transact<T>(name: string, work: Work<T>): Promise<T> {
  const database = await openDB(name, undefined, { upgrade: (created) => created.createObjectStore(STORE) });
  try {
    // Strict durability waits for the disk, so that a power cut loses nothing that was reported saved.
    const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
    const working = work(transaction.store).catch((error: unknown) => {
      // Otherwise the steps before the one that failed would be stored.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    return result;
  } finally {
    database.close();
  }
}

/** One IndexedDB database. Each call is one transaction, so two elements or tabs never undo each other's work. */
export class PlayerStore {
  /** `name` keeps a host's data apart, and null stores nothing. */
  constructor(readonly name: string | null) {}

  /** Does the work only if something was ever stored, because opening a database creates it. */
  read<T>(work: Work<T>): Promise<Stored<T>> {
    return this.call(async (name) => ((await exists(name)) ? transact(name, work) : undefined));
  }

  write<T>(work: Work<T>): Promise<Stored<T>> {
    return this.call((name) => transact(name, work));
  }

  private async call<T>(use: (database: string) => Promise<T>): Promise<Stored<T>> {
    if (this.name === null) return undefined;
    const database = databaseOf(this.name);
    const result = Promise.resolve(lastCalls.get(database))
      .then(() => use(database))
      .catch((error: unknown) => new GameError('storage', `Storage can't be used: ${String(error)}`));
    lastCalls.set(database, result);
    return result;
  }
}

/** For a caller to whom storage that can't be read is as good as empty. */
export function orNothing<T>(stored: Stored<T>): T | undefined {
  return stored instanceof GameError ? undefined : stored;
}
