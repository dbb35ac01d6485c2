// What the tiles lie on: the scene's tree, or a slab in the puzzle's shape. It is drawn in tiles, from the top left of the board.
import { nothing, svg, type TemplateResult } from 'lit';
import { placeOf, type Grid } from '../../../engine/tree/grid.js';
import { boughs, FIGURES, type Figure, type ShapeName } from '../../../engine/tree/shapes.js';
import type { Scene, TreeOutline } from '../../../scenes/scene.js';
import { renderArt } from '../../../shell/ui/landscape.js';
import { isFir } from '../facts.js';

/** Wide enough that every tile whose centre is inside a figure lies on it. */
const FIGURE_MARGIN = 0.62;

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

function figurePath({ polygon, discs }: Figure, { width, height }: Grid): string {
  const at = (x: number, y: number): string => `${width / 2 + x * height} ${y * height}`;
  const rounds = discs.map(([x, y, r]) => `M${at(x, y - r)}a${r * height} ${r * height} 0 1 1 -.01 0z`);
  return (polygon.length ? `M${polygon.map(([x, y]) => at(x, y)).join('L')}z` : '') + rounds.join('');
}

function slab(path: string, margin: number): TemplateResult {
  return svg`<path class="slab-rim" d=${path} stroke-width=${2 * margin + 0.24} /><path class="slab" d=${path} stroke-width=${2 * margin} />`;
}

function snowmanTrimmings({ width, height }: Grid): [behind: TemplateResult, inFront: TemplateResult] {
  const place = `translate(${width / 2}) scale(${height / 9})`;
  return [
    svg`<path class="twig" transform=${place} d="M3 5.2l2.3-1.5.2-.8m-.2.8l.8.1M-3 5.2l-2.3-1.5-.2-.8m.2.8l-.8.1" />
      <path class="ribbon" transform=${place} d="M2 3.2q1.1-.1 1.7-1.1l.7.5q-.6 1.1-2 1.4zM2 3.5q1.3.1 2.3-.5l.3.7q-1 .6-2.6.5z" />`,
    svg`<g transform=${place}><path class="hat" d="M-1.9-.2h3.8v-.3h-.7v-1.3h-2.4v1.3h-.7z" /><path class="ribbon" d="M-1.2-.5h2.4v-.35h-2.4z" /></g>`,
  ];
}

export function renderBody(
  scene: Scene,
  shape: ShapeName | undefined,
  grid: Grid,
  joints: Set<number>,
): unknown {
  if (isFir(shape)) return renderArt(scene.tree(treeOutline(shape, grid)));
  if (!shape) {
    const squares = grid.tiles
      .filter((tile) => !joints.has(tile))
      .map((tile) => placeOf(grid, tile))
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
    if (squares.length === grid.filled.length) return slab(`M0 0H${grid.width}V${grid.height}H0z`, 0.2);
    // A narrow margin, so that a gap of one tile still reads as a gap.
    return slab(squares.join(''), 0.03);
  }
  const [behind, inFront] = shape === 'snowman' ? snowmanTrimmings(grid) : [nothing, nothing];
  return [behind, slab(figurePath(FIGURES[shape], grid), FIGURE_MARGIN), inFront];
}
