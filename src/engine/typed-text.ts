// Reads values as people type and paste them. Every option of both games comes through here.
import { optionError, withLimit } from './errors.js';

const LONGEST_TEXT = 100_000;
const LONGEST_SEED = 200;
const QUOTED = /^["'“”„‘’‚«»″′](.*)["'“”‘’«»″′]$/s;

/** Drops the spaces and quotes that editors put around a value, and those that can't be seen. */
export function unwrap(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .replace(QUOTED, '$1')
    .trim();
}

/** The clean form of a value, or '' when it is absent. */
export function readText(name: string, value: unknown, longest: number = LONGEST_TEXT): string {
  if (value === undefined || value === null) return '';
  if (typeof value !== 'string' && typeof value !== 'number') throw optionError(name, value, 'use text');
  const text = String(value);
  if (text.length > longest)
    throw withLimit(
      optionError(name, text, `the limit is ${longest} characters`, 'too-large'),
      longest,
      'characters',
    );
  // NFKC turns an autocorrected … back into dots, and full-width letters and digits into plain ones.
  return unwrap(unwrap(text).normalize('NFKC')).replaceAll('×', 'x');
}

/** Text that is shown or used as it is, so only what surrounds it is dropped. */
export function readLiteral(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? unwrap(String(value)) : '';
}

export function isGiven(value: unknown): boolean {
  return typeof value === 'string' ? readLiteral(value) !== '' : value !== undefined && value !== null;
}

/** A message without the marks that a reply puts before each line. */
export function unquote(message: string): string {
  return message.replace(/^[ \t]*>[> \t]*/gm, '');
}

export function readKeyword<T extends string>(name: string, value: unknown, allowed: readonly T[]): T {
  const word = (readText(name, value).toLowerCase() || allowed[0]) as T;
  if (!allowed.includes(word)) throw optionError(name, value, `use one of ${allowed.join(', ')}`);
  return word;
}

export function readInteger(name: string, value: unknown, least: number, most: number): number | undefined {
  const text = readText(name, value);
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || +text < least || +text > most) {
    throw optionError(name, value, `use a whole number from ${least} to ${most}`);
  }
  return +text;
}

/** A switch is on when present, unless it says otherwise. Absent gives undefined. */
export function readSwitch(value: unknown): boolean | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === 'string' ? !/^(false|off|no|0)$/i.test(unwrap(value)) : Boolean(value);
}

/** The engine takes a seed literally, so this only checks it. */
export function readSeed(value: unknown): string {
  const seed = typeof value === 'number' ? String(value) : (value ?? '');
  if (typeof seed !== 'string') throw optionError('seed', value, 'use text');
  if (seed.length > 2 * LONGEST_SEED || [...seed].length > LONGEST_SEED) {
    throw withLimit(
      optionError('seed', seed, `the limit is ${LONGEST_SEED} characters`, 'too-large'),
      LONGEST_SEED,
      'characters',
    );
  }
  return seed;
}

/** The rows of a picture that is split by `/` or line ends, without indentation or blank lines. */
export function splitRows(text: string): string[] {
  return text
    .split(/[/\r\n\u2028]/)
    .map((row) => row.trim())
    .filter(Boolean);
}
