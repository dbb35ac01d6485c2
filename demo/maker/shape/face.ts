// The picture that a shape was traced from, as the face that comes to light inside it.
import type { Design } from '../design.js';
import { draw, newCanvas } from '../pictures/pixels.js';
import { fitted, ROOM } from '../pictures/upload.js';
import { boxOf, cropped, widthOf } from './bitmap.js';
import { inkIn, onGrid, sideFor } from './sources.js';
import { tilesOver } from './tracing.js';

/**
 * The puzzle fits a face to the box around its tiles. So the picture is cut and stretched to that box, with each
 * part of it under the tile that was traced from it, wherever the owner has added or removed others.
 */
export async function tracedFace({ shape, shapePicture, size, drawing }: Design): Promise<string> {
  if (shape !== 'picture' || !shapePicture) return '';
  const ink = await inkIn(shapePicture);
  const tiles = tilesOver(cropped(ink), sideFor(size));
  const [inked, kept, placed, drawn] = [ink, tiles, onGrid(cropped(tiles)), drawing].map(boxOf);
  if (!kept.width || !drawn.width) return '';
  const tileSide = Math.ceil(ROOM.face.side / Math.max(drawn.width, drawn.height));
  const context = newCanvas(drawn.width * tileSide, drawn.height * tileSide);
  context.scale(tileSide, tileSide);
  context.translate(placed.x - kept.x - drawn.x, placed.y - kept.y - drawn.y);
  context.scale(widthOf(tiles) / inked.width, tiles.length / inked.height);
  const { canvas } = await draw(shapePicture, ROOM.face.side);
  context.drawImage(canvas, -inked.x, -inked.y, widthOf(ink), ink.length);
  return fitted(context.canvas.toDataURL(), ROOM.face);
}
