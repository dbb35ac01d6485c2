// How good a stack is for attacking from. A decision asks this tens of thousands of times, so it allocates nothing.
import { WIDTH } from '../../pieces.js';
import { countBits, FULL_ROW } from '../stack.js';
import { clearRows, fillSlot, type Rows } from './slots.js';
import type { Weights } from './weights.js';

const HALF_HEIGHT = 10;
const NEAR_TOP = 15;
const DEEPEST_WELL = 5;
const MOST_ABOVE_HOLE = 4;

const heights = new Int32Array(WIDTH);

/** Fills in each column's height. Says whether any cell is under a roof. */
export function measure(rows: ArrayLike<number>, height: number, into: Int32Array): boolean {
  let covered = 0;
  let roofed = 0;
  for (let y = height - 1; y >= 0; y--) {
    const row = rows[y];
    roofed |= covered & ~row;
    for (let tops = row & ~covered; tops; tops &= tops - 1) into[31 - Math.clz32(tops & -tops)] = y + 1;
    covered |= row;
  }
  for (let bare = FULL_ROW & ~covered; bare; bare &= bare - 1) into[31 - Math.clz32(bare & -bare)] = 0;
  return roofed !== 0;
}

function holesValue(rows: Rows, height: number, weights: Weights): number {
  let value = 0;
  let covered = 0;
  for (let y = height - 1; y >= 0; y--) {
    const holes = covered & ~rows[y];
    covered |= rows[y];
    if (!holes) continue;
    // A hole straight under another, as in garbage, is dug out with it.
    const tops = holes & rows[y + 1];
    value += weights.hole * countBits(tops) + weights.rowWithHoles;
    for (let rest = tops; rest; rest &= rest - 1)
      value += weights.aboveHole * Math.min(MOST_ABOVE_HOLE, heights[31 - Math.clz32(rest & -rest)] - y - 1);
  }
  return value;
}

/** The lowest column is the well, and counts for the rows that an I would clear in it. */
function surfaceValue(rows: Rows, weights: Weights): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x] <= heights[well]) well = x;
  let depth = 0;
  while (depth < DEEPEST_WELL && (rows[heights[well] + depth] | (1 << well)) === FULL_ROW) depth++;
  const fromWall = Math.min(well, WIDTH - 1 - well);
  let value = weights.wellDepth * depth;
  if (depth && fromWall < 2) value += fromWall ? weights.wellBesideWall : weights.wellAtWall;
  for (let x = 0, last = -1; x < WIDTH; x++) {
    if (x === well) continue;
    const step = last < 0 ? 0 : Math.abs(heights[x] - last);
    value += step * (weights.roughness + step * weights.roughnessSquared);
    last = heights[x];
  }
  return value;
}

/**
 * It may change `rows`. `raised` is how far garbage will have lifted them, and `spins` is how many T pieces the
 * player can count on, for slots.
 */
export function judge(rows: Rows, top: number, raised: number, spins: number, weights: Weights): number {
  const danger = top + raised;
  let value =
    weights.aboveHalf * Math.max(0, danger - HALF_HEIGHT) + weights.nearTop * Math.max(0, danger - NEAR_TOP);
  let height = top;
  let hasRoof = measure(rows, height, heights);
  for (let left = spins; left > 0 && hasRoof && fillSlot(rows, heights); left--) {
    const cleared = height - (height = clearRows(rows, height));
    value +=
      cleared === 3
        ? weights.slotTriple
        : cleared === 2
          ? weights.slotDouble
          : cleared
            ? weights.slotSingle
            : weights.slot;
    hasRoof = measure(rows, height, heights);
  }
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    value +=
      weights.cell * countBits(row) +
      weights.rowChange * (countBits(((row << 1) | 1) ^ (row | (1 << WIDTH))) - 2);
  }
  return (
    value +
    weights.height * height +
    surfaceValue(rows, weights) +
    (hasRoof ? holesValue(rows, height, weights) : 0)
  );
}
