// From a picture, or a sign in any font, to tiles.
import { difference, everyAlpha, newCanvas, pixelsOf } from '../pictures/pixels.js';
import { bitmap, countTiles, cropped, widthOf, type Rows } from './bitmap.js';
import { EMBLEMS } from './emblems.js';

const SIGN_PIXELS = 96;
/** The share of a tile that ink must cover. Thin lines get by with less. */
const ENOUGH_INK = 0.45;
const OTHER_COLOUR = 60;
/** How much of its box a plate fills. A disc fills 79%. */
const PLATE_SHARE = 0.74;

function medianOf(pixels: Uint8ClampedArray[]): number[] {
  return [0, 1, 2].map(
    (index) => pixels.map((each) => each[index]).sort((a, b) => a - b)[pixels.length >> 1],
  );
}

/** The ink is what isn't see-through or, in a solid picture, what differs from the colour at its edge. */
export function inkOf(picture: ImageData): Rows {
  const { data, width, height } = picture;
  const pixel = (x: number, y: number): Uint8ClampedArray => data.subarray(4 * (y * width + x));
  const edge = Array.from({ length: width }, (_, x) => [pixel(x, 0), pixel(x, height - 1)]).flat();
  const paper = medianOf(edge);
  const isSolid = everyAlpha(picture, (alpha) => alpha > 127);
  return bitmap(width, height, (x, y) =>
    (isSolid ? difference(pixel(x, y), paper) > OTHER_COLOUR : pixel(x, y)[3] > 127) ? '#' : '.',
  );
}

/** What is drawn on a plate of one colour with clear corners. Its outline would say nothing. */
export function markOnPlate({ data, width, height }: ImageData): Rows | undefined {
  const pixel = (x: number, y: number): Uint8ClampedArray => data.subarray(4 * (y * width + x));
  const solid = bitmap(width, height, (x, y) => (pixel(x, y)[3] > 127 ? '#' : '.'));
  const [plate, area] = [cropped(solid), countTiles(solid)];
  if (!area || area === width * height || area < PLATE_SHARE * plate.length * widthOf(plate))
    return undefined;
  const rim = solid.flatMap((row, y) =>
    row.includes('#') ? [pixel(row.indexOf('#'), y), pixel(row.lastIndexOf('#'), y)] : [],
  );
  const colour = medianOf(rim);
  const isMark = (each: Uint8ClampedArray): boolean => difference(each, colour) > OTHER_COLOUR;
  const mark = bitmap(width, height, (x, y) => (solid[y][x] === '#' && isMark(pixel(x, y)) ? '#' : '.'));
  const share = countTiles(mark) / area;
  return rim.filter(isMark).length < rim.length / 10 && share > 0.03 && share < 0.6 ? mark : undefined;
}

/** About `side` tiles square in all, whatever the picture's proportions. */
export function tilesOver(ink: Rows, side: number): Rows {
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
  return bitmap(width, height, (x, y) => (shares[y * width + x] >= enough ? '#' : '.'));
}

export function traced(ink: Rows, side: number): Rows {
  return cropped(tilesOver(cropped(ink), side));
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
