// The drawing that each source of a shape gives.
import { attempt, GameError } from '../../../src/engine/errors.js';
import { shapeOutline, SHAPES, type ShapeName } from '../../../src/engine/tree/shapes.js';
import { unwrap } from '../../../src/engine/typed-text.js';
import { liveliest } from '../colours.js';
import type { Design } from '../design.js';
import { MakerError } from '../phrase.js';
import { coloursIn, pixelsIn } from '../pictures/pixels.js';
import { bitmap, centred, cropped, widthOf, type Rows } from './bitmap.js';
import { letter } from './letters.js';
import { inkOf, markOnPlate, pictureOfSign, traced } from './tracing.js';

const LONGEST_SIDE = 48;
const SMALLEST_GRID = 11;
const FEWEST_TO_READ = 9;
const TRACING_PIXELS = 240;
/** One sign as a reader sees it: a flag, or a character with all that is joined to it. */
const SIGN = /\p{Regional_Indicator}{2}|\S(?:\p{M}|\p{Emoji_Modifier}|\u200d\S)*/gu;

export const SIZES = [1, 2, 3, 4, 5];
export const isNamed = (shape: string): shape is ShapeName => (SHAPES as readonly string[]).includes(shape);
export const rowsFor = (size: number): number => [6, 8, 10, 13, 16][size - 1];
export const sideFor = (size: number): number => [8, 11, 13, 16, 20][size - 1];

function sideBySide(pictures: Rows[]): Rows {
  const height = Math.max(...pictures.map(({ length }) => length));
  return Array.from({ length: height }, (_, y) =>
    pictures.map((rows) => rows[y - height + rows.length] ?? '.'.repeat(widthOf(rows))).join('.'),
  );
}

/** Each word has a line of its own. */
function lettered(text: string, size: number): Rows {
  const lines = unwrap(text)
    .normalize('NFC')
    .toUpperCase()
    .split(/\s+/)
    .map((word) =>
      sideBySide(
        (word.match(SIGN) ?? []).map(
          (sign) => letter(sign, size) ?? traced(inkOf(pictureOfSign(sign)), sideFor(size)),
        ),
      ),
    );
  const width = widthOf(lines.flat());
  return lines.flatMap((line, index) => centred(index ? ['.', ...line] : line, width));
}

/** With an empty margin, to draw in. */
export function onGrid(rows: Rows): Rows {
  const [width, height] = [widthOf(rows), rows.length];
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new MakerError(
      'too-large',
      'That makes a puzzle over {count} tiles long. Use fewer letters, a smaller size, or a space to start a new line.',
      { count: LONGEST_SIDE },
    );
  return centred(
    rows,
    Math.max(SMALLEST_GRID + 1 - (width % 2), width + 2),
    height ? height + 2 : SMALLEST_GRID,
  );
}

export function namedDrawing(shape: ShapeName, size: number): Rows {
  const { width, height, filled } = shapeOutline(shape, rowsFor(size));
  return onGrid(bitmap(width, height, (x, y) => (filled[y * width + x] ? '#' : '.')));
}

function wordDrawing({ word, size }: Design): Rows | GameError {
  return attempt(() => onGrid(lettered(word, size)));
}

export function wordProblem(design: Design): GameError | undefined {
  const drawing = design.shape === 'word' && wordDrawing(design);
  return drawing instanceof GameError ? drawing : undefined;
}

/** A name in a logo is a few tiles high, which is too few for its letters. */
export function isTooThin(drawing: Rows): boolean {
  const drawn = cropped(drawing);
  const [short, long] = [drawn.length, widthOf(drawn)].sort((a, b) => a - b);
  return short > 0 && short < FEWEST_TO_READ && long >= 3 * short;
}

export async function inkIn(shapePicture: string): Promise<Rows> {
  const picture = await pixelsIn(shapePicture, TRACING_PIXELS);
  return markOnPlate(picture) ?? inkOf(picture);
}

/** A named shape has a picture of its own, and so no drawing, until it is touched up. */
export async function traceShape(design: Design): Promise<Pick<Design, 'drawing' | 'foliage'>> {
  const { shape, emoji, shapePicture, size } = design;
  if (isNamed(shape)) return { drawing: [], foliage: undefined };
  if (shape === 'word') {
    const drawing = wordDrawing(design);
    // A word that doesn't fit must not leave the last one's tiles behind.
    return { drawing: drawing instanceof GameError ? onGrid([]) : drawing, foliage: undefined };
  }
  const [sign = ' '] = emoji.match(SIGN) ?? [];
  const isPicture = shape === 'picture' && Boolean(shapePicture);
  const picture = isPicture
    ? await pixelsIn(shapePicture, TRACING_PIXELS)
    : pictureOfSign(shape === 'emoji' ? sign : ' ');
  const ink = isPicture ? await inkIn(shapePicture) : inkOf(picture);
  return { drawing: onGrid(traced(ink, sideFor(size))), foliage: liveliest(coloursIn(picture))[0] };
}
