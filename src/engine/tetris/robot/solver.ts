// The robot in an exercise. It thinks in slices, so that a page can draw between them, and remembers what it found.
import type { Goal, Piece, ResolvedTetrisOptions, Spin, TetrisState } from '../types.js';
import { searchGoal, spinNeeded } from './goal-search.js';
import { findPath, type Path } from './paths.js';
import type { Plan } from './planner.js';
import { keyOf, positionOf, type Position } from './positions.js';
import { entering } from './stack.js';
import { thinkOn, WORK_BUDGET, WORK_SLICE, type Thought } from '../../thought.js';

/** `unknown` means that the budget ran out. */
export type Failure = 'impossible' | 'unknown';
export type Advice = Plan | Failure;

/** One piece of a solution. */
export interface Move {
  from: Position;
  holds: boolean;
  place: Piece;
  spin: Spin;
  cleared: number;
}

interface Memory {
  /** For each position on the way to the goal, the solution that it is on, and its index there. */
  solutions: Map<string, { moves: Move[]; index: number; isAfterHold: boolean }>;
  /** The positions, with the piece still above the stack, that have been searched in full. */
  deadEnds: Set<string>;
  advice?: { key: string; thought: Thought<Move[] | Failure>; result?: Move[] | Failure };
}

const memories = new WeakMap<ResolvedTetrisOptions, Memory>();

function memoryOf({ options }: TetrisState): Memory {
  const memory: Memory = memories.get(options) ?? { solutions: new Map(), deadEnds: new Set() };
  memories.set(options, memory);
  return memory;
}

function movesTo(found: Position, goal: Goal): Move[] {
  const moves: Move[] = [];
  for (let next = found; next.last; next = next.last.from)
    moves.unshift({ ...next.last, spin: spinNeeded(goal, next, next === found) });
  return moves;
}

function remember({ solutions }: Memory, moves: Move[]): void {
  moves.forEach(({ from, holds }, index) => {
    const { queue, hold } = from;
    solutions.set(keyOf(from), { moves, index, isAfterHold: false });
    const held = { ...from, queue: hold + queue.slice(1), hold: queue[0] };
    if (holds) solutions.set(`${keyOf(held)} held`, { moves, index, isAfterHold: true });
  });
}

/** A remembered solution and the commands for its first piece, unless that has been taken where it can't follow it. */
function recall(state: TetrisState, position: Position): { moves: Move[]; plan: Plan } | undefined {
  const { piece, lastKick, holdUsed, options } = state;
  const { solutions } = memoryOf(state);
  for (const known of [
    holdUsed && solutions.get(`${keyOf(position)} held`),
    solutions.get(keyOf(position)),
  ]) {
    if (!known) continue;
    const [first, ...rest] = known.moves.slice(known.index);
    const { place, spin } = first;
    const holds = first.holds && !known.isAfterHold;
    if (holds && holdUsed) continue;
    const start: Path = holds
      ? { piece: entering(position.stack, place.type) ?? piece, kick: -1, commands: [{ type: 'hold' }] }
      : { piece, kick: lastKick, commands: [] };
    const commands = findPath(position.stack, start, place, { mayKick: options.rules === 'modern', spin });
    if (commands) return { moves: [{ ...first, holds }, ...rest], plan: { commands, target: place } };
  }
  return undefined;
}

/** Names a state by all that its solutions depend on. */
function searchKeyOf(state: TetrisState, position: Position): string {
  const isAloft = state.piece.y >= position.stack.length;
  return JSON.stringify([keyOf(position), state.holdUsed, isAloft || position.begun]);
}

/** Every move from an exercise's state to its goal. `impossible` is said only after a complete search. */
export function* solve(state: TetrisState, budget: number = WORK_BUDGET): Thought<Move[] | Failure> {
  const { options } = state;
  const { goal } = options;
  if (state.status !== 'playing' || !goal || state.lesson?.fault) return 'impossible';
  const memory = memoryOf(state);
  const position = positionOf(state);
  const key = searchKeyOf(state, position);
  const known = memory.deadEnds.has(key) ? 'impossible' : recall(state, position)?.moves;
  if (known) return known;

  const search = searchGoal(options, goal, position);
  let step = search.next();
  for (let work = 0; !step.done; step = search.next()) {
    if ((work += step.value) > budget) return 'unknown';
    yield step.value;
  }
  if (!step.value) {
    memory.deadEnds.add(key);
    return 'impossible';
  }
  const moves = movesTo(step.value, goal);
  remember(memory, moves);
  return moves;
}

/** Thinks on for at most `work`, and gives undefined if that was not enough. */
export function advise(state: TetrisState, work: number = WORK_SLICE): Advice | undefined {
  if (state.status !== 'playing' || state.lesson?.fault) return 'impossible';
  const memory = memoryOf(state);
  const position = positionOf(state);
  const known = recall(state, position);
  if (known) return known.plan;

  const key = searchKeyOf(state, position);
  if (memory.advice?.key !== key) memory.advice = { key, thought: solve(state) };
  const result = (memory.advice.result ??= thinkOn(memory.advice.thought, work)?.result);
  if (typeof result !== 'object') return result;
  memory.advice = undefined;
  return recall(state, position)?.plan ?? 'unknown';
}
