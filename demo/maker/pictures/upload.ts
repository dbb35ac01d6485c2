// Uploaded pictures. Each is redrawn as plain pixels, so nothing that was in its file goes any further.
import { GameError } from '../../../src/engine/errors.js';
import { checkSize } from '../file-size.js';
import { MakerError } from '../phrase.js';
import { boxOfInk, draw, everyAlpha, newCanvas, pixelsOf } from './pixels.js';
import { imageOfSvg, SVG } from './svg.js';

/** The most pixels on a side, and the most characters as a data URL. */
export interface Room {
  side: number;
  length: number;
  /** Whether clear margins are cut off, as around a logo on a designer's page. */
  trims?: boolean;
}

export const LARGEST_FILE_MB = 20;
export const PICTURE_TYPES = `image/png,image/jpeg,image/webp,${SVG}`;
/** 31 prizes, a logo and the game stay under 5 MB, without a backdrop. */
export const ROOM = {
  prize: { side: 720, length: 130_000 },
  logo: { side: 480, length: 200_000, trims: true },
  shape: { side: 480, length: 130_000, trims: true },
  face: { side: 720, length: 200_000, trims: true },
  backdrop: { side: 1600, length: 400_000 },
} satisfies Record<string, Room>;
/** A PNG this small is a drawing or a code, whose edges should stay exact. */
const SMALL_PNG = 40_000;
const QUALITY = 0.8;
/** A picture that is to be trimmed is drawn this large first, so that a small part of it is still sharp. */
const UNTRIMMED_SIDE = 1600;
const MARGIN_SHARE = 0.02;

/** More hosts take JPEG than WebP, but it can't be see-through. A browser that can't write WebP gives a PNG for it. */
function encoded(context: CanvasRenderingContext2D): string {
  const png = context.canvas.toDataURL();
  if (png.length <= SMALL_PNG) return png;
  const isSolid = everyAlpha(pixelsOf(context), (alpha) => alpha === 255);
  const lossy = context.canvas.toDataURL(isSolid ? 'image/jpeg' : 'image/webp', QUALITY);
  return lossy.length < png.length ? lossy : png;
}

async function trimmed(src: string): Promise<string> {
  const whole = await draw(src, UNTRIMMED_SIDE);
  const pixels = pixelsOf(whole);
  const ink = boxOfInk(pixels, (start) => pixels.data[start + 3] > 0, MARGIN_SHARE);
  if (!ink) return src;
  const context = newCanvas(ink.width, ink.height);
  context.drawImage(whole.canvas, -ink.x, -ink.y);
  return context.canvas.toDataURL();
}

/** The picture as a data URL, scaled down until it fits. */
export async function fitted(src: string, { side, length }: Room): Promise<string> {
  const context = await draw(src, side);
  if (everyAlpha(pixelsOf(context), (alpha) => alpha === 0))
    throw new MakerError('bad-data', 'Nothing shows in that picture. Save it as a PNG, and add that.');
  const picture = encoded(context);
  if (picture.length <= length) return picture;
  const { width, height } = context.canvas;
  return fitted(src, { side: Math.max(width, height) * Math.sqrt(length / picture.length) * 0.95, length });
}

export async function readPicture(file: File, room: Room): Promise<string> {
  checkSize(file, LARGEST_FILE_MB);
  const url = URL.createObjectURL(file);
  try {
    const src =
      file.type === SVG ? await imageOfSvg(await file.text(), room.trims ? UNTRIMMED_SIDE : room.side) : url;
    return await fitted(room.trims ? await trimmed(src) : src, room);
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new MakerError(
      'bad-data',
      '“{name}” can’t be read as a picture. Use a PNG, JPEG, WebP or SVG file.',
      { name: file.name },
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}
