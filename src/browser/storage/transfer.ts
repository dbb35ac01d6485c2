// All of a player's data, out to a file and in from one. Each function is part of a transaction.
import { hashText } from '../../engine/random.js';
import { isEntry, kindOf, writeExport, type Entry } from './entries.js';
import {
  addDays,
  addDoors,
  addHelp,
  addPrizes,
  addSolved,
  changeSettings,
  mergeWins,
  putDrills,
} from './profile.js';
import { amend, gameIdOf, keysUnder, readEntry, type Table } from './table.js';

export interface Imported {
  /** How many of each were added. */
  record: number;
  save: number;
  days: number;
  /** Games that were here already, and entries that could not be read. */
  known: number;
  unreadable: number;
  tookSettings: boolean;
  /** The file's settings, where the player has others. Keys work only as a set, so the two are never mixed. */
  otherSettings?: Entry<'settings'>['values'];
}

export async function exportAll(table: Table): Promise<string> {
  const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
  const entries = keys.map((key, index): [string, unknown] => [key as string, values[index]]);
  return writeExport(Object.fromEntries(entries.filter(([key]) => key !== 'journal')));
}

/** A game that went another way on the other device is added beside this one's. Says whether it was added. */
async function addGame(table: Table, key: string, game: Entry<'save' | 'record'>): Promise<boolean> {
  for (const place of [key, `${key}-${hashText(game.replay).toString(36)}`]) {
    const stored = (await table.get(place)) as { replay?: unknown } | null | undefined;
    if (stored?.replay === game.replay) return false;
    if (stored !== undefined) continue;
    await table.put(game, place);
    return true;
  }
  return false;
}

/** An older export can have a record in another list than the one that it has moved to since. */
async function hasRecord(table: Table, keys: string[], key: string, replay: string): Promise<boolean> {
  for (const other of keys.filter((some) => gameIdOf(some) === gameIdOf(key)))
    if (replay && (await readEntry(table, 'record', other))?.replay === replay) return true;
  return false;
}

/** Only ever adds. */
export async function importAll(table: Table, entries: [string, unknown][]): Promise<Imported> {
  const imported: Imported = { record: 0, save: 0, days: 0, known: 0, unreadable: 0, tookSettings: false };
  const recordKeys = await keysUnder(table, 'record/');
  for (const [key, value] of entries) {
    const kind = kindOf(key);
    if ((kind === 'save' || kind === 'record') && isEntry(kind, value)) {
      const hasMoved = kind === 'record' && (await hasRecord(table, recordKeys, key, value.replay));
      imported[!hasMoved && (await addGame(table, key, value)) ? kind : 'known']++;
    } else if (kind === 'days' && isEntry(kind, value)) {
      const known = new Set((await readEntry(table, kind))?.days);
      const added = [...new Set(value.days)].filter(
        (day) => /^\d{4}-\d\d-\d\d$/.test(day) && !known.has(day),
      );
      imported.days = added.length;
      await addDays(table, added);
    } else if (kind === 'calendar' && isEntry(kind, value)) {
      await addDoors(table, key, value.doors);
    } else if (kind === 'entry' && isEntry(kind, value)) {
      await amend(table, kind, (own) => own ?? value, key);
    } else if (kind === 'prizes' && isEntry(kind, value)) {
      await addPrizes(table, value.folders);
    } else if (kind === 'solved' && isEntry(kind, value)) {
      await addSolved(table, value.fingerprints);
    } else if (kind === 'drills' && isEntry(kind, value)) {
      const own = (await readEntry(table, kind))?.exercises ?? {};
      const added = Object.entries(value.exercises).map(
        ([id, theirs]) => [id, { ...theirs, ...own[id], best: theirs.best }] as const,
      );
      await putDrills(table, Object.fromEntries(added));
    } else if (kind === 'wins' && isEntry(kind, value)) {
      await mergeWins(table, value.counts);
    } else if (kind === 'help' && isEntry(kind, value)) {
      await addHelp(table, value.puzzles);
    } else if (kind === 'settings' && isEntry(kind, value)) {
      const own = (await readEntry(table, kind))?.values;
      imported.tookSettings = !(await table.getKey(kind));
      if (imported.tookSettings) await changeSettings(table, value.values);
      else if (Object.entries(value.values).some(([name, chosen]) => own?.[name] !== chosen))
        imported.otherSettings = value.values;
    } else {
      imported.unreadable++;
    }
  }
  return imported;
}
