// Where in the shape the host's picture goes.
import { placeOf, tileAt, type Grid } from '../../../engine/tree/grid.js';
import type { Point } from '../view/slab.js';
import { boxAround, type Box } from './silhouette.js';

/** Tracing rounds a logo to whole tiles, so its sides are out by up to this many. */
const TRACING_SLIP = 1.5;
/** A mark that fills this much of its picture has been cut out already. */
const CLOSE_CUT = 0.88;
/** A logo is rather cut by the shape than shown at less than this share of the size that its box allows. */
const SMALLEST_SHARE = 0.35;

export function tileBox(grid: Grid): Box {
  const centres = grid.tiles.map((tile) => placeOf(grid, tile)).map(({ x, y }): Point => [x + 0.5, y + 0.5]);
  return boxAround(centres, 0.5);
}

function contained([x, y, width, height]: Box, aspect: number): Box {
  const tall = Math.min(height, width / aspect);
  return [x + (width - tall * aspect) / 2, y + (height - tall) / 2, tall * aspect, tall];
}

/** The largest box of that aspect which lies wholly on tiles, and of those the one with the most room around it. */
function largestWithin(grid: Grid, aspect: number): Box {
  let [best, bestSize]: [Box, number] = [[0, 0, 0, 0], 0];
  for (let top = 0; top < grid.height; top++) {
    const isOpen = Array<boolean>(grid.width).fill(true);
    for (let y = top; y < grid.height; y++) {
      for (let x = 0, width = 0; x < grid.width; x++) {
        isOpen[x] &&= tileAt(grid, x, y) >= 0;
        width = isOpen[x] ? width + 1 : 0;
        const height = y + 1 - top;
        const size = Math.min(height, width / aspect) + (width * height) / 1e6;
        if (size > bestSize) [best, bestSize] = [[x + 1 - width, top, width, height], size];
      }
    }
  }
  return contained(best, aspect);
}

/** The box for a whole picture, if its part `mark` is to fill `target`. */
function around([x, y, width, height]: Box, [left, top, across, down]: Box): Box {
  return [x - (left * width) / across, y - (top * height) / down, width / across, height / down];
}

/** A logo that a drawing may have been traced from lies on its tiles. Any other shows whole, inside the shape. */
export function placeLogo(
  grid: Grid,
  isDrawing: boolean,
  aspect: number,
  mark: Box,
): { box: Box; isTraced: boolean } {
  const tiles = tileBox(grid);
  const matches = (ratio: number, slip: number): boolean => {
    const [, , width, height] = contained(tiles, ratio);
    return isDrawing && tiles[2] - width + tiles[3] - height <= slip;
  };
  const markAspect = (aspect * mark[2]) / mark[3];
  if (matches(aspect, 0.1) && Math.max(mark[2], mark[3]) > CLOSE_CUT) return { box: tiles, isTraced: true };
  if (matches(markAspect, TRACING_SLIP)) return { box: around(tiles, mark), isTraced: true };
  const [inside, across] = [largestWithin(grid, markAspect), contained(tiles, markAspect)];
  return { box: around(inside[3] < SMALLEST_SHARE * across[3] ? across : inside, mark), isTraced: false };
}
