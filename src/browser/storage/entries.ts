// Everything that is stored, and the file that it is exported as. docs/formats.md describes them.
import {
  array,
  boolean,
  is,
  literal,
  maxLength,
  maxValue,
  minValue,
  nullable,
  number,
  object,
  optional,
  picklist,
  pipe,
  record,
  safeInteger,
  string,
  union,
  unknown,
  type GenericSchema,
  type InferOutput,
} from 'valibot';
import { GameError, withLimit } from '../../engine/errors.js';
import { FORMAT, jsonIn, LONGEST_NAME } from './basics.js';

export const VERSION = 1;
const MOST_IMPORTED_ENTRIES = 5000;
const LATEST_DATE = 8.64e15;

const version = literal(VERSION);
const date = pipe(number(), minValue(0), maxValue(LATEST_DATE));

const SCHEMAS = {
  settings: object({ version, values: record(string(), union([string(), number(), boolean()])) }),
  days: object({ version, days: array(string()) }),
  help: object({ version, puzzles: record(string(), picklist(['hint', 'answer'])) }),
  /** The folders of the saves of elements whose greeting has been won. */
  prizes: object({ version, folders: array(string()) }),
  solved: object({ version, fingerprints: array(string()) }),
  /** For each exercise: the deals won in a row now, the most ever, and the game that last had help. */
  drills: object({
    version,
    exercises: record(string(), object({ count: number(), best: number(), helpedGame: optional(string()) })),
  }),
  /** How many games were won, by game and list, such as `match/skill-3`. A list itself keeps only the best. */
  wins: object({ version, counts: record(string(), pipe(number(), safeInteger(), minValue(0))) }),
  calendar: object({ version, doors: record(string(), picklist(['started', 'won'])) }),
  /** Keys, the latest last. It belongs to this device, and is never exported. */
  journal: object({ version, played: array(string()), ended: array(string()) }),
  save: object({
    version,
    date,
    replay: string(),
    /** A place keeps one save of each of these. */
    standing: optional(picklist(['untouched', 'given-up', 'won'])),
    isGuest: optional(boolean()),
    /** The game that this one races, unless that is the host's `rival`. */
    rival: optional(object({ replay: string(), name: optional(string()), isOwn: optional(boolean()) })),
  }),
  /** The finished game that the player would enter in a contest. */
  entry: object({
    version,
    replay: string(),
    rank: number(),
    assisted: boolean(),
    day: optional(string()),
    isSent: optional(boolean()),
  }),
  record: object({
    version,
    date,
    name: pipe(string(), maxLength(LONGEST_NAME)),
    assisted: boolean(),
    /** Lower is better. Null is a game that can't be ranked. */
    rank: nullable(number()),
    figures: record(string(), number()),
    replay: string(),
    label: optional(string()),
    /** The player had won from this starting position before. */
    isRepeat: optional(boolean()),
  }),
};

export type Kind = keyof typeof SCHEMAS;
export type Entry<K extends Kind> = InferOutput<(typeof SCHEMAS)[K]>;
export type Keyed<K extends Kind> = Entry<K> & { key: string };

export function isEntry<K extends Kind>(kind: K, value: unknown): value is Entry<K> {
  return is(SCHEMAS[kind] as GenericSchema, value);
}

const KEY =
  /^(?:(settings|days|help|prizes|solved|drills|wins)|(calendar)\/[^/]+|(entry)(?:\/[^/]+){2}|(save)(?:\/[^/]+){3}|(record)(?:\/[^/]+){3,9})$/;

/** The kind of entry that an export can hold under this key. */
export function kindOf(key: string): Exclude<Kind, 'journal'> | undefined {
  return KEY.exec(key)?.slice(1).find(Boolean) as Exclude<Kind, 'journal'> | undefined;
}

export function writeExport(entries: Record<string, unknown>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries });
}

export function readExport(text: string): [key: string, value: unknown][] {
  let file: unknown;
  try {
    file = JSON.parse(jsonIn(text));
  } catch {
    throw new GameError('bad-data', 'The file is damaged, or is not an export.');
  }
  if (!is(object({ format: literal(FORMAT), version: number(), entries: unknown() }), file)) {
    throw new GameError('bad-data', 'The file is not an export from these games.');
  }
  if (file.version > VERSION)
    throw new GameError('newer-version', 'The file is from a newer version of this game.');
  if (!file.entries || typeof file.entries !== 'object')
    throw new GameError('bad-data', 'The file has no entries.');
  const entries = Object.entries(file.entries);
  if (entries.length > MOST_IMPORTED_ENTRIES) {
    throw withLimit(
      new GameError('too-large', `The file has too many entries. The limit is ${MOST_IMPORTED_ENTRIES}.`),
      MOST_IMPORTED_ENTRIES,
      'entries',
    );
  }
  return entries;
}
