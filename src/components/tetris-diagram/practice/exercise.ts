// The exercise that a diagram shows. One is offered only if the solver has found that it can be solved.
import { attempt, GameError, optionError } from '../../../engine/errors.js';
import { readGoal } from '../../../engine/tetris/goals.js';
import { isPattern, readQueue } from '../../../engine/tetris/queue.js';
import { findDeal } from '../../../engine/tetris/robot/deals.js';
import { solve, type Failure } from '../../../engine/tetris/robot/solver.js';
import { create } from '../../../engine/tetris/step.js';
import type { Field, Goal, PieceType, TetrisOptions } from '../../../engine/tetris/types.js';
import { thinkOn, type Thought } from '../../../engine/thought.js';
import { captionOf, type Page } from '../pages.js';
import { answerOf, runAround, type Answer } from './answer.js';

/** As the board's attributes. What is not set is empty. */
export type Exercise = { goal: Goal } & Record<
  'field' | 'queue' | 'hold' | 'target' | 'placements' | 'clears',
  string
>;

/** What the author has set on the diagram, as typed. */
export interface Stated {
  goal?: unknown;
  queue?: unknown;
}

/** Pieces come in above this row. */
const HIGHEST_START = 18;
/** What a quiz with no answer may ask for, the likeliest first, and the words by which its caption says so. */
const QUIZ_GOALS: [Goal, RegExp][] = [
  ['perfect-clear', /perfect[\s-]*clear|all[\s-]*clear|\bpco?\b|パフェ|パーフェクト|全消/i],
  ['t-spin-triple', /spin[\s-]*triple|\btst\b|スピントリプル/i],
  ['t-spin-double', /spin[\s-]*double|\btsd\b|スピンダブル/i],
  ['quad', /\bquad\b|\ba tetris\b|four (lines|rows)|4 (lines|rows)/i],
  ['t-spin-single', /spin[\s-]*single|\btss\b|スピンシングル/i],
];
/** A mere guess is not worth the whole budget. */
const GUESS_BUDGET = 600_000;

function written(field: Field): string {
  return [...field].reverse().join('/');
}

export function optionsOf(exercise: Exercise): TetrisOptions {
  return { ...exercise, hold: exercise.hold as PieceType };
}

function* verdictOn(exercise: Exercise, budget?: number): Thought<'solvable' | Failure> {
  const game = attempt(() => create(optionsOf(exercise)));
  if (game instanceof GameError) return 'impossible';
  if (isPattern(exercise.queue)) return (yield* findDeal(game, 0, budget)) ? 'solvable' : 'impossible';
  const solution = yield* solve(game, budget);
  return typeof solution === 'object' ? 'solvable' : solution;
}

function* guessGoal(base: Exercise, caption: string): Thought<Exercise | undefined> {
  const named = QUIZ_GOALS.filter(([, words]) => words.test(caption));
  for (const entry of new Set([...named, ...QUIZ_GOALS])) {
    const [goal] = entry;
    const isLikely = named.includes(entry) || goal === 'perfect-clear';
    const verdict = yield* verdictOn({ ...base, goal }, isLikely ? undefined : GUESS_BUDGET);
    if (verdict === 'solvable') return { ...base, goal };
    // It may well be what the author meant, so a lesser goal would teach the wrong thing.
    if (verdict === 'unknown' && isLikely) return undefined;
  }
  return undefined;
}

/** The author's goal leaves the pieces' places free. Without one, the exercise is to do just what is drawn. */
function taskOf(
  { pieces, placements, clears, end }: Answer,
  goal?: Goal,
): Omit<Exercise, 'field' | 'queue' | 'hold'> {
  if (goal ?? !pieces)
    return {
      goal: goal ?? 'build',
      target: goal === 'build' ? written(end) : '',
      placements: '',
      clears: '',
    };
  return {
    goal: end.length ? 'build' : 'perfect-clear',
    target: written(end),
    placements: written(placements),
    clears: clears.join(' '),
  };
}

/** Undefined where there is nothing to play. It throws a `GameError` for what the author has stated wrongly. */
export function* findExercise(run: Page[], stated: Stated = {}): Thought<Exercise | undefined> {
  const [goal, queue] = [readGoal(stated.goal), readQueue(stated.queue)];
  const quiz = run[0].quiz?.queue || run[0].quiz?.hold ? run[0].quiz : undefined;
  const answer = answerOf(run, quiz && quiz.hold + quiz.queue);
  if (!answer || answer.start.length > HIGHEST_START) return undefined;
  const base = { ...taskOf(answer, goal), field: written(answer.start) };
  const deals = queue
    ? [{ queue, hold: '' }]
    : [
        ...(quiz ? [{ queue: quiz.queue || quiz.hold, hold: quiz.queue && quiz.hold }] : []),
        ...(answer.pieces ? [{ queue: answer.pieces, hold: '' }] : []),
      ];
  const exercises = deals.map((deal) => ({ ...base, ...deal }));
  if (!goal && !answer.pieces) {
    if (isPattern(queue))
      throw optionError('queue', queue, 'a pattern needs a goal, or pieces drawn in the diagram');
    return exercises[0] && (yield* guessGoal(exercises[0], captionOf(run[0])));
  }
  // The engine names whatever the author's own options lack.
  if (goal ?? queue) create(optionsOf(exercises[0] ?? { ...base, queue: '', hold: '' }));
  // If the goal can't be reached in place of the drawn pieces, they are the stack to reach it from.
  const onTop =
    goal && goal !== 'build' && queue && answer.pieces
      ? [{ ...exercises[0], field: written(answer.end) }]
      : [];
  for (const exercise of [...exercises, ...onTop]) {
    // An author's word stands unless it is proved wrong.
    const verdict = yield* verdictOn(exercise);
    if (verdict === 'solvable' || (verdict === 'unknown' && goal)) return exercise;
  }
  if (goal) throw optionError('goal', goal, 'it can’t be reached with these pieces', 'no-solution');
  if (queue) throw optionError('queue', queue, 'these pieces can’t make what is drawn', 'no-solution');
  return undefined;
}

/** The same for the run around a page, all at once. */
export function exerciseOf(pages: Page[], index: number, stated?: Stated): Exercise | undefined {
  return thinkOn(findExercise(runAround(pages, index), stated), Infinity)?.result;
}
