// Reads a fumen as people share it. The library takes almost any text for one, so its answer is checked.
import { decoder, type Page as FumenPage } from 'tetris-fumen';
import { optionError, quote } from '../../engine/errors.js';
import { trimmed } from '../../engine/tetris/field.js';
import { FUMEN_MARK } from '../../engine/tetris/picture.js';
import { sortCells, WIDTH } from '../../engine/tetris/pieces.js';
import type { Cell, PieceType } from '../../engine/tetris/types.js';
import { readText, unquote } from '../../engine/typed-text.js';
import type { Page } from './pages.js';

const LONGEST_FUMEN = 30_000;
const MOST_PAGES = 2000;
/** A page that changes nothing, in each version that the library reads. */
const BLANK_PAGES: Partial<Record<string, string>> = { 115: 'vhAAAA', 110: '7eAAAA' };
const QUIZ = /^#Q=\s*\[([IOTSZJL]?)]\s*\(([IOTSZJL]?)\)([IOTSZJL\s]*)(;|$)/i;

function findData(text: string): { version: string; data: string } {
  const mark = FUMEN_MARK.exec(text);
  if (!mark)
    throw optionError('fumen', text, 'use a string that starts with v115@, or a long link that holds one');
  const data = unquote(text.slice(mark.index + mark[0].length))
    .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    // What follows in a link, or in a sentence.
    .replace(/[&#].*/s, '')
    .replace(/[?\s]/g, '')
    .replace(/[.,;:!)\]>"'”’`]{1,4}$/, '');
  const stray = /[^\w+/]|_/u.exec(data);
  if (stray)
    throw optionError(
      'fumen',
      text,
      `it is damaged or cut off at ${quote(data.slice(stray.index))}; copy all of it again`,
    );
  return { version: mark[0].slice(1, 4), data };
}

function toPage(source: FumenPage): Page {
  const { operation, comment, flags } = source;
  const [garbage, ...rows] = source.field
    .str({ reduced: false, separator: '/' })
    .replaceAll('_', '.')
    .replaceAll('X', '#')
    .split('/')
    .reverse();
  const cells = operation
    ? source
        .mino()
        .positions()
        .map(({ x, y }): Cell => [x, y])
    : [];
  if (cells.some(([x, y]) => x < 0 || x >= WIDTH || y < 0))
    throw new RangeError('A piece is outside the field');
  const quiz = QUIZ.exec(comment.toUpperCase());
  return {
    field: trimmed(rows),
    piece: operation ? { type: operation.type as PieceType, cells: sortCells(cells) } : null,
    comment,
    quiz: quiz ? { hold: quiz[1], queue: quiz[2] + quiz[3].replace(/\s/g, '') } : undefined,
    garbage,
    locks: flags.lock,
    rises: flags.lock && flags.rise,
    flips: flags.lock && flags.mirror,
  };
}

export function readFumen(value: unknown): Page[] {
  const text = readText('fumen', value, LONGEST_FUMEN);
  const { version, data } = findData(text);
  const blank = BLANK_PAGES[version];
  if (!blank) throw optionError('fumen', text, `version ${version} can't be read; save it again as v115`);
  let count = 0;
  try {
    const pages = decoder.decode(`v${version}@${data}`);
    count = pages.length;
    // A string that is cut between two pages still promises more, and takes one page that is added for two.
    if (count && count <= MOST_PAGES && decoder.decode(`v${version}@${data}${blank}`).length === count + 1)
      return pages.map(toPage);
  } catch {
    // It is named below.
  }
  if (count > MOST_PAGES) throw optionError('fumen', text, `the limit is ${MOST_PAGES} pages`, 'too-large');
  throw optionError('fumen', text, 'it is damaged or cut off; copy all of it again');
}
