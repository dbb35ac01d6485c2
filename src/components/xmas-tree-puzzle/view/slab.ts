// What the tiles lie on, as plain data, and the paints for it.
import { FOLIAGE, mix, type Art } from '../../../scenes/art.js';
import type { Scene } from '../../../scenes/scene.js';

export type Point = [x: number, y: number];

/** All lengths are in tiles. */
export interface Body {
  /** From the top left of the board. Whatever lies under a tile is dark, and takes the host's foliage. */
  draw(scene: Scene): Art;
  /** Its own colours, in place of the scene's. */
  foliage?: string;
  rim?: string;
  /** The room that it needs beside the board, and between its last tile and the ground. */
  side: number;
  clearance: number;
  /** How far the topper is above its first tile, and to the right of the middle. */
  rise: number;
  shift?: number;
  /** It hangs in the air, by a lead that curls. */
  floats?: boolean;
  /** The edge of a drawing, as the control points of smooth curves. */
  loops?: Point[][];
}

export const RIM = 'var(--tree-frost, var(--_rim, var(--_own-rim)))';

/** A path that is grown by `margin`, with a rim around it. `tile` is the size of a tile in the path's units. */
export function slab(path: string, margin: number, tile: number = 1): Art {
  return [
    [RIM, path, (2 * margin + 0.24) * tile],
    [FOLIAGE, path, 2 * margin * tile],
    [FOLIAGE, path],
  ];
}

/** A second dark colour on a slab. On the host's own foliage it is a shade of that, so the wires suit both. */
export function inlay(colour: string): string {
  return mix(`var(--tree-foliage, ${colour})`, 88, '#888');
}
