import { cellsOf, HEIGHT, moved, SHAPES, WIDTH } from './pieces.js';
import type { Field, Piece } from './types.js';

const EMPTY_ROW = '.'.repeat(WIDTH);

/** The walls, the floor and the ceiling count as filled. */
export function isFilled(field: Field, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || (y < field.length && field[y][x] !== '.');
}

export function fits(field: Field, { type, rotation, x, y }: Piece): boolean {
  return SHAPES[type][rotation].every((cell) => !isFilled(field, x + cell[0], y + cell[1]));
}

/** How many times the piece can take the step before something stops it. */
export function reach(field: Field, piece: Piece, dx: number, dy: number): number {
  let steps = 0;
  while (fits(field, (piece = moved(piece, dx, dy)))) steps++;
  return steps;
}

export function trimmed(rows: string[]): Field {
  return rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1);
}

/** The same for two fields that fill the same cells. */
export function outlineOf(field: Field): string {
  return field.join('').replace(/[^.]/g, '#');
}

/** The field with the piece in it and full rows removed, and where those rows were. */
export function place(field: Field, piece: Piece): { field: Field; cleared: number[] } {
  const rows = [...field];
  for (const [x, y] of cellsOf(piece)) {
    while (rows.length <= y) rows.push(EMPTY_ROW);
    rows[y] = rows[y].slice(0, x) + piece.type + rows[y].slice(x + 1);
  }
  const cleared = [...rows.keys()].filter((y) => !rows[y].includes('.'));
  return { field: cleared.length ? trimmed(rows.filter((row) => row.includes('.'))) : rows, cleared };
}

export function columnHeights(field: Field): number[] {
  return Array.from({ length: WIDTH }, (_, x) => field.findLastIndex((row) => row[x] !== '.') + 1);
}
