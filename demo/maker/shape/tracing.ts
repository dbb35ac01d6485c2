// From a picture, or a sign in any font, to tiles.
import { difference, newCanvas, pixelsOf } from '../pictures.js';
import { bitmap, cropped, type Rows } from './bitmap.js';
import { EMBLEMS } from './emblems.js';

const SIGN_PIXELS = 96;
/** The share of a tile that ink must cover. Thin lines get by with less. */
const ENOUGH_INK = 0.45;

/** The ink is what isn't see-through or, in a solid picture, what differs from the colour at its edge. */
function inkOf({ data, width, height }: ImageData): Rows {
  const pixel = (x: number, y: number): Uint8ClampedArray => data.subarray(4 * (y * width + x));
  const edge = Array.from({ length: width }, (_, x) => [pixel(x, 0), pixel(x, height - 1)]).flat();
  const paper = [0, 1, 2].map((index) => edge.map((each) => each[index]).sort((a, b) => a - b)[width]);
  const isSolid = data.every((value, index) => index % 4 < 3 || value > 127);
  return cropped(
    bitmap(width, height, (x, y) =>
      (isSolid ? difference(pixel(x, y), paper) > 60 : pixel(x, y)[3] > 127) ? '#' : '.',
    ),
  );
}

/** About `side` tiles square in all, whatever the picture's proportions. */
export function traced(picture: ImageData, side: number): Rows {
  const ink = inkOf(picture);
  if (!ink.length) return [];
  const [inkWidth, inkHeight] = [ink[0].length, ink.length];
  const step = Math.max(Math.sqrt(inkWidth * inkHeight), inkWidth / 2.5, inkHeight / 2.5) / side;
  const [width, height] = [inkWidth, inkHeight].map((length) => Math.max(1, Math.round(length / step)));
  const span = (index: number, tiles: number, pixels: number): [number, number] => [
    Math.floor((index * pixels) / tiles),
    Math.ceil(((index + 1) * pixels) / tiles),
  ];
  const shares = Array.from({ length: width * height }, (_, tile) => {
    const covered = ink
      .slice(...span(Math.floor(tile / width), height, inkHeight))
      .map((row) => row.slice(...span(tile % width, width, inkWidth)))
      .join('');
    return covered.replaceAll('.', '').length / covered.length;
  });
  const enough = ENOUGH_INK * Math.max(...shares);
  return cropped(bitmap(width, height, (x, y) => (shares[y * width + x] >= enough ? '#' : '.')));
}

export function pictureOfSign(sign: string): ImageData {
  const context = newCanvas(2 * SIGN_PIXELS, 2 * SIGN_PIXELS);
  Object.assign(context, {
    font: `${SIGN_PIXELS}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  if (Object.hasOwn(EMBLEMS, sign)) {
    const [path, fillStyle] = EMBLEMS[sign];
    Object.assign(context, { fillStyle }).scale(8, 8);
    context.fill(new Path2D(path));
  } else context.fillText(sign, SIGN_PIXELS, SIGN_PIXELS);
  return pixelsOf(context);
}
