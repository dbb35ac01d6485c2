// The chunk for every shape but the two trees: a named figure, or a slab in the shape of a drawing.
import { tileAt, type Grid } from '../../../engine/tree/grid.js';
import type { FIGURES } from '../../../engine/tree/shapes.js';
import { FOLIAGE, mix } from '../../../scenes/art.js';
import { contourOf, curveThrough } from './contour.js';
import { figureBody } from './figures.js';
import { RIM, slab, type Body } from './slab.js';

export default function otherBodyOf(
  shape: keyof typeof FIGURES | undefined,
  grid: Grid,
  joints: Set<number>,
): Body {
  const { width, height, tiles, filled } = grid;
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
