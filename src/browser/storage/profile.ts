// The entries that stand alone: settings, days won, help, wins, drills and calendars. Each function is part of a transaction.
import type { Entry } from './entries.js';
import { mergeHelp, type Helped } from './helped.js';
import { amend, readEntry, type Table } from './table.js';

const MOST_DAYS = 4000;
const MOST_WINS = 1000;
const DAY_MS = 86_400_000;

function withLatest(known: string[] = [], added: string[]): string[] {
  return [...new Set([...known, ...added])].slice(-MOST_WINS);
}

export function changeSettings(table: Table, values: Entry<'settings'>['values']): Promise<void> {
  return amend(table, 'settings', (stored) => ({ values: { ...stored?.values, ...values } }));
}

export function addDays(table: Table, days: string[]): Promise<void> {
  return amend(table, 'days', (stored) => ({
    days: [...new Set([...(stored?.days ?? []), ...days])].sort().slice(-MOST_DAYS),
  }));
}

export async function readHelp(table: Table): Promise<Helped | undefined> {
  return (await readEntry(table, 'help'))?.puzzles;
}

export function addHelp(table: Table, added: Helped): Promise<void> {
  return amend(table, 'help', (stored) => ({ puzzles: mergeHelp(stored?.puzzles ?? {}, added) }));
}

export function addSolved(table: Table, fingerprints: string[]): Promise<void> {
  return amend(table, 'solved', (stored) => ({
    fingerprints: withLatest(stored?.fingerprints, fingerprints),
  }));
}

export function addPrizes(table: Table, folders: string[]): Promise<void> {
  return amend(table, 'prizes', (stored) => ({
    folders: withLatest(stored?.folders, folders),
  }));
}

export async function hasWonPrize(table: Table, folders: string[]): Promise<boolean> {
  const won = (await readEntry(table, 'prizes'))?.folders ?? [];
  return folders.some((folder) => won.includes(folder));
}

export function countWin(table: Table, list: string): Promise<void> {
  return amend(table, 'wins', (stored) => ({
    counts: { ...stored?.counts, [list]: (stored?.counts[list] ?? 0) + 1 },
  }));
}

/** The higher count stands, so that importing one file twice adds nothing. */
export function mergeWins(table: Table, added: Entry<'wins'>['counts']): Promise<void> {
  return amend(table, 'wins', (stored) => {
    const counts = new Map(Object.entries(stored?.counts ?? {}));
    for (const [list, count] of Object.entries(added))
      counts.set(list, Math.max(count, counts.get(list) ?? 0));
    return { counts: Object.fromEntries(counts) };
  });
}

export type DrillProgress = Entry<'drills'>['exercises'][string];

export async function readDrill(table: Table, id: string): Promise<DrillProgress | undefined> {
  return (await readEntry(table, 'drills'))?.exercises[id];
}

/** The best streak never falls, whichever tab or file it is from. */
export function putDrills(table: Table, added: Record<string, DrillProgress>): Promise<void> {
  return amend(table, 'drills', (stored) => {
    const exercises = new Map(Object.entries(stored?.exercises ?? {}));
    for (const [id, progress] of Object.entries(added)) {
      const best = Math.max(progress.best, exercises.get(id)?.best ?? 0);
      // The latest goes last, so that the limit drops the oldest.
      exercises.delete(id);
      exercises.set(id, { ...progress, best });
    }
    return { exercises: Object.fromEntries([...exercises].slice(-MOST_WINS)) };
  });
}

export type DoorProgress = Entry<'calendar'>['doors'];

/** A door that was won stays won. */
export function mergeDoors(known: DoorProgress, added: DoorProgress): DoorProgress {
  return { ...known, ...Object.fromEntries(Object.entries(added).filter(([door]) => known[door] !== 'won')) };
}

export function addDoors(table: Table, key: string, added: DoorProgress): Promise<void> {
  return amend(table, 'calendar', (stored) => ({ doors: mergeDoors(stored?.doors ?? {}, added) }), key);
}

/** How many days in a row end today or yesterday. */
export function streakOf(days: readonly string[], today: string): number {
  const daysAgo = (count: number): string =>
    new Date(Date.parse(today) - count * DAY_MS).toISOString().slice(0, 10);
  const first = days.includes(today) ? 0 : 1;
  let streak = 0;
  while (days.includes(daysAgo(first + streak))) streak++;
  return streak;
}
