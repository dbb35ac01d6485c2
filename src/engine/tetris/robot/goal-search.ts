// Chooses the search that suits an exercise.
import { isSpinGoal, rowsOf, targetsOf } from '../goals.js';
import { CLEARS } from '../lesson.js';
import type { Goal, ResolvedTetrisOptions, Spin } from '../types.js';
import { makesClear, searchClear } from './clear-search.js';
import { searchLesson } from './lesson-search.js';
import { searchPicture } from './picture-search.js';
import type { Position, Search } from './positions.js';
import { toStack, type Stack } from './stack.js';

/** The stacks of which the exercise must leave one. It is empty if any will do. */
function stacksFor(options: ResolvedTetrisOptions): Stack[] {
  return options.goal === 'perfect-clear' ? [[]] : targetsOf(options).map(toStack);
}

export function* searchGoal(options: ResolvedTetrisOptions, goal: Goal, start: Position): Search {
  const isModern = options.rules === 'modern';
  const stacks = stacksFor(options);
  const isCleared = (position: Position): boolean => !rowsOf(goal) || makesClear(goal, position);
  if (start.lesson) {
    const isLeft = ({ stack }: Position): boolean =>
      !stacks.length || stacks.some((wanted) => wanted.join() === stack.join());
    return yield* searchLesson(start, isModern, (position) => isCleared(position) && isLeft(position));
  }
  if (!stacks.length) return yield* searchClear(start, goal, isModern);
  const leastClears = rowsOf(goal) - (goal.startsWith('lines') ? start.lines : 0);
  for (const stack of stacks) {
    const found = yield* searchPicture(start, { stack, leastClears, isWon: isCleared }, isModern);
    if (found) return found;
  }
  return undefined;
}

/** The spin with which the piece that led to a position must lock. */
export function spinNeeded(goal: Goal, { last }: Position, isLast: boolean): Spin {
  const asked = last?.cleared ? last.from.lesson?.clears?.[0] : undefined;
  return isLast && isSpinGoal(goal) ? 'full' : asked ? CLEARS[asked].spin : 'none';
}
