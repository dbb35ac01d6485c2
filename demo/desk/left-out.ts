// The entries that the owner has left out, between visits and from one export to the next. docs/formats.md has the format.
import { orNothing, PlayerStore } from '../../src/browser/storage/player-store.js';
import { GameError } from '../../src/engine/errors.js';
import { digestOf } from './digest.js';

const store = new PlayerStore('desk-left-out');

/** Stands for a valid entry, and tells nothing of who sent it. */
export function markOf(replay: string): string {
  return digestOf(replay).slice(0, 32);
}

export async function readLeftOut(): Promise<Set<string>> {
  return new Set(orNothing(await store.read((table) => table.getAllKeys()))?.map(String));
}

/** Says whether it worked. */
export async function writeLeftOut(marks: string[], isOut: boolean): Promise<boolean> {
  const result = await store.write((table) =>
    Promise.all(marks.map((mark) => (isOut ? table.put({ version: 1 }, mark) : table.delete(mark)))),
  );
  return !(result instanceof GameError);
}
