// What an exercise asks for.
import { optionError } from '../errors.js';
import { readText } from '../typed-text.js';
import { outlineOf } from './field.js';
import { isLearnt } from './lesson.js';
import { SHORT_NAMES } from './short-names.js';
import type { ClearEvent, Field, Goal, ResolvedTetrisOptions, TetrisState } from './types.js';

export const NAMED_GOALS = [
  'perfect-clear',
  'quad',
  't-spin-single',
  't-spin-double',
  't-spin-triple',
  'build',
] as const;
const MOST_LINES = 400;
const ROWS_AT_ONCE: Partial<Record<Goal, number>> = {
  quad: 4,
  't-spin-single': 1,
  't-spin-double': 2,
  't-spin-triple': 3,
};

export function readGoal(value: unknown): Goal | undefined {
  const text = readText('goal', value).toLowerCase();
  if (!text) return undefined;
  const word = text.replace(/[\s_\p{Pd}]/gu, '');
  const lines = Number(/^lines?(\d+)$/.exec(word)?.[1] ?? /^(\d+)lines?$/.exec(word)?.[1]);
  if (lines >= 1 && lines <= MOST_LINES) return `lines-${lines}`;
  const goal = SHORT_NAMES.get(word) ?? NAMED_GOALS.find((name) => name.replaceAll('-', '') === word);
  if (goal) return goal;
  throw optionError('goal', value, `use one of ${NAMED_GOALS.join(', ')}, or lines-1 to lines-${MOST_LINES}`);
}

export function isSpinGoal(goal: Goal): boolean {
  return goal.startsWith('t-spin');
}

/** The rows that the goal clears, in all or at once. It is 0 for one that asks for a picture. */
export function rowsOf(goal: Goal): number {
  return ROWS_AT_ONCE[goal] ?? (parseInt(goal.slice('lines-'.length)) || 0);
}

/** The pictures of `target`, each from the floor up. */
export function targetsOf({ target }: ResolvedTetrisOptions): Field[] {
  return (
    target
      ?.join('/')
      .split('/;/')
      .map((picture) => picture.split('/').reverse()) ?? []
  );
}

/** Judges the state after a lock, with what that lock cleared. */
export function isGoalMet(
  { options, field, lines, lesson }: TetrisState,
  goal: Goal,
  clear?: ClearEvent,
): boolean {
  const targets = targetsOf(options);
  if (targets.length && !targets.some((target) => outlineOf(target) === outlineOf(field))) return false;
  if (lesson && !isLearnt(lesson, field)) return false;
  if (goal.startsWith('lines')) return lines >= rowsOf(goal);
  if (!rowsOf(goal)) return goal === 'build' || !field.length;
  return clear?.rows.length === rowsOf(goal) && (!isSpinGoal(goal) || clear.spin === 'full');
}
