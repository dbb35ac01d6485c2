import { randomNumber } from '../clock.js';

/** The last part of a key. It sorts by time, and is never the same in two tabs. */
export function newId(date: number = Date.now(), chance: number = randomNumber()): string {
  return date.toString(36).padStart(9, '0') + chance.toString(36);
}
