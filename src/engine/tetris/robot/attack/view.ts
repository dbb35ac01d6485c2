// Between a game and the attacking robot: what it may see, and the commands for what it chooses.
import { PREVIEWS } from '../../lifecycle.js';
import type { TetrisCommand, TetrisState } from '../../types.js';
import { findPath, type Path } from '../paths.js';
import { entering, toStack } from '../stack.js';
import type { Choice, View } from './beam.js';

export function viewOf(game: TetrisState, incoming: number = 0): View {
  const { field, piece, hold, holdUsed, upcoming, combo, lastClearWasDifficult } = game;
  return {
    stack: toStack(field),
    piece,
    hold,
    canHold: !holdUsed,
    previews: upcoming.slice(0, PREVIEWS.modern),
    combo,
    isBackToBack: lastClearWasDifficult,
    incoming,
  };
}

/** From wherever the piece is now. Undefined if it can no longer get there. */
export function commandsFor(game: TetrisState, { place, spin, holds }: Choice): TetrisCommand[] | undefined {
  const stack = toStack(game.field);
  const isToHold = holds && !game.holdUsed;
  const piece = isToHold ? entering(stack, place.type) : game.piece;
  if (piece?.type !== place.type) return undefined;
  const start: Path = isToHold
    ? { piece, kick: -1, commands: [{ type: 'hold' }] }
    : { piece, kick: game.lastKick, commands: [] };
  return findPath(stack, start, place, { mayKick: true, spin });
}
