// What the tiles lie on: the scene's tree, a named figure, or a slab in the shape of a drawing.
import type { Grid } from '../../../engine/tree/grid.js';
import { boughs, type ShapeName } from '../../../engine/tree/shapes.js';
import type { TreeOutline } from '../../../scenes/scene.js';
import { isFir } from '../facts.js';
import { BODIES } from './bodies-chunk.js';
import type { Body } from './slab.js';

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

/** It stands in while the code for other shapes is on its way. */
export const NO_BODY: Body = { side: 0.9, clearance: 0.9, rise: 1.2, draw: () => [] };

export function bodyOf(shape: ShapeName | undefined, grid: Grid, joints: Set<number>): Body {
  if (isFir(shape))
    return { side: 1.1, clearance: 0.4, rise: 0.9, draw: (scene) => scene.tree(treeOutline(shape, grid)) };
  return BODIES.value?.(shape, grid, joints) ?? NO_BODY;
}
