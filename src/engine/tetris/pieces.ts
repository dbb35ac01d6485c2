// The seven pieces and the Super Rotation System.
import type { Cell, Piece, PieceType, Rotation } from './types.js';

export const PIECE_TYPES: readonly PieceType[] = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'];
export const ROTATIONS: readonly Rotation[] = ['0', 'R', '2', 'L'];
export const WIDTH = 10;
export const HEIGHT = 40;
export const VISIBLE_ROWS = 20;

/** Each piece in its rotation box, as it spawns. */
const BOXES: Record<PieceType, string[]> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};

export function boxSize(type: PieceType): number {
  return BOXES[type].length;
}

export function sortCells(cells: readonly Cell[]): Cell[] {
  return [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function allRotations(type: PieceType): Cell[][] {
  const last = boxSize(type) - 1;
  let cells = BOXES[type].flatMap((row, down) =>
    [...row].flatMap((sign, x): Cell[] => (sign === '#' ? [[x, last - down]] : [])),
  );
  return ROTATIONS.map(() => {
    const current = sortCells(cells);
    cells = cells.map(([x, y]) => [y, last - x]);
    return current;
  });
}

/** The cells of each piece and rotation within its box, lowest first. */
export const SHAPES = Object.fromEntries(PIECE_TYPES.map((type) => [type, allRotations(type)])) as Record<
  PieceType,
  Cell[][]
>;

export function cellsOf({ type, rotation, x, y }: Piece): Cell[] {
  return SHAPES[type][rotation].map(([dx, dy]) => [x + dx, y + dy]);
}

export function bottomOf({ type, rotation, y }: Piece): number {
  return y + SHAPES[type][rotation][0][1];
}

export function moved({ type, rotation, x, y }: Piece, dx: number, dy: number): Piece {
  return { type, rotation, x: x + dx, y: y + dy };
}

/** A piece as it appears, on the first row above the well. */
export function spawned(type: PieceType): Piece {
  return { type, rotation: 0, x: type === 'O' ? 4 : 3, y: VISIBLE_ROWS - SHAPES[type][0][0][1] };
}

export const LONGEST_KICK = 4;
// The kicks of a clockwise turn from each rotation, after trying no kick. The turn back tries their negatives.
// prettier-ignore
const KICKS: Cell[][] = [
  [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[1, 0], [1, -1], [0, 2], [1, 2]],
  [[1, 0], [1, 1], [0, -2], [1, -2]],
  [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: Cell[][] = [
  [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[1, 0], [-2, 0], [1, -2], [-2, 1]],
];

function listKicks(table: Cell[][]): Cell[][][] {
  return ROTATIONS.map((_, rotation) => [
    [],
    [[0, 0], ...table[rotation]],
    [[0, 0]],
    [[0, 0], ...table[(rotation + 3) & 3].map(([dx, dy]): Cell => [0 - dx, 0 - dy])],
  ]);
}

const TRIES = { I: listKicks(I_KICKS), others: listKicks(KICKS) };

/** The offsets that a turn tries, in order. The first is none, and a half turn has no other. */
export function kicksOf(type: PieceType, rotation: number, quarters: number): Cell[] {
  return (type === 'I' ? TRIES.I : TRIES.others)[rotation][quarters & 3];
}

/** The piece after a turn and the number of the kick that it took, or undefined if nothing fits. */
export function turned(
  { type, rotation, x, y }: Piece,
  quarters: number,
  mayKick: boolean,
  fits: (piece: Piece) => boolean,
): { piece: Piece; kick: number } | undefined {
  const kicks = kicksOf(type, rotation, quarters);
  for (let kick = 0; kick < (mayKick ? kicks.length : 1); kick++) {
    const piece = { type, rotation: (rotation + quarters) & 3, x: x + kicks[kick][0], y: y + kicks[kick][1] };
    if (fits(piece)) return { piece, kick };
  }
  return undefined;
}
