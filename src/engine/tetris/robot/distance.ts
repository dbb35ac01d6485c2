// A guess at how far a stack is from a clear, in cells to fill.
import { isSpinGoal, rowsOf } from '../goals.js';
import { WIDTH } from '../pieces.js';
import type { Goal } from '../types.js';
import { countBits, FULL_ROW, type Stack } from './stack.js';

const ROOFED_GAP = 5;
const MISSING_ROOF = 3;

/** Three columns around a slot, from its floor up: the cells that stay open, and those that a spin needs above it. */
type Slot = { open: number[]; roof: number[] };

const SLOTS: Record<'flat' | 'upright' | 'well', Slot[]> = {
  flat: [
    { open: [0b010, 0b111, 0b110, 0b110], roof: [0, 0, 0b001, 0] },
    { open: [0b010, 0b111, 0b011, 0b011], roof: [0, 0, 0b100, 0] },
  ],
  upright: [
    { open: [0b001, 0b011, 0b001, 0b111, 0b110], roof: [0, 0, 0, 0, 0b001] },
    { open: [0b100, 0b110, 0b100, 0b111, 0b011], roof: [0, 0, 0, 0, 0b100] },
  ],
  well: [{ open: [1, 1, 1, 1], roof: [0, 0, 0, 0] }],
};

/** For each row, the columns that have something above it. */
function roofsOf(stack: Stack): number[] {
  const roofs = stack.map(() => 0);
  for (let y = stack.length - 2; y >= 0; y--) roofs[y] = roofs[y + 1] | stack[y + 1];
  return roofs;
}

function distanceToSlot(
  stack: Stack,
  roofs: number[],
  { open, roof }: Slot,
  rows: number,
  x: number,
  floor: number,
): number {
  const top = floor + open.length - 1;
  if (top < stack.length && roofs[top] & (open[open.length - 1] << x)) return Infinity;
  let distance = 0;
  for (let up = 0; up < open.length; up++) {
    const y = floor + up;
    const row = y < stack.length ? stack[y] : 0;
    if (row & (open[up] << x)) return Infinity;
    if (~row & (roof[up] << x)) distance += MISSING_ROOF;
    const gaps = up < rows ? FULL_ROW & ~row & ~(open[up] << x) : 0;
    distance += countBits(gaps) + (y < stack.length ? ROOFED_GAP * countBits(gaps & roofs[y]) : 0);
  }
  return distance;
}

export function distanceTo(goal: Goal, stack: Stack): number {
  const roofs = roofsOf(stack);
  let [roofed, edges] = [0, 0];
  stack.forEach((row, y) => {
    roofed += countBits(roofs[y] & ~row);
    edges += countBits((row ^ ((row >> 1) | (1 << (WIDTH - 1)))) & FULL_ROW) + (~row & 1);
  });
  if (goal.startsWith('lines')) return ROOFED_GAP * roofed + edges + 2 * stack.length;

  const slots = SLOTS[!isSpinGoal(goal) ? 'well' : rowsOf(goal) === 3 ? 'upright' : 'flat'];
  let nearest = 1000;
  for (const slot of slots)
    for (let x = 0; x <= WIDTH - (goal === 'quad' ? 1 : 3); x++)
      for (let floor = 0; floor <= stack.length; floor++)
        nearest = Math.min(nearest, distanceToSlot(stack, roofs, slot, rowsOf(goal), x, floor));
  return nearest + edges / 4;
}
