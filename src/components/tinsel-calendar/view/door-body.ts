// What a door's tiles lie on, where that is not what the puzzle would choose for itself.
import { shapeOutline } from '../../../engine/tree/shapes.js';
import type { TreeOptions } from '../../../engine/tree/types.js';
import { at, box, disc, FOLIAGE, mix, times } from '../../../scenes/art.js';
import { slab, type Body } from '../../xmas-tree-puzzle/view/slab.js';
import { GIFTS } from './keepsakes/gifts.js';
import { ORNAMENTS } from './keepsakes/ornaments.js';

/** The same body must be given each time, or the puzzle would be drawn afresh. */
const bodies = new Map<string, Body | undefined>();

function placesOf({ shape = '', rows = 0 }: TreeOptions): { width: number; isTile: boolean[] } {
  if (shape !== 'snowman')
    return {
      width: shape.indexOf('/'),
      isTile: [...shape.replaceAll('/', '')].map((place) => place === '#'),
    };
  const { width, filled } = shapeOutline(shape, rows);
  return { width, isTile: Array.from(filled, Boolean) };
}

/** A pegboard, with a peg wherever there is no tile. */
function plate(puzzle: TreeOptions): Body {
  const { width, isTile } = placesOf(puzzle);
  const height = isTile.length / width;
  const pegs = times(isTile.length, (place) =>
    isTile[place] ? '' : disc((place % width) + 0.5, Math.floor(place / width) + 0.5, 0.07),
  );
  return {
    side: 0.8,
    clearance: 1.15,
    rise: 1.5,
    rim: mix(FOLIAGE, 20, 'var(--_lamp-1)'),
    draw: () => [
      ...slab(box(0, 0, width, height, 0.5), 0.42),
      ['#ffffff1f', box(-0.22, -0.22, width + 0.44, height + 0.44, 0.72), 0.035],
      ['#ffffff2b', pegs.join('')],
    ],
  };
}

function bodyOf(puzzle: TreeOptions, isWinter: boolean): Body | undefined {
  const keepsake = ORNAMENTS[puzzle.shape ?? ''] ?? GIFTS[puzzle.shape ?? ''];
  if (!isWinter) return keepsake || puzzle.shape === 'snowman' ? plate(puzzle) : undefined;
  if (!keepsake) return undefined;
  const { art, ...room } = keepsake;
  const middle = placesOf(puzzle).width / 2;
  return {
    ...{ side: 0.9, clearance: 0.9, rise: 1.2, ...room },
    draw: (scene) => [at(middle, 0, typeof art === 'function' ? art(scene) : art)],
  };
}

export function doorBodyOf(puzzle: TreeOptions, isWinter: boolean): Body | undefined {
  const key = [puzzle.shape, puzzle.rows, isWinter].join();
  if (!bodies.has(key)) bodies.set(key, bodyOf(puzzle, isWinter));
  return bodies.get(key);
}
