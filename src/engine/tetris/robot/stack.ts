// The field as one bit mask a row, which is what makes looking ahead cheap.
import { cellsOf, HEIGHT, moved, SHAPES, spawned, WIDTH } from '../pieces.js';
import type { Field, Piece, PieceType } from '../types.js';

export const FULL_ROW = (1 << WIDTH) - 1;

const BIT_COUNTS = new Uint8Array(4 << WIDTH);
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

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

export function isFilledIn(stack: Stack, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || (y < stack.length && ((stack[y] >> x) & 1) === 1);
}

export function countBits(bits: number): number {
  return BIT_COUNTS[bits];
}

export function countCells(stack: Stack): number {
  return stack.reduce((sum, row) => sum + countBits(row), 0);
}

/** Where a piece begins its turn, or undefined if there is no room for it. */
export function entering(stack: Stack, type: PieceType): Piece | undefined {
  const piece = spawned(type);
  if (!fitsStack(stack, piece)) return undefined;
  const lower = moved(piece, 0, -1);
  return fitsStack(stack, lower) ? lower : piece;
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

/** The rows that the piece would clear. */
export function fullRowsWith(stack: Stack, piece: Piece): number[] {
  const rows = [...stack];
  for (const [x, y] of cellsOf(piece)) rows[y] |= 1 << x;
  return rows.flatMap((row, y) => (row === FULL_ROW ? y : []));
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
