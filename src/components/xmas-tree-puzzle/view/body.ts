// What the tiles lie on: the scene's tree, a named figure, or a slab in the shape of a drawing.
import { tileAt, type Grid } from '../../../engine/tree/grid.js';
import { boughs, type ShapeName } from '../../../engine/tree/shapes.js';
import { FOLIAGE, mix } from '../../../scenes/art.js';
import type { TreeOutline } from '../../../scenes/scene.js';
import { isFir } from '../facts.js';
import { contourOf, curveThrough } from './contour.js';
import { figureBody } from './figures.js';
import { RIM, slab, type Body } from './slab.js';

function treeOutline(shape: 'tree' | 'fir', { width, height }: Grid): TreeOutline {
  const reaches = boughs(shape, height);
  const last = reaches.length - 1;
  const isTriangle = shape === 'tree';
  const ends = [...reaches.keys()].filter((row) =>
    isTriangle
      ? (last - row) % Math.max(2, Math.round(height / 5)) === 0 && (row > 0 || last === 0)
      : row === last || reaches[row + 1] <= reaches[row],
  );
  const tiers = ends.map((end, index): [number, number] => [index ? ends[index - 1] + 1 : 0, end]);
  return { middle: width / 2, reaches, tiers, isTriangle };
}

export function bodyOf(shape: ShapeName | undefined, grid: Grid, joints: Set<number>): Body {
  const { width, height, tiles, filled } = grid;
  if (isFir(shape))
    return { side: 1.1, clearance: 0.4, rise: 0.9, draw: (scene) => scene.tree(treeOutline(shape, grid)) };
  if (shape) return figureBody(shape, width, height);
  const room = { side: 0.5, clearance: 0.9, rise: 1.2 };
  if (tiles.length - joints.size === filled.length)
    return { ...room, draw: () => slab(`M0 0H${width}V${height}H0z`, 0.2) };
  const loops = contourOf(width, height, (x, y) => tileAt(grid, x, y) >= 0 && !joints.has(y * width + x));
  const path = loops.map(curveThrough).join('');
  return {
    ...room,
    loops,
    rim: mix(FOLIAGE, 14, 'var(--_live)'),
    // A narrow rim, so that a gap of one tile still reads as a gap.
    draw: () => [
      [RIM, path, 0.18],
      [FOLIAGE, path],
    ],
  };
}
