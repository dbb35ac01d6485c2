// The field as one bit mask a row, which is what makes looking ahead cheap.
import { HEIGHT, moved, SHAPES, WIDTH } from '../pieces.js';
import type { Field, Piece } from '../types.js';

export const FULL_ROW = (1 << WIDTH) - 1;

/** Rows from the floor up. Bit x is the cell in column x. */
export type Stack = readonly number[];

export interface Landing {
  stack: Stack;
  cleared: number;
  /** The rows cleared, times the piece's own cells in them. */
  eroded: number;
  /** The height of the middle of the piece. */
  height: number;
}

export function toStack(field: Field): Stack {
  return field.map((row) => [...row].reduce((mask, sign, x) => (sign === '.' ? mask : mask | (1 << x)), 0));
}

export function fitsStack(stack: Stack, piece: Piece): boolean {
  const cells = SHAPES[piece.type][piece.rotation];
  for (let index = 0; index < 4; index++) {
    const x = piece.x + cells[index][0];
    const y = piece.y + cells[index][1];
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || (y < stack.length && (stack[y] >> x) & 1))
      return false;
  }
  return true;
}

/** The piece falls as far as the cell with the least room under it. */
export function dropped(stack: Stack, piece: Piece): Piece {
  const cells = SHAPES[piece.type][piece.rotation];
  let fall = HEIGHT;
  for (let index = 0; index < 4; index++) {
    const column = 1 << (piece.x + cells[index][0]);
    const y = piece.y + cells[index][1];
    let floor = Math.min(y, stack.length);
    while (floor > 0 && y - floor < fall && !(stack[floor - 1] & column)) floor--;
    fall = Math.min(fall, y - floor);
  }
  return moved(piece, 0, -fall);
}

export function land(before: Stack, piece: Piece): Landing {
  const cells = SHAPES[piece.type][piece.rotation];
  const rows = before.slice();
  while (rows.length <= piece.y + cells[3][1]) rows.push(0);
  for (const cell of cells) rows[piece.y + cell[1]] |= 1 << (piece.x + cell[0]);
  let ownCells = 0;
  for (const cell of cells) if (rows[piece.y + cell[1]] === FULL_ROW) ownCells++;
  const stack = ownCells ? rows.filter((row) => row !== FULL_ROW) : rows;
  const cleared = rows.length - stack.length;
  return { stack, cleared, eroded: cleared * ownCells, height: piece.y + (cells[0][1] + cells[3][1]) / 2 };
}
