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
  pipe,
  record,
  string,
  union,
  unknown,
  type GenericSchema,
  type InferOutput,
} from 'valibot';
import { GameError } from '../../engine/errors.js';

export const VERSION = 1;
export const LONGEST_NAME = 24;
const FORMAT = 'tinsel-arcade';
const MOST_IMPORTED_ENTRIES = 5000;
const LATEST_DATE = 8.64e15;

const version = literal(VERSION);
const date = pipe(number(), minValue(0), maxValue(LATEST_DATE));

const SCHEMAS = {
  settings: object({ version, values: record(string(), union([string(), number(), boolean()])) }),
  days: object({ version, days: array(string()) }),
  save: object({ version, date, replay: string() }),
  record: object({
    version,
    date,
    name: pipe(string(), maxLength(LONGEST_NAME)),
    assisted: boolean(),
    /** Lower is better. Null is a game that can't be ranked. */
    rank: nullable(number()),
    figures: record(string(), number()),
    replay: string(),
  }),
};

export type Kind = keyof typeof SCHEMAS;
export type Entry<K extends Kind> = InferOutput<(typeof SCHEMAS)[K]>;
export type Keyed<K extends Kind> = Entry<K> & { key: string };

export function isEntry<K extends Kind>(kind: K, value: unknown): value is Entry<K> {
  return is(SCHEMAS[kind] as GenericSchema, value);
}

/** A key starts with its kind. */
export function kindOf(key: string): Kind | undefined {
  const kind = key.split('/')[0];
  return Object.hasOwn(SCHEMAS, kind) ? (kind as Kind) : undefined;
}

export function writeExport(entries: Record<string, unknown>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries });
}

export function readExport(text: string): [key: string, value: unknown][] {
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch (error) {
    throw new GameError('bad-data', `The file is damaged, or is not an export. ${(error as Error).message}`);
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
    throw new GameError('too-large', `The file has too many entries. The limit is ${MOST_IMPORTED_ENTRIES}.`);
  }
  return entries;
}
