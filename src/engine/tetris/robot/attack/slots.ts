// Finds a slot that a T could be turned into, and fills it, so that its roof is not taken for a fault.
import { WIDTH } from '../../pieces.js';
import { FULL_ROW } from '../stack.js';

/** Rows from the floor up, in scratch space that has empty rows above the stack. */
export type Rows = Int32Array;

/** A T that points down, under a roof on one side. */
function fillFlatSlot(rows: Rows, heights: Int32Array): boolean {
  for (let x = 0; x < WIDTH - 2; x++) {
    const y = heights[x + 1];
    if (((rows[y] >> x) & 0b111) !== 0b101 || (rows[y + 1] >> x) & 0b111) continue;
    const roof = (rows[y + 2] >> x) & 0b101;
    if (roof === 0b001 ? heights[x + 2] > y + 1 : roof !== 0b100 || heights[x] > y + 1) continue;
    rows[y] |= 0b010 << x;
    rows[y + 1] |= 0b111 << x;
    return true;
  }
  return false;
}

function isFilled(row: number, x: number): boolean {
  return x < 0 || x >= WIDTH || ((row >> x) & 1) === 1;
}

/** An upright T, which slides under a roof and is kicked down two rows. `x` is the column of its nub. */
function fillUprightSlot(rows: Rows, heights: Int32Array): boolean {
  for (let x = 1; x < WIDTH - 1; x++) {
    const y = heights[x] - 3;
    if (y < 0 || (rows[y + 1] >> x) & 1) continue;
    for (let side = -1; side <= 1; side += 2) {
      const stem = 1 << (x + side);
      const isOpen =
        !((rows[y] | rows[y + 1] | rows[y + 2] | rows[y + 3]) & stem) && heights[x - side] <= y + 3;
      const behind = x + 2 * side;
      if (
        !isOpen ||
        !(rows[y + 4] & stem) ||
        !isFilled(rows[y + 3], behind) ||
        !isFilled(rows[y + 2], behind)
      )
        continue;
      if (y > 0 && !(rows[y - 1] & stem)) continue;
      rows[y] |= stem;
      rows[y + 1] |= stem | (1 << x);
      rows[y + 2] |= stem;
      return true;
    }
  }
  return false;
}

export function fillSlot(rows: Rows, heights: Int32Array): boolean {
  return fillFlatSlot(rows, heights) || fillUprightSlot(rows, heights);
}

/** Removes the full rows, and gives the height that is left. */
export function clearRows(rows: Rows, height: number): number {
  let kept = 0;
  for (let y = 0; y < height; y++) if (rows[y] !== FULL_ROW) rows[kept++] = rows[y];
  for (let y = kept; y < height; y++) rows[y] = 0;
  return kept;
}
