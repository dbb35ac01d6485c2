// Tells a logo from a photograph.
import type { Point } from '../view/slab.js';
import { boxAround, type Box } from './silhouette.js';

/** A mark on a ground that is clear or of one colour. */
export interface Mark {
  /** Where it is, as shares of the picture's width and height. */
  box: Box;
  /** A colour to show around it. */
  ground: string;
  isClear: boolean;
}

const SIDE = 96;
/** How far a channel may stray from the ground's, as it does in a JPEG. */
const NOISE = 20;
const [PAPER, INK] = ['#fff', '#141824'];
/** More colours than this, at 16 levels a channel, are a photograph's. */
const MOST_COLOURS = 90;
const PALE = 205;

function pixelsOf(image: HTMLImageElement): Uint8ClampedArray | undefined {
  const context = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext(
    '2d',
  );
  try {
    context?.drawImage(image, 0, 0, SIDE, SIDE);
    return context?.getImageData(0, 0, SIDE, SIDE).data;
  } catch {
    // A picture from another site may be shown, but not read.
    return undefined;
  }
}

export function markIn(image: HTMLImageElement): Mark | undefined {
  const data = pixelsOf(image);
  if (!data)
    return /\.svg($|[?#])/i.test(image.currentSrc)
      ? { box: [0, 0, 1, 1], ground: PAPER, isClear: true }
      : undefined;
  const pixels = Array.from({ length: SIDE * SIDE }, (_, place) => data.subarray(4 * place, 4 * place + 4));
  const isClear = pixels.filter((pixel) => pixel[3] < NOISE).length > pixels.length / 20;
  const isInk = (pixel: Uint8ClampedArray): boolean =>
    isClear ? pixel[3] > 127 : pixel.some((value, channel) => Math.abs(value - data[channel]) > NOISE);

  const ink: Point[] = [];
  const colours = new Set<number>();
  let [light, onBorder] = [0, 0];
  pixels.forEach((pixel, place) => {
    if (!isInk(pixel)) return;
    const point: Point = [place % SIDE, Math.floor(place / SIDE)];
    ink.push([(point[0] + 0.5) / SIDE, (point[1] + 0.5) / SIDE]);
    colours.add(((pixel[0] >> 4) << 8) | (pixel[1] & 0xf0) | (pixel[2] >> 4));
    light += 0.3 * pixel[0] + 0.59 * pixel[1] + 0.11 * pixel[2];
    if (point.some((value) => value % (SIDE - 1) === 0)) onBorder++;
  });
  // A mark that was cut out closely touches its border here and there. A portrait on a plain wall runs off it.
  const mostOnBorder = colours.size > MOST_COLOURS ? SIDE / 4 : 1.5 * SIDE;
  if (!ink.length || (!isClear && onBorder > mostOnBorder)) return undefined;
  const ground = !isClear ? `rgb(${pixels[0].slice(0, 3).join()})` : light / ink.length > PALE ? INK : PAPER;
  return { box: boxAround(ink, 0.5 / SIDE), ground, isClear };
}
