// Searches for a clear: every line of play for a few pieces, and then ever wider beams of the likeliest.
import { isSpinGoal, rowsOf } from '../goals.js';
import { WIDTH } from '../pieces.js';
import type { Goal } from '../types.js';
import { distanceTo } from './distance.js';
import type { Place } from './landings.js';
import { keyOf, piecesLeft, spinOfLast, successorsOf, type Position, type Search } from './positions.js';
import { mayMakeSlot } from './slots.js';
import { countBits, type Stack } from './stack.js';
import type { Thought } from '../../thought.js';

const EXHAUSTIVE_PIECES = 3;
const NARROWEST_BEAM = 8;

/** The piece that must make the clear, or '' if any may. */
function finisherOf(goal: Goal): string {
  return isSpinGoal(goal) ? 'T' : goal === 'quad' ? 'I' : '';
}

export function makesClear(goal: Goal, position: Position): boolean {
  if (!finisherOf(goal)) return position.lines >= rowsOf(goal);
  return position.last?.cleared === rowsOf(goal) && (!isSpinGoal(goal) || spinOfLast(position) === 'full');
}

/** The fewest cells that complete so many rows. The fullest rows are the cheapest. */
function cellsToClear(stack: Stack, count: number): number {
  let rows = count;
  let gaps = 0;
  for (let cells = WIDTH - 1; cells > 0 && rows > 0; cells--)
    for (let y = 0; y < stack.length && rows > 0; y++) {
      if (countBits(stack[y]) !== cells) continue;
      rows--;
      gaps += WIDTH - cells;
    }
  return gaps + WIDTH * rows;
}

/** False only where it is certain that `pieces` more can't meet the goal. */
function isWithinReach(goal: Goal, { stack, queue, hold, lines }: Position, pieces: number): boolean {
  const finisher = finisherOf(goal);
  if (!(hold + queue.slice(0, pieces + (hold ? 0 : 1))).includes(finisher)) return false;
  const rows = rowsOf(goal) - (finisher ? 0 : lines);
  if (cellsToClear(stack, rows) > 4 * pieces) return false;
  const mayClearEarlier =
    cellsToClear(stack, rows + 1) <= 4 * pieces && cellsToClear(stack, 1) <= 4 * (pieces - 1);
  return !isSpinGoal(goal) || mayClearEarlier || mayMakeSlot(stack, rows, 4 * (pieces - 1));
}

function* nearest(goal: Goal, positions: Position[], count: number): Thought<Position[]> {
  const measured: [distance: number, position: Position][] = [];
  for (const position of positions) {
    measured.push([distanceTo(goal, position.stack), position]);
    yield 8;
  }
  return measured
    .sort((a, b) => a[0] - b[0])
    .slice(0, count)
    .map(([, position]) => position);
}

function* sweep(
  start: Position,
  goal: Goal,
  isModern: boolean,
  { depth, width }: { depth: number; width: number },
): Thought<{ found?: Position; isComplete?: boolean }> {
  let layer = isWithinReach(goal, start, depth) ? [start] : [];
  let isComplete = true;
  const finishing = { type: finisherOf(goal), place: ({ kick }: Place) => kick >= 0 || !isSpinGoal(goal) };
  for (let left = depth - 1; left >= 0 && layer.length; left--) {
    const hopeful = new Map<string, Position>();
    for (const position of layer) {
      const successors = successorsOf(position, isModern, left ? {} : finishing);
      const found = successors.find((next) => makesClear(goal, next));
      if (found) return { found };
      for (const next of left ? successors : [])
        if (isWithinReach(goal, next, left)) hopeful.set(keyOf(next), next);
      yield 12 + successors.length * (left ? 3 : 1);
    }
    layer = [...hopeful.values()];
    if (layer.length <= width) continue;
    isComplete = false;
    layer = yield* nearest(goal, layer, width);
  }
  return { isComplete };
}

export function* searchClear(start: Position, goal: Goal, isModern: boolean): Search {
  const pieces = piecesLeft(start);
  for (let width = Infinity; ; width = width < Infinity ? 5 * width : NARROWEST_BEAM) {
    const depth = width < Infinity ? pieces : Math.min(pieces, EXHAUSTIVE_PIECES);
    const { found, isComplete } = yield* sweep(start, goal, isModern, { depth, width });
    if (found || (isComplete && depth === pieces)) return found;
  }
}
