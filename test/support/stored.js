// Looks into a page's database from outside the game.
import { until } from '../../scripts/lib/wait.js';

/** Puts `entries` in the database, and returns all that is in it. */
export function stored(page, entries = {}) {
  return page.evaluate(async (entries) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('tinsel-arcade');
    opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
    const database = await done(opening);
    const table = database.transaction('entries', 'readwrite').objectStore('entries');
    for (const [key, value] of Object.entries(entries)) table.put(value, key);
    const [keys, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, entries);
}

export const ofKind = async (page, kind) =>
  Object.entries(await stored(page))
    .filter(([key]) => key.startsWith(kind))
    .map(([, value]) => value);
export const untilStatus = (page, status) => until(async () => (await page.snapshot()).status === status);
export const untilSaved = async (page) => {
  const replay = await page.game((game) => game.getReplay());
  await until(async () => (await ofKind(page, 'save')).some((save) => save.replay === replay));
};
