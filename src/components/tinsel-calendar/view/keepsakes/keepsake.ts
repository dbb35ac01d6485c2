// A keepsake is what one of winter's drawn puzzles is a picture of. It is drawn in tiles, from the middle of its top.
import { mirrored, times, type Art } from '../../../../scenes/art.js';
import type { Scene } from '../../../../scenes/scene.js';
import { slab, type Body } from '../../../xmas-tree-puzzle/view/slab.js';

export type Keepsake = Partial<Omit<Body, 'draw'>> & { art: Art | ((scene: Scene) => Art) };

export const [GOLD, OLD_GOLD, RED, DARK_RED, WOOL, GREEN] = [
  '#ffd45e',
  '#d9a032',
  '#f0484f',
  '#b82837',
  '#fff8ec',
  '#3fa562',
];
export const GLEAM = '#ffffff21';

export const both = (art: Art): Art => [...art, mirrored(art)];
export const flat = (path: string): Art => slab(path, 0.01);

/** A whole outline from its right half: a start, and then a control point and an end for each curve. */
export function symmetric(...half: number[]): string {
  const right = times(half.length / 2, (index) => half.slice(2 * index, 2 * index + 2));
  const left = right.map(([x, y]) => [-x, y]).reverse();
  return `M${right[0].join()}Q${[...right.slice(1), ...left.slice(1)].join(' ')}z`;
}
