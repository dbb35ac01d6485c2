// The ways to cover a picture's gaps with some pieces, whatever their order. Rows are counted as before any clear.
import { PIECE_TYPES, SHAPES, WIDTH } from '../pieces.js';
import type { PieceType } from '../types.js';
import { FULL_ROW, type Stack } from './stack.js';

/** A piece in a picture. Rows that clear before it is placed may lie between its own. */
export interface Tile {
  type: PieceType;
  rows: number[];
  /** Its cells in each of those rows. */
  masks: number[];
}

interface Form {
  type: PieceType;
  /** From its lowest row up, with its leftmost cell in column 0. */
  masks: number[];
  width: number;
  /** The column of the first cell of its lowest row. */
  anchor: number;
}

/** The nineteen different forms that pieces have. */
const FORMS = PIECE_TYPES.flatMap((type) => {
  const forms = SHAPES[type].map((cells): Form => {
    const columns = cells.map(([x]) => x);
    const [left, masks] = [Math.min(...columns), [] as number[]];
    for (const [x, y] of cells) masks[y - cells[0][1]] |= 1 << (x - left);
    return { type, masks, width: Math.max(...columns) - left + 1, anchor: cells[0][0] - left };
  });
  return forms.filter(
    (form, index) => forms.findIndex(({ masks }) => masks.join() === form.masks.join()) === index,
  );
});

/** Each way to put `clears` full rows among the target's, such that the stack is a part of the result. */
export function* picturesFor(
  stack: Stack,
  target: Stack,
  clears: number,
  below: Stack = [],
): Generator<Stack> {
  if (!target.length && !clears && stack.length <= below.length) yield below;
  if (clears) yield* picturesFor(stack, target, clears - 1, [...below, FULL_ROW]);
  if (target.length && !((stack[below.length] ?? 0) & ~target[0]))
    yield* picturesFor(stack, target.slice(1), clears, [...below, target[0]]);
}

/** Gives each tiling, and now and then the work done instead. `pieces` may be more than are needed. */
export function* tilingsOf(stack: Stack, picture: Stack, pieces: string): Generator<Tile[] | number> {
  const gaps = picture.map((row, y) => row & ~(stack[y] ?? 0));
  const stock = Object.fromEntries(PIECE_TYPES.map((type) => [type, pieces.split(type).length - 1]));
  const tiles: Tile[] = [];

  /** Each choice of rows for the rest of a form, passing over rows that will clear. */
  function addFits(form: Form, x: number, rows: number[], fits: Tile[]): void {
    const { type, masks } = form;
    if (rows.length === masks.length)
      return void fits.push({ type, rows, masks: masks.map((mask) => mask << x) });
    const mask = masks[rows.length] << x;
    for (let y = rows[rows.length - 1] + 1; y < gaps.length; y++) {
      if ((gaps[y] & mask) === mask) addFits(form, x, [...rows, y], fits);
      if (picture[y] !== FULL_ROW) break;
    }
  }

  function flip({ type, rows, masks }: Tile, change: number): void {
    for (let row = 0; row < rows.length; row++) gaps[rows[row]] ^= masks[row];
    stock[type] += change;
  }

  /** The first gap must be the first cell of some piece. */
  function fitsAtFirstGap(y: number): Tile[] {
    const column = 31 - Math.clz32(gaps[y] & -gaps[y]);
    const fits: Tile[] = [];
    for (const form of FORMS) {
      const x = column - form.anchor;
      if (stock[form.type] && x >= 0 && x + form.width <= WIDTH && !((form.masks[0] << x) & ~gaps[y]))
        addFits(form, x, [y], fits);
    }
    return fits;
  }

  // For each tile that is down, and for the next, the others that could take its place.
  const untried: Tile[][] = [];
  let work = 0;
  do {
    const y = gaps.findIndex(Boolean);
    if (y < 0) yield tiles;
    untried.push(y < 0 ? [] : fitsAtFirstGap(y));
    let next: Tile | undefined;
    while (untried.length && !(next = untried[untried.length - 1].pop())) {
      untried.pop();
      const last = tiles.pop();
      if (last) flip(last, 1);
    }
    if (next) flip(tiles[tiles.push(next) - 1], -1);
    if (++work % 100 === 0) yield 100;
  } while (untried.length);
  yield work % 100;
}
