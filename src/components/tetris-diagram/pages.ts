// The pages of a diagram, in the engine's terms.
import { trimmed } from '../../engine/tetris/field.js';
import { sortCells, WIDTH } from '../../engine/tetris/pieces.js';
import type { Cell, Field, PieceType } from '../../engine/tetris/types.js';

export const EMPTY_ROW = '.'.repeat(WIDTH);

export interface Page {
  field: Field;
  piece: { type: PieceType; cells: Cell[] } | null;
  comment: string;
  /** The pieces of a quiz: the held one, and the rest in order. */
  quiz?: { hold: string; queue: string };
  /** The row that waits under the floor. */
  garbage: string;
  /** Before the next page the piece locks and full rows go, and then the garbage can rise and the field flip. */
  locks: boolean;
  rises: boolean;
  flips: boolean;
}

export function pictureAsPage(field: Field): Page {
  return { field, piece: null, comment: '', garbage: EMPTY_ROW, locks: true, rises: false, flips: false };
}

/** The field with the page's piece in it, and full rows still there. */
export function pictureOf({ field, piece }: Page): Field {
  if (!piece) return field;
  const rows = [...field];
  for (const [x, y] of piece.cells) {
    while (rows.length <= y) rows.push(EMPTY_ROW);
    rows[y] = rows[y].slice(0, x) + piece.type + rows[y].slice(x + 1);
  }
  return rows;
}

export function withoutFullRows(field: Field): Field {
  return trimmed(field.filter((row) => row.includes('.')));
}

function swapLetters(text: string): string {
  return text.replace(/[SZJL]/g, (letter) => 'ZSLJ'['SZJL'.indexOf(letter)]);
}

export function mirrored(page: Page): Page {
  const { field, piece, quiz, garbage } = page;
  const flip = (row: string): string => swapLetters([...row].reverse().join(''));
  return {
    ...page,
    field: field.map(flip),
    garbage: flip(garbage),
    piece: piece && {
      type: swapLetters(piece.type) as PieceType,
      cells: sortCells(piece.cells.map(([x, y]) => [WIDTH - 1 - x, y])),
    },
    quiz: quiz && { hold: swapLetters(quiz.hold), queue: swapLetters(quiz.queue) },
  };
}

/** The comment without the quiz that it begins with. */
export function captionOf({ comment, quiz }: Page): string {
  return quiz ? comment.replace(/^[^;]*;?(#Q=[^;]*;?)*/, '') : comment;
}
