// The commands that take a piece to one place, under a roof or by a spin if need be.
import { QUARTERS } from '../../rules.js';
import { isAsGoodAs } from '../lesson.js';
import { cellsOf, moved, turned } from '../pieces.js';
import { spinAt } from '../scoring.js';
import type { Piece, Spin, TetrisCommand } from '../types.js';
import { dropped, fitsStack, isFilledIn, type Stack } from './stack.js';

const MOVES: readonly TetrisCommand[] = [
  { type: 'rotate', turn: 'cw' },
  { type: 'rotate', turn: 'ccw' },
  { type: 'left' },
  { type: 'right' },
];
/** Not every device has a button for it, so it is used only where nothing else will do. */
const HALF_TURN: TetrisCommand = { type: 'rotate', turn: 'half' };

export interface Path {
  piece: Piece;
  /** As `lastKick` in a state. */
  kick: number;
  commands: TetrisCommand[];
}

function stepsFrom(
  stack: Stack,
  { piece, commands }: Path,
  moves: readonly TetrisCommand[],
  mayKick: boolean,
): Path[] {
  const fits = (tried: Piece): boolean => fitsStack(stack, tried);
  const steered = moves.flatMap((move): Path[] => {
    const next =
      move.type === 'rotate'
        ? turned(piece, QUARTERS[move.turn ?? 'cw'], mayKick, fits)
        : { piece: moved(piece, move.type === 'left' ? -1 : 1, 0), kick: -1 };
    return next && fits(next.piece) ? [{ ...next, commands: [...commands, { ...move }] }] : [];
  });
  const fall = piece.y - dropped(stack, piece).y;
  // In the open air one row is as good as another.
  const lowered = Array.from({ length: fall }, (_, up) => fall - up)
    .filter((rows) => piece.y - rows <= stack.length)
    .map((rows) => ({
      piece: moved(piece, 0, -rows),
      kick: -1,
      commands: [...commands, ...Array.from({ length: rows }, (): TetrisCommand => ({ type: 'soft-drop' }))],
    }));
  return [...steered, ...lowered];
}

export function findPath(
  stack: Stack,
  start: Path,
  target: Piece,
  { mayKick, spin }: { mayKick: boolean; spin: Spin },
): TetrisCommand[] | undefined {
  const cells = cellsOf(target);
  const isTarget = (piece: Piece): boolean =>
    cellsOf(piece).every(([x, y], index) => x === cells[index][0] && y === cells[index][1]);
  const isAbove = (piece: Piece): boolean => cellsOf(piece).every(([x], index) => x === cells[index][0]);
  const arrives = ({ piece, kick }: Path): boolean =>
    isAbove(piece) &&
    isTarget(spin === 'none' ? dropped(stack, piece) : piece) &&
    isAsGoodAs(
      spinAt((x, y) => isFilledIn(stack, x, y), piece, kick),
      spin,
    );
  for (const moves of [MOVES, [...MOVES, HALF_TURN]]) {
    const queue = [start];
    const seen = new Set<number>();
    for (const path of queue) {
      if (arrives(path)) return [...path.commands, { type: 'hard-drop' }];
      const key = (path.piece.y * 16 + path.piece.x) * 4 + path.piece.rotation;
      if (!seen.has(key)) queue.push(...stepsFrom(stack, path, moves, mayKick));
      seen.add(key);
    }
  }
  return undefined;
}
