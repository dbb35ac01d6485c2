// Searches for a clear: every line of play for a few pieces, and then ever wider beams of the likeliest.
import { isSpinGoal, rowsOf } from '../goals.js';
import { WIDTH } from '../pieces.js';
import type { Goal } from '../types.js';
import { distanceTo } from './distance.js';
import type { Place } from './landings.js';
import type { Search } from './picture-search.js';
import { isFullSpin, keyOf, piecesLeft, successorsOf, type Position } from './positions.js';
import { countBits } from './stack.js';

const EXHAUSTIVE_PIECES = 3;
const NARROWEST_BEAM = 8;

/** The piece that must make the clear, or '' if any may. */
function finisherOf(goal: Goal): string {
  return isSpinGoal(goal) ? 'T' : goal === 'quad' ? 'I' : '';
}

function meets(goal: Goal, position: Position): boolean {
  if (!finisherOf(goal)) return position.lines >= rowsOf(goal);
  return position.last?.cleared === rowsOf(goal) && (!isSpinGoal(goal) || isFullSpin(position));
}

/** False only where it is certain that `pieces` more can't meet the goal. */
function isWithinReach(goal: Goal, { stack, queue, hold, lines }: Position, pieces: number): boolean {
  const finisher = finisherOf(goal);
  if (!(hold + queue.slice(0, pieces + (hold ? 0 : 1))).includes(finisher)) return false;
  let [rows, gaps] = [rowsOf(goal) - (finisher ? 0 : lines), 0];
  // The fullest rows are the cheapest to clear.
  for (let cells = WIDTH - 1; cells > 0 && rows > 0; cells--)
    for (const row of stack)
      if (rows > 0 && countBits(row) === cells) [rows, gaps] = [rows - 1, gaps + WIDTH - cells];
  return gaps + WIDTH * rows <= 4 * pieces;
}

function* sweep(
  start: Position,
  goal: Goal,
  isModern: boolean,
  { depth, width }: { depth: number; width: number },
): Generator<number, { found?: Position; isComplete?: boolean }> {
  let layer = isWithinReach(goal, start, depth) ? [start] : [];
  let isComplete = true;
  const finishing = { type: finisherOf(goal), place: ({ kick }: Place) => kick >= 0 || !isSpinGoal(goal) };
  for (let left = depth - 1; left >= 0 && layer.length; left--) {
    const hopeful = new Map<string, [distance: number, position: Position]>();
    for (const position of layer) {
      const successors = successorsOf(position, isModern, left ? {} : finishing);
      const found = successors.find((next) => meets(goal, next));
      if (found) return { found };
      for (const next of left ? successors : []) {
        if (!isWithinReach(goal, next, left)) continue;
        const key = keyOf(next);
        if (!hopeful.has(key)) hopeful.set(key, [width < Infinity ? distanceTo(goal, next.stack) : 0, next]);
      }
      yield 12 + successors.length * (left ? 8 : 1);
    }
    isComplete &&= hopeful.size <= width;
    layer = [...hopeful.values()]
      .sort((a, b) => a[0] - b[0])
      .slice(0, width)
      .map(([, position]) => position);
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
