// An entry of a contest, wherever it came from.
import { attempt } from '../../src/engine/errors.js';
import { findReplay } from '../../src/engine/replay/format.js';
import { MakerError } from '../maker/phrase.js';
import { readTime, type Time } from './table/times.js';

export const MOST_ENTRIES = 20_000;
export const LARGEST_TABLE_MB = 32;

export interface Entry {
  /** Its row in the owner's table, from 1. */
  row: number;
  name: string;
  email: string;
  /** The cell as it came, which may have more in it than a replay, or less. */
  answer: string;
  time?: Time;
  isNameHidden?: boolean;
}

/** As WordPress keeps it. */
export interface StoredEntry {
  name: string;
  email: string;
  replay: string;
  /** An ISO time. */
  date: string;
  isNameHidden?: boolean;
}

export function checkCount(count: number): void {
  if (count > MOST_ENTRIES)
    throw new MakerError('too-large', 'There are too many entries. The limit is {count}.', {
      count: MOST_ENTRIES,
    });
}

export function storedEntries(stored: readonly StoredEntry[]): Entry[] {
  checkCount(stored.length);
  return stored.map(({ name, email, replay, date, isNameHidden }, index) => ({
    row: index + 1,
    name: name ?? '',
    email: email ?? '',
    answer: replay ?? '',
    time: readTime(date ?? '', 'day-first'),
    isNameHidden,
  }));
}

/** '' if there is none. In a link, the breaks of a wrapped replay are written as codes. */
export function replayIn(answer: string): string {
  const found = attempt(() => findReplay(answer.replace(/%0[AD]|%20|\+|<br ?\/?>/gi, ' ')));
  return typeof found === 'string' ? found : '';
}
