// How much the kiosk is played each day. It keeps three sums, and nothing about who played or when.
import { is, literal, number, object, string, type InferOutput } from 'valibot';
import { calendarDate } from '../../src/browser/clock.js';
import { PlayerStore } from '../../src/browser/storage/player-store.js';
import { GameError } from '../../src/engine/errors.js';

const DAY = object({
  version: literal(1),
  day: string(),
  started: number(),
  finished: number(),
  milliseconds: number(),
});

export type Day = InferOutput<typeof DAY>;

const database = new PlayerStore('kiosk-usage');

export function countUse(name: 'started' | 'finished' | 'milliseconds', amount: number = 1): void {
  const day = calendarDate();
  void database.write(async (table) => {
    const stored: unknown = await table.get(day);
    const sums: Day = is(DAY, stored)
      ? stored
      : { version: 1, day, started: 0, finished: 0, milliseconds: 0 };
    await table.put({ ...sums, [name]: sums[name] + amount }, day);
  });
}

/** The latest first, or undefined if they can't be read. */
export async function readUsage(): Promise<Day[] | undefined> {
  const stored = await database.read((table): Promise<unknown[]> => table.getAll());
  return stored instanceof GameError ? undefined : (stored ?? []).filter((day) => is(DAY, day)).reverse();
}

export function minutesOf({ milliseconds }: Day): number {
  return Math.round(milliseconds / 6000) / 10;
}

export function usageAsCsv(days: Day[]): string {
  const rows = [...days]
    .reverse()
    .map((sums) => [sums.day, sums.started, sums.finished, minutesOf(sums)].join());
  return ['date,games started,games finished,minutes played', ...rows, ''].join('\r\n');
}
