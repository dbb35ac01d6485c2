import { optionError, quote } from '../errors.js';
import { readInteger, readKeyword, readSeed, readSwitch, readText, splitRows } from '../typed-text.js';
import { checkSize, createGrid, placeOf, spread, type Grid } from './grid.js';
import { shapeOutline, SHAPES, type ShapeName } from './shapes.js';
import type { Difficulty, TreeOptions } from './types.js';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];
export const DEFAULT_ROWS = 9;

interface Shaped {
  /** The shape in its one clean spelling. */
  shape: string;
  grid: Grid;
}

function readDrawing(text: string): Shaped {
  const rows = splitRows(text);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  checkSize('shape', text, width, rows.length);
  rows.forEach((row, y) => {
    const x = row.search(/[^#.]/);
    if (x < 0) return;
    throw optionError(
      'shape',
      text,
      `row ${y + 1}, column ${x + 1} is ${quote(row[x])}; draw with "#" and "." only`,
    );
  });

  const padded = rows.map((row) => row.padEnd(width, '.'));
  const filled = Uint8Array.from(padded.join(''), (sign) => Number(sign === '#'));
  const grid = createGrid({ width, height: rows.length, wrap: false, filled });
  if (grid.tiles.length >= 2) {
    const { distance } = spread(grid, grid.source);
    const stray = grid.tiles.find((tile) => distance[tile] < 0);
    if (stray !== undefined) {
      const { x, y } = placeOf(grid, stray);
      throw optionError(
        'shape',
        text,
        `the part at row ${y + 1}, column ${x + 1} is separate; join it to the rest by a side`,
      );
    }
  }
  return { shape: padded.join('/'), grid };
}

function readShape(value: unknown, rows: number, wrap: boolean): Shaped {
  const text = readText('shape', value).toLowerCase() || SHAPES[0];
  const size = /^(\d+) *x *(\d+)$/.exec(text);
  if (size) {
    const [width, height] = [+size[1], +size[2]];
    checkSize('shape', value, width, height);
    // Two tiles that are neighbours on both sides always allow a second solution.
    if (wrap && Math.min(width, height) < 3) throw optionError('shape', value, 'with wrap, use at least 3x3');
    const filled = new Uint8Array(width * height).fill(1);
    return { shape: `${width}x${height}`, grid: createGrid({ width, height, wrap, filled }) };
  }
  if (wrap) throw optionError('wrap', wrap, 'it needs a shape of the form WxH, such as 7x7');
  if (SHAPES.includes(text as ShapeName))
    return { shape: text, grid: createGrid(shapeOutline(text as ShapeName, rows)) };
  if (/[#.]/.test(text)) return readDrawing(text);
  throw optionError(
    'shape',
    value,
    `use one of ${SHAPES.join(', ')}, a size such as 7x5, or a drawing in "#" and "."`,
  );
}

/** The options of a generated puzzle, and the board that they describe. */
export function readOptions(given: TreeOptions): {
  options: Required<Omit<TreeOptions, 'puzzle'>>;
  grid: Grid;
} {
  const seed = readSeed(given.seed);
  const rows = readInteger('rows', given.rows, 3, 51) ?? DEFAULT_ROWS;
  const wrap = readSwitch(given.wrap) ?? false;
  const difficulty = readKeyword('difficulty', given.difficulty, DIFFICULTIES);
  const { shape, grid } = readShape(given.shape, rows, wrap);
  if (grid.tiles.length < 2) throw optionError('shape', given.shape, 'a puzzle needs at least two tiles');
  return { options: { seed, rows, shape, wrap, difficulty }, grid };
}
