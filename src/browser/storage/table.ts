import type { IDBPObjectStore } from 'idb';
import { isEntry, type Keyed, type Kind } from './entries.js';

export const STORE = 'entries';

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
