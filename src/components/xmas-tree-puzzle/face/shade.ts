// The dark that lies on a face wherever the power has not reached. It is made of patches, each of which lies between
// the centres of four tiles. A canvas would be simpler, but its layer is blended again in every frame of a turn.
import { placeOf, type Grid } from '../../../engine/tree/grid.js';
import { times } from '../../../scenes/art.js';
import type { Box } from './silhouette.js';

const DARK = '#08092a';
const FROM_DARK = `${DARK} 18%, ${DARK}d6 38%, ${DARK}33 70%, ${DARK}00 90%`;
const FROM_LIT = `${DARK}00 10%, ${DARK}33 30%, ${DARK}d6 62%, ${DARK} 82%`;
const CORNERS = ['0 0', '100% 0', '0 100%', '100% 100%'];
/** By the two corners that are lit, a bit for each. */
const SIDES: Partial<Record<number, string>> = { 3: 'top', 5: 'left', 10: 'right', 12: 'bottom' };

/** The background of a patch, by which of its corners are lit. */
function backgroundOf(lights: number): string {
  const [dark, lit] = [0, 1].map((light) =>
    CORNERS.filter((_, corner) => ((lights >> corner) & 1) === light),
  );
  const pool = (corner: string, stops: string): string =>
    `radial-gradient(100% 100% at ${corner}, ${stops}) no-repeat`;
  if (SIDES[lights]) return `linear-gradient(to ${SIDES[lights]}, ${FROM_DARK}) no-repeat`;
  if (lit.length < 2) return lights ? pool(lit[0], FROM_LIT) : DARK;
  return dark.map((corner) => pool(corner, FROM_DARK)).join();
}

/** For each place in a box, the nearest tile. The edge of the shape takes its light from that. */
function nearestTiles(grid: Grid, [left, top, width, height]: Box): Int32Array {
  const nearest = new Int32Array(width * height).fill(-1);
  const queue = grid.tiles.map((tile) => {
    const { x, y } = placeOf(grid, tile);
    const place = (y - top) * width + x - left;
    nearest[place] = tile;
    return place;
  });
  for (const place of queue) {
    const [before, after] = [place % width ? 1 : 0, (place + 1) % width ? 1 : 0];
    for (const next of [place - before, place + after, place - width, place + width]) {
      if (nearest[next] !== -1) continue;
      nearest[next] = nearest[place];
      queue.push(next);
    }
  }
  return nearest;
}

export class Shade {
  private readonly patches: { style: CSSStyleDeclaration; tiles: number[]; lights?: number }[];

  /** `box` is of whole tiles, and holds them all. The patches reach half a tile beyond it. */
  constructor(holder: HTMLElement, grid: Grid, [left, top, width, height]: Box) {
    const nearest = nearestTiles(grid, [left - 1, top - 1, width + 2, height + 2]);
    holder.replaceChildren();
    holder.style.setProperty('--_patches', String(width + 1));
    this.patches = times((width + 1) * (height + 1), (index) => {
      const place = index + Math.floor(index / (width + 1));
      const { style } = holder.appendChild(document.createElement('i'));
      return { style, tiles: [0, 1, width + 2, width + 3].map((step) => nearest[place + step]) };
    });
  }

  paint(isLit: boolean[]): void {
    for (const patch of this.patches) {
      const lights = patch.tiles.reduce((sum, tile, corner) => sum | (Number(isLit[tile]) << corner), 0);
      if (lights === patch.lights) continue;
      patch.lights = lights;
      patch.style.background = backgroundOf(lights);
    }
  }
}
