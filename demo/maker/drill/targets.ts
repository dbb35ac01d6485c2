// The stacks that an exercise may leave, as the form draws them.
import { readFumen } from '../../../src/components/tetris-diagram/fumen.js';
import { EMPTY_ROW, pictureOf } from '../../../src/components/tetris-diagram/pages.js';
import { FUMEN_MARK, readPicture } from '../../../src/engine/tetris/picture.js';
import type { Field } from '../../../src/engine/tetris/types.js';
import type { Design } from '../design.js';
import { bitmap, countTiles, type Rows } from '../shape/bitmap.js';

const GRID_ROWS = 10;

/** From the engine's rows, which start at the floor. */
export function onGrid(field: Field): Rows {
  const height = Math.max(GRID_ROWS, field.length);
  return Array.from({ length: height }, (_, y) => (field[height - 1 - y] ?? EMPTY_ROW).replace(/[^.]/g, '#'));
}

/** Pictures can differ in height, so their rows are matched from the floor. */
function isFilledIn(rows: Rows, other: Rows, x: number, y: number): boolean {
  return rows[y + rows.length - other.length]?.[x] === '#';
}

/** A picture that was drawn on one field moves to another. Any other picture stays as it is. */
export function movedTo(picture: Rows, before: Rows, after: Rows): Rows {
  const isOnField = before.every((row, y) =>
    [...row].every((sign, x) => sign === '.' || isFilledIn(picture, before, x, y)),
  );
  if (!isOnField) return picture;
  return bitmap(EMPTY_ROW.length, picture.length, (x, y) =>
    isFilledIn(after, picture, x, y) ? '#' : isFilledIn(before, picture, x, y) ? '.' : picture[y][x],
  );
}

export function targetsOf({ goal, source, field, target, targets = [] }: Design): Rows[] {
  if (goal === 'perfect-clear') return [];
  if (targets.length || goal !== 'build' || source !== 'drawing') return targets;
  return [field.map((row, y) => row.replace(/\./g, (_, x: number) => target[y]?.[x] ?? '.'))];
}

/** Each page of a fumen, or pictures in rows that are split by `;` or by an empty line. */
export function readPastedTargets(pasted: string): Rows[] {
  const fields = FUMEN_MARK.test(pasted)
    ? readFumen(pasted).map(pictureOf)
    : pasted.split(/;|\n\s*\n/).map((text, index) => readPicture(`picture ${index + 1}`, text));
  const pictures = fields.map(onGrid).filter(countTiles);
  return [...new Map(pictures.map((rows) => [rows.join(), rows])).values()];
}
