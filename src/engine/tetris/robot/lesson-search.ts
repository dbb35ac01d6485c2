// Searches for an order in which the pieces reach their drawn places, and make the drawn clears.
import { isInPlace, lessonAfter } from '../lesson.js';
import type { Lesson } from '../types.js';
import { keyOf, spinOfLast, successorsOf, type Position, type Search } from './positions.js';
import { countCells, fullRowsWith, toStack } from './stack.js';

function isComplete({ stack }: Position, { placements, clears }: Lesson): boolean {
  return (
    !clears?.length &&
    stack.length === placements.length &&
    countCells(stack) === countCells(toStack(placements))
  );
}

/** `isWon` says whether the rest of the goal is met too. */
export function* searchLesson(
  start: Position,
  isModern: boolean,
  isWon: (position: Position) => boolean,
): Search {
  const seen = new Set<string>();
  const waiting = [start];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const { lesson: before, stack } = position;
    if (!before || before.fault) continue;
    const successors = successorsOf(position, isModern, { place: (place) => isInPlace(before, place) });
    // The last to be added is tried first, and that is the lowest place for the piece in play.
    for (const next of successors.reverse()) {
      const place = next.last?.place;
      const lesson = place && lessonAfter(before, place, fullRowsWith(stack, place), spinOfLast(next));
      if (!lesson || lesson.fault) continue;
      next.lesson = lesson;
      if (isComplete(next, lesson) && isWon(next)) return next;
      const count = seen.size;
      if (next.queue && seen.add(keyOf(next)).size > count) waiting.push(next);
    }
    yield 40 + before.placements.length;
  }
  return undefined;
}
