// A field as people and other tools write it.
import { optionError, quote } from '../errors.js';
import { readText, splitRows } from '../typed-text.js';
import { trimmed } from './field.js';
import { HEIGHT, WIDTH } from './pieces.js';
import type { Field } from './types.js';

export const FUMEN_MARK = /[vmd]1\d\d(?:@|%40)/i;
/** The line that some tools draw under the walls. */
const FLOOR = /^[+|]?[-=]{10,}[+|]?$/;
const MOST_TARGETS = 32;

/** A list of rows as one text. */
function readRows(name: string, value: unknown, mostRows: number): string {
  if (!Array.isArray(value)) return readText(name, value);
  if (value.length > 2 * mostRows)
    throw optionError(name, value, `the limit is ${mostRows} rows`, 'too-large');
  return value.map((row) => readText(name, row)).join('/');
}

/** Rows may be full, as in a picture of a clear. */
export function readPicture(name: string, value: unknown, mostRows: number = HEIGHT): Field {
  const text = readRows(name, value, mostRows);
  if (FUMEN_MARK.test(text))
    throw optionError(
      name,
      text,
      'this is a fumen; give it to <tetris-diagram fumen="…" practice>, or paste it into the maker',
    );
  // An editor that keeps no line ends turns them into spaces.
  const rows = splitRows(text.toUpperCase().replaceAll(' ', '/'))
    .filter((row) => !FLOOR.test(row))
    .flatMap((row) => splitRows(row.replaceAll('|', '/')))
    .map((row) => row.replaceAll('_', '.').replace(/[XG]/g, '#'));
  if (rows.length > mostRows) throw optionError(name, text, `the limit is ${mostRows} rows`, 'too-large');
  rows.forEach((row, index) => {
    const stray = /[^.#IOTSZJL]/u.exec(row);
    const fault = stray
      ? `has ${quote(stray[0])}; use ., # or one of IOTSZJL`
      : row.length !== WIDTH && `has ${row.length} cells; use ${WIDTH}`;
    if (fault) throw optionError(name, text, `row ${index + 1} ${fault}`);
  });
  return trimmed(rows.reverse());
}

export function readField(name: string, value: unknown): Field {
  const field = readPicture(name, value);
  const full = field.findLastIndex((row) => !row.includes('.'));
  if (full >= 0)
    throw optionError(
      name,
      [...field].reverse().join('/'),
      `row ${field.length - full} is full; leave a gap`,
    );
  return field;
}

/** The rows of each picture from top to bottom, with a `;` between one picture and the next. */
export function readTargets(value: unknown): string[] {
  const pictures = readRows('target', value, HEIGHT * MOST_TARGETS)
    .split(';')
    .filter((text) => /[^\s/]/.test(text));
  if (pictures.length > MOST_TARGETS)
    throw optionError('target', value, `the limit is ${MOST_TARGETS} pictures`, 'too-large');
  return pictures
    .map((picture, index) =>
      readField(pictures.length > 1 ? `target (picture ${index + 1})` : 'target', picture),
    )
    .filter((field) => field.length)
    .flatMap((field, index) => [...(index ? [';'] : []), ...[...field].reverse()]);
}
