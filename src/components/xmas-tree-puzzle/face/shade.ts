// The dark that lies on a face wherever the power has not reached. It is a small canvas, which the browser stretches.
import { placeOf, type Grid } from '../../../engine/tree/grid.js';

/** Pixels to a tile. */
const DETAIL = 4;
/** In tiles. The shape reaches less far than this beyond the board. */
export const BORDER = 4;
const COLOUR = [7, 10, 22];
const [DARK, LIT] = [200, 10];

/** For each place of the board and its border, the nearest tile. The edge of the shape takes its light from that. */
function nearestTiles(grid: Grid, width: number, height: number): Int32Array {
  const nearest = new Int32Array(width * height).fill(-1);
  const queue = grid.tiles.map((tile) => {
    const { x, y } = placeOf(grid, tile);
    const place = (y + BORDER) * width + x + BORDER;
    nearest[place] = tile;
    return place;
  });
  for (const place of queue)
    for (const next of [place - 1, place + 1, place - width, place + width]) {
      if (nearest[next] !== -1) continue;
      nearest[next] = nearest[place];
      queue.push(next);
    }
  return nearest;
}

export class Shade {
  private readonly width: number;
  private readonly nearest: Int32Array;
  private readonly lights: Uint8Array;
  private readonly image: ImageData;
  private readonly context: CanvasRenderingContext2D | null;

  constructor(canvas: HTMLCanvasElement, grid: Grid) {
    const [width, height] = [grid.width + 2 * BORDER, grid.height + 2 * BORDER];
    this.width = width;
    this.nearest = nearestTiles(grid, width, height);
    this.lights = new Uint8Array(width * height);
    Object.assign(canvas, { width: width * DETAIL, height: height * DETAIL });
    this.image = new ImageData(canvas.width, canvas.height);
    for (let at = 0; at < this.image.data.length; at += 4) this.image.data.set([...COLOUR, DARK], at);
    this.context = canvas.getContext('2d', { willReadFrequently: true });
    this.context?.putImageData(this.image, 0, 0);
  }

  paint(isLit: (tile: number) => boolean): void {
    const { lights, nearest } = this;
    const changed: number[] = [];
    nearest.forEach((tile, place) => {
      const light = Number(isLit(tile));
      if (light !== lights[place]) changed.push(place);
      lights[place] = light;
    });
    for (const place of changed) this.blendAround(place % this.width, Math.floor(place / this.width));
    if (changed.length) this.context?.putImageData(this.image, 0, 0);
  }

  /** Light fades from the centre of one tile to the next, so it makes round pools and not squares. */
  private blendAround(column: number, row: number): void {
    const { lights, image, width } = this;
    for (let y = (row - 0.5) * DETAIL; y < (row + 1.5) * DETAIL; y++)
      for (let x = (column - 0.5) * DETAIL; x < (column + 1.5) * DETAIL; x++) {
        const [across, down] = [(x + 0.5) / DETAIL - 0.5, (y + 0.5) / DETAIL - 0.5];
        const corner = Math.floor(down) * width + Math.floor(across);
        const along = (from: number): number =>
          lights[from] + (lights[from + 1] - lights[from]) * (across % 1);
        const light = along(corner) + (along(corner + width) - along(corner)) * (down % 1);
        image.data[4 * (y * image.width + x) + 3] = DARK + (LIT - DARK) * light * light * (3 - 2 * light);
      }
  }
}
