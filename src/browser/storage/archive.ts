// What a player has stored, and the rules that keep it merged and bounded. Each function is part of a transaction.
import { randomNumber } from '../clock.js';
import { list, startingWith, type Table } from './table.js';
import { isEntry, kindOf, VERSION, writeExport, type Entry, type Keyed } from './entries.js';

const BEST_KEPT = 10;
const MOST_BOARDS = 60;
const MOST_SAVES = 100;
const MOST_DAYS = 4000;

export type Settings = Entry<'settings'>['values'];

export interface Board {
  best: Keyed<'record'>[];
  last?: Keyed<'record'>;
}

/** The last part of a key. It sorts by time, and is never the same in two tabs. */
export function newId(): string {
  return `${Date.now().toString(36).padStart(9, '0')}${randomNumber().toString(36)}`;
}

function splitKey(key: string): { folder: string; id: string } {
  const at = key.lastIndexOf('/') + 1;
  return { folder: key.slice(0, at), id: key.slice(at) };
}

function toBoard(records: Keyed<'record'>[]): Board {
  const best = records
    .filter(({ rank }) => rank !== null)
    .sort((a, b) => +a.assisted - +b.assisted || Number(a.rank) - Number(b.rank) || a.date - b.date);
  return { best: best.slice(0, BEST_KEPT), last: records.sort((a, b) => a.date - b.date).at(-1) };
}

export async function readBoard(table: Table, folder: string): Promise<Board> {
  return toBoard(await list(table, 'record', folder));
}

/** The folders under a prefix, the most recently written first. */
export async function listFolders(table: Table, prefix: string): Promise<string[]> {
  const keys = ((await table.getAllKeys(startingWith(prefix))) as string[]).map(splitKey);
  return [...new Set(keys.sort((a, b) => (a.id < b.id ? 1 : -1)).map(({ folder }) => folder))];
}

async function dropOldFolders(table: Table, kind: 'record' | 'save', most: number): Promise<void> {
  for (const folder of (await listFolders(table, `${kind}/`)).slice(most)) {
    for (const { key } of await list(table, kind, folder)) await table.delete(key);
  }
}

async function trimBoard(table: Table, folder: string): Promise<void> {
  const records = await list(table, 'record', folder);
  const { best, last } = toBoard(records);
  for (const record of records) if (record !== last && !best.includes(record)) await table.delete(record.key);
}

export async function addRecord(table: Table, key: string, record: Entry<'record'>): Promise<void> {
  await table.put(record, key);
  await trimBoard(table, splitKey(key).folder);
  await dropOldFolders(table, 'record', MOST_BOARDS);
}

export async function nameRecord(table: Table, key: string, name: string): Promise<void> {
  const record: unknown = await table.get(key);
  if (isEntry('record', record)) await table.put({ ...record, name }, key);
}

export async function putSave(table: Table, key: string, replay: string): Promise<void> {
  const isNew = !(await table.getKey(key));
  await table.put({ version: VERSION, date: Date.now(), replay } satisfies Entry<'save'>, key);
  if (isNew) await dropOldFolders(table, 'save', MOST_SAVES);
}

/** Changes one of the entries that stand alone, unless what is there can't be read. */
async function amend<K extends 'settings' | 'days'>(
  table: Table,
  kind: K,
  change: (entry?: Entry<K>) => Omit<Entry<K>, 'version'>,
): Promise<void> {
  const stored: unknown = await table.get(kind);
  if (stored === undefined || isEntry(kind, stored))
    await table.put({ version: VERSION, ...change(stored) }, kind);
}

export function changeSettings(table: Table, values: Settings): Promise<void> {
  return amend(table, 'settings', (stored) => ({ values: { ...stored?.values, ...values } }));
}

export function addDays(table: Table, days: string[]): Promise<void> {
  return amend(table, 'days', (stored) => ({
    days: [...new Set([...(stored?.days ?? []), ...days])].sort().slice(-MOST_DAYS),
  }));
}

export async function exportAll(table: Table): Promise<string> {
  const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
  return writeExport(Object.fromEntries(keys.map((key, index) => [key as string, values[index] as unknown])));
}

/** Adds to what is stored, which wins wherever both have a value. Returns how many entries could not be read. */
export async function importAll(table: Table, entries: [string, unknown][]): Promise<number> {
  let unreadable = 0;
  for (const [key, value] of entries) {
    const kind = kindOf(key);
    if (kind === 'settings' && isEntry(kind, value)) {
      await amend(table, kind, (stored) => ({ values: { ...value.values, ...stored?.values } }));
    } else if (kind === 'days' && isEntry(kind, value)) {
      await addDays(table, value.days);
    } else if (!kind || !isEntry(kind, value)) {
      unreadable++;
    } else if (!(await table.getKey(key))) {
      await table.put(value, key);
    }
  }
  await dropOldFolders(table, 'record', MOST_BOARDS);
  await dropOldFolders(table, 'save', MOST_SAVES);
  for (const folder of await listFolders(table, 'record/')) await trimBoard(table, folder);
  return unreadable;
}

/** How many days in a row end today or yesterday. */
export function streakOf(days: readonly string[], today: string): number {
  const daysAgo = (count: number): string =>
    new Date(Date.parse(today) - count * 86_400_000).toISOString().slice(0, 10);
  const first = days.includes(today) ? 0 : 1;
  let streak = 0;
  while (days.includes(daysAgo(first + streak))) streak++;
  return streak;
}
