// Where a piece can be taken with the commands that a person has.
import { QUARTERS } from '../../rules.js';
import { HEIGHT, moved, SHAPES, turned } from '../pieces.js';
import type { Piece, TetrisCommand } from '../types.js';
import { dropped, fitsStack, type Stack } from './stack.js';

const MOVES: readonly TetrisCommand[] = [
  { type: 'rotate', turn: 'cw' },
  { type: 'rotate', turn: 'ccw' },
  { type: 'left' },
  { type: 'right' },
];

export interface Handling {
  mayKick: boolean;
  /** Gravity is too fast to steer in the air, so each move starts from the top of the stack. */
  mustSlide: boolean;
}

export interface Route {
  /** Where the last move leaves the piece, and where it lands from there. */
  piece: Piece;
  landed: Piece;
  length: number;
  move?: TetrisCommand;
  from?: Route;
}

/** A rotation box can stand this far outside the field. */
const MARGIN = 2;
const KEY_WIDTH = 16;
const VISITED = 1;
const LANDED = 2;
/** Scratch space, reused because a decision runs a dozen searches. */
const seen = new Uint8Array((HEIGHT + MARGIN) * KEY_WIDTH * 4);

function keyOf(x: number, y: number, rotation: number): number {
  return ((y + MARGIN) * KEY_WIDTH + x + MARGIN) * 4 + rotation;
}

/** The same for two positions that fill the same cells. */
function footprint({ type, rotation, x, y }: Piece): number {
  const [dx, dy] = SHAPES[type][rotation][0];
  const distinctRotation =
    type === 'O' ? 0 : type === 'I' || type === 'S' || type === 'Z' ? rotation & 1 : rotation;
  return keyOf(x + dx, y + dy, distinctRotation);
}

/** The shortest route to each place where the piece can land. */
export function findRoutes(
  stack: Stack,
  start: Piece,
  { mayKick, mustSlide }: Handling,
  mostMoves: number,
): Route[] {
  const fits = (piece: Piece): boolean => fitsStack(stack, piece);
  const queue: Route[] = [];
  seen.fill(0);
  const visit = (piece: Piece, move?: TetrisCommand, from?: Route): void => {
    const key = keyOf(piece.x, piece.y, piece.rotation);
    if (seen[key] & VISITED) return;
    const landed = dropped(stack, piece);
    const restingKey = mustSlide ? keyOf(landed.x, landed.y, landed.rotation) : key;
    if (!(seen[restingKey] & VISITED))
      queue.push({ piece, landed, move, from, length: from ? from.length + 1 : 0 });
    seen[key] |= VISITED;
    seen[restingKey] |= VISITED;
  };

  visit(start);
  const shortest: Route[] = [];
  for (const route of queue) {
    const place = footprint(route.landed);
    if (!(seen[place] & LANDED)) shortest.push(route);
    seen[place] |= LANDED;
    if (route.length >= mostMoves) continue;
    const at = mustSlide ? route.landed : route.piece;
    for (const move of MOVES) {
      const next =
        move.type === 'rotate'
          ? turned(at, QUARTERS[move.turn ?? 'cw'], mayKick, fits)?.piece
          : moved(at, move.type === 'left' ? -1 : 1, 0);
      // In the air a kick off the wall could be repeated to climb, which gains nothing.
      if (next && fits(next) && (mustSlide || next.y <= start.y)) visit(next, move, route);
    }
  }
  return shortest;
}

/** The drops are spelled out, so the commands work whether or not gravity gets there first. */
export function commandsOf(route: Route, { mustSlide }: Handling): TetrisCommand[] {
  const commands: TetrisCommand[] = [{ type: 'hard-drop' }];
  for (let { move, from } = route; move && from; { move, from } = from) {
    const rows = mustSlide ? from.piece.y - from.landed.y : 0;
    commands.unshift(...Array.from({ length: rows }, (): TetrisCommand => ({ type: 'soft-drop' })), {
      ...move,
    });
  }
  return commands;
}
