// How much of the well shows. An exercise without gravity needs only the rows near its stack.
import { rowsOf, targetsOf } from '../../../engine/tetris/goals.js';
import { MODES } from '../../../engine/tetris/modes.js';
import { spawned, VISIBLE_ROWS } from '../../../engine/tetris/pieces.js';
import type { Field, TetrisState } from '../../../engine/tetris/types.js';

const FEWEST_ROWS = 8;
/** Room for an upright I to pass over the stack. */
const HEADROOM = 3;
/** A long lesson's later rows come into view as the earlier ones clear. */
const MOST_DRAWN_ROWS = 9;

export function rowsShown(game: TetrisState, pastField?: Field): number {
  const { options } = game;
  const { goal } = options;
  if (!goal || MODES[options.mode].hasGravity) return VISIBLE_ROWS;
  // A target is what is left once the goal's rows have cleared.
  const targets = targetsOf(options).map(({ length }) => length + Math.min(4, rowsOf(goal)));
  const drawn = Math.min(MOST_DRAWN_ROWS, options.placements?.length ?? 0);
  const highest = Math.max((pastField ?? game.field).length, options.field?.length ?? 0, drawn, ...targets);
  return Math.min(VISIBLE_ROWS, Math.max(FEWEST_ROWS, highest + HEADROOM));
}

/** How far the piece is above the place where it is drawn, at the top of a cropped well. */
export function rowsAloft(game: TetrisState): number {
  const cropped = VISIBLE_ROWS - rowsShown(game);
  return cropped && Math.max(0, game.piece.y - (spawned(game.piece.type).y - 1 - cropped));
}
