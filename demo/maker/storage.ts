// The design between visits. Each field has a key of its own, so a tab writes only what it has changed.
import { PlayerStore } from '../../src/browser/storage/player-store.js';
import { attempt, GameError } from '../../src/engine/errors.js';
import { readDesign, type Design } from './design.js';

const store = new PlayerStore('maker-design');

export async function loadDesign(): Promise<Design | GameError | undefined> {
  const stored = await store.read(async (table) => {
    const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
    return keys.map((key, index): [string, unknown] => [key as string, values[index]]);
  });
  if (stored instanceof GameError) return stored;
  return stored?.length ? attempt(() => readDesign(Object.fromEntries(stored))) : undefined;
}

/** Says whether it worked. Fields that are not stored yet are written too. */
export async function saveDesign(design: Design, changed: string[]): Promise<boolean> {
  const result = await store.write(async (table) => {
    const stored = await table.getAllKeys();
    for (const [name, value] of Object.entries(design))
      if (changed.includes(name) || !stored.includes(name)) await table.put(value, name);
  });
  return !(result instanceof GameError);
}
