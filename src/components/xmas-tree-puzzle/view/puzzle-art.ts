// All that stays the same on screen for one puzzle.
import type { Session } from '../../../engine/session.js';
import type { ShapeName } from '../../../engine/tree/shapes.js';
import type { TreeGame, TreeState } from '../../../engine/tree/types.js';
import { shapeOf } from '../facts.js';
import { scenery, type Scenery } from './picture.js';
import { showcaseOf } from './showcase.js';

/** Beyond this, animating every tile at once would stutter on a small computer. */
const MOST_ANIMATED_TILES = 300;

export interface PuzzleArt extends Scenery {
  shape?: ShapeName;
  showcase: TreeState;
  isLively: boolean;
  /** The tiles that only join the parts of a drawing. */
  joints: Set<number>;
}

const cache = new WeakMap<TreeState['start'], PuzzleArt>();

export function puzzleArtOf(game: TreeState): PuzzleArt {
  const { grid, start } = game;
  let puzzleArt = cache.get(start);
  if (!puzzleArt) {
    const characters = game.options.shape?.replaceAll('/', '') ?? '';
    const joints = new Set(grid.tiles.filter((tile) => characters[tile] === '+'));
    const shape = joints.size ? undefined : shapeOf(grid);
    const isLively = grid.tiles.length <= MOST_ANIMATED_TILES;
    puzzleArt = { shape, isLively, joints, showcase: showcaseOf(game), ...scenery(shape, grid, joints) };
    cache.set(start, puzzleArt);
  }
  return puzzleArt;
}

/** The ready screen shows a finished tree, and not the puzzle. */
export function shownState({ game, phase }: Session<TreeGame>): TreeState {
  return phase === 'ready' ? puzzleArtOf(game).showcase : game;
}
