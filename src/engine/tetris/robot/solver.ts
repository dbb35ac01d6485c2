// The robot in an exercise. It thinks in slices, so that a page can draw between them, and remembers what it found.
import { isSpinGoal, rowsOf } from '../goals.js';
import type { Goal, ResolvedTetrisOptions, TetrisState } from '../types.js';
import { searchClear } from './clear-search.js';
import { findPath, type Path } from './paths.js';
import { searchPicture, type Search } from './picture-search.js';
import type { Plan } from './planner.js';
import { keyOf, positionOf, type Position } from './positions.js';
import { entering, toStack } from './stack.js';

/** In units of about one placement tried. docs/engine.md says what it allows. */
const WORK_BUDGET = 6_000_000;
export const WORK_SLICE = 10_000;

/** `unknown` means that the budget ran out. */
export type Advice = Plan | 'impossible' | 'unknown';

interface Memory {
  /** For each position on the way to the goal, the next. */
  steps: Map<string, { next: Position; isLast: boolean }>;
  thought?: { key: string; search: Search; work: number; failure?: 'impossible' | 'unknown' };
}

const memories = new WeakMap<ResolvedTetrisOptions, Memory>();

function searchFor({ target = [], rules }: ResolvedTetrisOptions, goal: Goal, start: Position): Search {
  const isModern = rules === 'modern';
  return rowsOf(goal)
    ? searchClear(start, goal, isModern)
    : searchPicture(start, toStack([...target].reverse()), isModern);
}

function remember({ steps }: Memory, found: Position): void {
  for (let next = found; next.last; next = next.last.from) {
    const { from, holds } = next.last;
    const step = { next, isLast: next === found };
    steps.set(keyOf(from), step);
    const held = {
      ...from,
      queue: from.hold ? from.hold + from.queue.slice(1) : from.queue.slice(1),
      hold: from.queue[0],
    };
    if (holds) steps.set(`${keyOf(held)} held`, step);
  }
}

/** The remembered step, unless the piece has since been taken where it can't make it. */
function recall({ steps }: Memory, state: TetrisState, goal: Goal, position: Position): Plan | undefined {
  const { piece, lastKick, holdUsed, options } = state;
  const afterHold = holdUsed ? steps.get(`${keyOf(position)} held`) : undefined;
  const step = steps.get(keyOf(position));
  const tries = [
    afterHold && { ...afterHold, holds: false },
    step && { ...step, holds: step.next.last?.holds },
  ];
  for (const tried of tries) {
    const place = tried?.next.last?.place;
    if (!place || (tried.holds && holdUsed)) continue;
    const start: Path = tried.holds
      ? { piece: entering(position.stack, place.type) ?? piece, kick: -1, commands: [{ type: 'hold' }] }
      : { piece, kick: lastKick, commands: [] };
    const handling = { mayKick: options.rules === 'modern', mustSpin: tried.isLast && isSpinGoal(goal) };
    const commands = findPath(position.stack, start, place, handling);
    if (commands) return { commands, target: place };
  }
  return undefined;
}

/** Thinks on for at most `work`, and gives undefined if that was not enough. */
export function advise(state: TetrisState, goal: Goal, work: number = Infinity): Advice | undefined {
  if (state.status !== 'playing') return 'impossible';
  const memory: Memory = memories.get(state.options) ?? { steps: new Map() };
  memories.set(state.options, memory);
  const position = positionOf(state);
  const known = recall(memory, state, goal, position);
  if (known) return known;

  const isAloft = state.piece.y >= position.stack.length;
  const key = JSON.stringify([keyOf(position), state.holdUsed, isAloft || position.begun]);
  if (memory.thought?.key !== key)
    memory.thought = { key, search: searchFor(state.options, goal, position), work: 0 };
  const { thought } = memory;
  for (const limit = thought.work + work; !thought.failure && thought.work < limit;) {
    const { done, value } = thought.search.next();
    if (done && value) {
      memory.thought = undefined;
      remember(memory, value);
      return recall(memory, state, goal, position) ?? 'unknown';
    }
    if (done) thought.failure = 'impossible';
    else if ((thought.work += value) > WORK_BUDGET) thought.failure = 'unknown';
  }
  // A search that has been given up still holds every position that it saw.
  if (thought.failure) thought.search.return(undefined);
  return thought.failure;
}
