// What a diagram teaches: where each piece goes, and which clears come of it.
import { optionError, quote } from '../errors.js';
import { readText } from '../typed-text.js';
import { outlineOf } from './field.js';
import { readPicture } from './picture.js';
import { cellsOf, PIECE_TYPES } from './pieces.js';
import { SHORT_NAMES } from './short-names.js';
import type { ClearName, Field, Lesson, Piece, Spin } from './types.js';

/** Enough for the longest queue. */
const MOST_ROWS = 440;
const SIZES = ['single', 'double', 'triple', 'quad'] as const;
const PREFIXES = { none: '', mini: 't-spin-mini-', full: 't-spin-' } as const;

export const CLEARS: Record<ClearName, { rows: number; spin: Spin }> = {
  single: { rows: 1, spin: 'none' },
  double: { rows: 2, spin: 'none' },
  triple: { rows: 3, spin: 'none' },
  quad: { rows: 4, spin: 'none' },
  't-spin-mini-single': { rows: 1, spin: 'mini' },
  't-spin-mini-double': { rows: 2, spin: 'mini' },
  't-spin-single': { rows: 1, spin: 'full' },
  't-spin-double': { rows: 2, spin: 'full' },
  't-spin-triple': { rows: 3, spin: 'full' },
};

export function nameOfClear(rows: number, spin: Spin): ClearName {
  return `${PREFIXES[spin]}${SIZES[rows - 1]}` as ClearName;
}

/** A spin does where none is asked for, and a full one where a mini is. */
export function isAsGoodAs(spin: Spin, wanted: Spin): boolean {
  return wanted === 'none' || spin === 'full' || spin === wanted;
}

export function readClears(value: unknown): ClearName[] {
  const words = readText('clears', Array.isArray(value) ? value.join() : value)
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .split(/[\s,]+/)
    .filter(Boolean);
  const nameOf = (word: string): string => SHORT_NAMES.get(word) ?? word;
  const stray = words.find((word) => !Object.hasOwn(CLEARS, nameOf(word)));
  if (stray)
    throw optionError('clears', value, `${quote(stray)} is no clear; use ${Object.keys(CLEARS).join(', ')}`);
  return words.map(nameOf) as ClearName[];
}

/** The picture has the start field in it, and each piece in its own letter. Rows that will clear are full. */
export function readPlacements(value: unknown, field: Field): Field {
  const picture = readPicture('placements', value, MOST_ROWS);
  if (!picture.length) return picture;
  const fail = (advice: string): never => {
    throw optionError('placements', [...picture].reverse().join('/'), advice);
  };
  if (field.length > picture.length) fail('it must have all of the field in it');
  const rows = picture.map((row, y) =>
    row.replace(/./g, (sign, x: number) => {
      const isGiven = (field[y]?.[x] ?? '.') !== '.';
      if (sign === (isGiven ? '.' : '#'))
        fail(`row ${picture.length - y} differs from the field in column ${x + 1}`);
      return isGiven ? '#' : sign;
    }),
  );
  const counts = PIECE_TYPES.map((type) => rows.join('').split(type).length - 1);
  const broken = counts.findIndex((count) => count % 4);
  if (broken >= 0) fail(`it has ${counts[broken]} cells of ${PIECE_TYPES[broken]}, and a piece has four`);
  if (!counts.some(Boolean)) fail('it has no piece to place; draw each in its own letter');
  return rows;
}

export function isInPlace({ placements }: Lesson, piece: Piece): boolean {
  return cellsOf(piece).every(([x, y]) => placements[y]?.[x] === piece.type);
}

/** What is left to do after a piece has locked and cleared these rows. The first fault stays. */
export function lessonAfter(lesson: Lesson, piece: Piece, cleared: number[], spin: Spin): Lesson {
  const { placements, clears } = lesson;
  const wanted = clears?.[0] && CLEARS[clears[0]];
  const isRightClear =
    !clears || !cleared.length || (wanted?.rows === cleared.length && isAsGoodAs(spin, wanted.spin));
  return {
    placements: cleared.length ? placements.filter((_, y) => !cleared.includes(y)) : placements,
    clears: cleared.length ? clears?.slice(1) : clears,
    fault: lesson.fault ?? (!isInPlace(lesson, piece) ? 'place' : isRightClear ? undefined : 'clear'),
  };
}

export function isLearnt({ placements, clears, fault }: Lesson, field: Field): boolean {
  return !fault && !clears?.length && outlineOf(field) === outlineOf(placements);
}
