// A field as people and other tools write it.
import { optionError, quote } from '../errors.js';
import { readText, splitRows } from '../typed-text.js';
import { trimmed } from './field.js';
import { HEIGHT, WIDTH } from './pieces.js';
import type { Field } from './types.js';

export const FUMEN_MARK = /[vmd]1\d\d(?:@|%40)/i;
/** The line that some tools draw under the walls. */
const FLOOR = /^[+|]?[-=]{10,}[+|]?$/;

/** Rows may be full, as in a picture of a clear. */
export function readPicture(name: string, value: unknown): Field {
  if (Array.isArray(value) && value.length > 2 * HEIGHT) {
    throw optionError(name, value, `the limit is ${HEIGHT} rows`, 'too-large');
  }
  const text = Array.isArray(value)
    ? value.map((row) => readText(name, row)).join('/')
    : readText(name, value);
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
  if (rows.length > HEIGHT) throw optionError(name, text, `the limit is ${HEIGHT} rows`, 'too-large');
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
