// All that stays the same on screen for one puzzle.
import type { Session } from '../../../engine/session.js';
import type { TreeGame, TreeState } from '../../../engine/tree/types.js';
import type { ElementState } from '../../../shell/state/state.js';
import { shapeOf } from '../facts.js';
import { BODIES } from './bodies-chunk.js';
import { bodyOf, NO_BODY } from './body.js';
import { scenery, type Scenery } from './picture.js';
import { showcaseOf } from './showcase.js';
import type { Body } from './slab.js';

/** Beyond this, animating every tile at once would stutter on a small computer. */
const MOST_ANIMATED_TILES = 300;

export interface PuzzleArt extends Scenery {
  body: Body;
  isLively: boolean;
  /** The tiles that only join the parts of a drawing. */
  joints: Set<number>;
}

const showcases = new WeakMap<TreeState['start'], TreeState>();
const cache = new WeakMap<TreeState['start'], PuzzleArt & { doorBody?: Body }>();

export function puzzleArtOf(host: object, { session, identity }: ElementState<TreeGame>): PuzzleArt {
  const { grid, start, options } = session.game;
  const doorBody = identity.isGuest ? undefined : (host as { doorBody?: Body }).doorBody;
  let puzzleArt = cache.get(start);
  if (!puzzleArt || puzzleArt.doorBody !== doorBody || (puzzleArt.body === NO_BODY && BODIES.value)) {
    const characters = options.shape?.replaceAll('/', '') ?? '';
    const joints = new Set(grid.tiles.filter((tile) => characters[tile] === '+'));
    const body = doorBody ?? bodyOf(joints.size ? undefined : shapeOf(grid, options.shape), grid, joints);
    const isLively = grid.tiles.length <= MOST_ANIMATED_TILES;
    puzzleArt = { body, doorBody, isLively, joints, ...scenery(body, grid) };
    cache.set(start, puzzleArt);
  }
  return puzzleArt;
}

export function showcaseFor(game: TreeState): TreeState {
  const showcase = showcases.get(game.start) ?? showcaseOf(game);
  showcases.set(game.start, showcase);
  return showcase;
}

/** The ready screen shows a finished tree, and not the puzzle. */
export function shownState({ game, phase }: Session<TreeGame>): TreeState {
  return phase === 'ready' ? showcaseFor(game) : game;
}
