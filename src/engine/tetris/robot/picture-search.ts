// Searches for a stack that is given cell by cell. A perfect clear is the empty one.
import { SHAPES, WIDTH } from '../pieces.js';
import { keyOf, piecesLeft, successorsOf, type Position, type Search } from './positions.js';
import { countBits, countCells, FULL_ROW, type Stack } from './stack.js';
import { searchTilings } from './tiling-search.js';

/** With more pieces than this to go, there are too many ways to cover the gaps to try each. */
const MOST_TILES = 7;

export interface Target {
  stack: Stack;
  /** The rows that must still clear on the way, and whether the rest of the goal is met at the end. */
  leastClears: number;
  isWon: (position: Position) => boolean;
}

/** Whether each row can still become either the target's next row or one of `clears` full ones. */
function canBecome(stack: Stack, target: Stack, clears: number): boolean {
  // Bit n is set if the rows so far can have included n full ones.
  let counts = 1;
  for (let y = 0; y < stack.length && counts; y++) {
    let kept = 0;
    for (let full = 0; full <= Math.min(y, clears); full++)
      if ((counts >> full) & 1 && y - full < target.length && !(stack[y] & ~target[y - full]))
        kept |= 1 << full;
    counts = (kept | (counts << 1)) & ((2 << clears) - 1);
  }
  return counts !== 0;
}

/** No piece can cross between two columns that have no gap side by side, so the gaps on each side must go by fours. */
function gapsGoByFours(stack: Stack, height: number): boolean {
  if (stack.length < height) return true;
  let crossings = 0;
  for (const row of stack) crossings |= ~row & (~row >> 1);
  for (let x = 0; x < WIDTH - 1; x++) {
    if ((crossings >> x) & 1) continue;
    let gaps = 0;
    for (const row of stack) gaps += countBits(~row & ((2 << x) - 1));
    if (gaps % 4) return false;
  }
  return true;
}

/** Gaps under a roof are the hardest to fill, so positions with few are tried first. */
function countRoofed({ stack }: Position): number {
  let [roof, roofed] = [0, 0];
  for (let y = stack.length - 1; y >= 0; y--) {
    roofed += countBits(roof & ~stack[y] & FULL_ROW);
    roof |= stack[y];
  }
  return roofed;
}

function* searchWithClears(
  start: Position,
  { stack: target, isWon }: Target,
  total: number,
  isModern: boolean,
): Search {
  const seen = new Set<string>();
  const waiting = [start];
  const cells = countCells(target);
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const toClear = total - position.lines;
    // For a perfect clear, trying placements is the quicker.
    if (cells && cells + WIDTH * toClear - countCells(position.stack) <= 4 * MOST_TILES) {
      const found = yield* searchTilings(position, target, toClear, isModern, isWon);
      if (found) return found;
      continue;
    }
    const height = target.length + toClear;
    const successors = successorsOf(position, isModern, {
      place: ({ type, rotation, y }) => y + SHAPES[type][rotation][3][1] < height,
    });
    const hopeful: [number, Position][] = [];
    for (const next of successors) {
      const clears = total - next.lines;
      if (clears < 0 || !(cells ? canBecome(next.stack, target, clears) : gapsGoByFours(next.stack, clears)))
        continue;
      if (!clears && countCells(next.stack) === cells && isWon(next)) return next;
      const count = seen.size;
      if (next.queue && seen.add(keyOf(next)).size > count) hopeful.push([countRoofed(next), next]);
    }
    for (const [, next] of hopeful.sort((a, b) => a[0] - b[0]).reverse()) waiting.push(next);
    yield 12 + successors.length;
  }
  return undefined;
}

/** More would not fit in the well, nor in the bits of a number. */
const MOST_CLEARS = 24;

/** The count of cells allows only some numbers of cleared rows. The fewest come first. */
export function* searchPicture(start: Position, goal: Target, isModern: boolean): Search {
  const target = goal.stack;
  for (let clears = Math.max(0, goal.leastClears); clears <= MOST_CLEARS; clears++) {
    const pieces = (countCells(target) + WIDTH * clears - countCells(start.stack)) / 4;
    if (pieces > piecesLeft(start)) return undefined;
    if (pieces < 1 || !Number.isInteger(pieces) || !canBecome(start.stack, target, clears)) continue;
    const found = yield* searchWithClears(start, goal, start.lines + clears, isModern);
    if (found) return found;
  }
  // What is left is too long to search, which is not the same as impossible.
  yield Infinity;
  return undefined;
}
