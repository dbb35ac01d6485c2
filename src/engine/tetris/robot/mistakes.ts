// Finds the first piece after which an exercise had no solution left, and why, where that is plain.
import { QUARTERS } from '../../rules.js';
import { isSpinGoal } from '../goals.js';
import { CLEARS } from '../lesson.js';
import { lock } from '../lifecycle.js';
import { cellsOf, spawned, turned } from '../pieces.js';
import { spinOf } from '../scoring.js';
import type { Piece, TetrisState } from '../types.js';
import { findPlaces } from './landings.js';
import { solve, type Failure, type Move } from './solver.js';
import { entering, fitsStack, land, toStack, type Stack } from './stack.js';
import type { Thought } from '../../thought.js';

/**
 * - `no-spin`: a T was in the right place, and its last move was not a turn.
 * - `turn-short`: a T was left in the mouth of its slot, one turn from the spin.
 * - `wrong-clear`: the piece was in its drawn place, and cleared other rows than the lesson's.
 * - `should-hold`, `should-not-hold`: no place would have done for this piece, and one would for the other.
 * - `slot-filled`, `slot-covered`: the piece is in the way of the spin or the quad.
 * - `off-outline`: it is not where the lesson draws it.
 * - `too-early`: it is where the lesson draws it, and shuts out a piece that must come before it.
 */
export type Reason =
  | 'no-spin'
  | 'turn-short'
  | 'wrong-clear'
  | 'should-hold'
  | 'should-not-hold'
  | 'slot-filled'
  | 'slot-covered'
  | 'off-outline'
  | 'too-early';

export interface Mistake {
  /** Counted from 1. */
  piece: number;
  /** The state in which that piece was dealt. */
  before: TetrisState;
  placed: Piece;
  better: Move;
  reason?: Reason;
}

/** A reason is worth only a short search. */
const REASON_BUDGET = 30_000;

function isSamePlace(one: Piece, other: Piece): boolean {
  return cellsOf(one).join() === cellsOf(other).join();
}

function* verdictOn(state: TetrisState, budget?: number): Thought<Move[] | Failure> {
  return state.status === 'won' ? [] : yield* solve(state, budget);
}

/** The state in which the piece that was placed is in play and can't be swapped. */
function committedTo(before: TetrisState, { type }: Piece): TetrisState {
  if (type === before.piece.type) return { ...before, holdUsed: true };
  const piece = entering(toStack(before.field), type) ?? spawned(type);
  const upcoming = before.hold ? before.upcoming : before.upcoming.slice(1);
  return { ...before, piece, upcoming, hold: before.piece.type, holdUsed: true };
}

/** Whether the same placement would have done, had the T been turned into it. */
function* lacksOnlySpin(before: TetrisState, after: TetrisState, placed: Piece): Thought<boolean> {
  if (placed.type !== 'T' || after.lastLock?.spin !== 'none') return false;
  const turnedIn = findPlaces(
    toStack(before.field),
    before.piece.type === 'T' ? before.piece : spawned('T'),
    true,
  ).find((place) => isSamePlace(place, placed));
  const spun = { ...committedTo(before, placed), piece: placed, lastKick: turnedIn?.kick ?? -1 };
  if (spinOf(spun) === 'none') return false;
  lock(spun, []);
  return typeof (yield* verdictOn(spun, REASON_BUDGET)) === 'object';
}

function isOneTurnShort(stack: Stack, placed: Piece, { place, spin }: Move): boolean {
  const turns = [QUARTERS.cw, QUARTERS.ccw].map((quarters) =>
    turned(placed, quarters, true, (tried) => fitsStack(stack, tried)),
  );
  return spin !== 'none' && turns.some((turn) => turn && isSamePlace(turn.piece, place));
}

/** How the piece harms the solution's first clear, if that is a spin or a quad. */
function harmToSlot(before: TetrisState, placed: Piece, moves: Move[]): Reason | undefined {
  const finish = moves.find(({ cleared }) => cleared);
  const { stack, cleared } = land(toStack(before.field), placed);
  if (
    !finish ||
    cleared ||
    (finish.spin === 'none' && finish.cleared < 4) ||
    placed.type === finish.place.type
  )
    return undefined;
  const reaches = (over: Stack): boolean =>
    findPlaces(over, spawned(finish.place.type), true).some((place) => isSamePlace(place, finish.place));
  // A slot that is not built yet is not plain to see.
  if (!reaches(toStack(before.field)) || reaches(stack)) return undefined;
  const slot = cellsOf(finish.place).map(String);
  return cellsOf(placed).some((cell) => slot.includes(String(cell))) ? 'slot-filled' : 'slot-covered';
}

function* reasonFor(
  before: TetrisState,
  after: TetrisState,
  placed: Piece,
  moves: Move[],
): Thought<Reason | undefined> {
  const { goal } = before.options;
  const asksForSpin =
    (goal && isSpinGoal(goal)) || before.lesson?.clears?.some((name) => CLEARS[name].spin !== 'none');
  if (asksForSpin && (yield* lacksOnlySpin(before, after, placed))) return 'no-spin';
  if (isOneTurnShort(toStack(before.field), placed, moves[0])) return 'turn-short';
  const isOtherPiece = moves[0].place.type !== placed.type;
  if (isOtherPiece && (yield* solve(committedTo(before, placed), REASON_BUDGET)) === 'impossible')
    return moves[0].holds ? 'should-hold' : 'should-not-hold';
  const fault = after.lesson?.fault;
  const isWrongClear = fault === 'clear' || (goal === 'quad' && after.lines > before.lines);
  if (isWrongClear) return 'wrong-clear';
  return fault ? 'off-outline' : (harmToSlot(before, placed, moves) ?? (after.lesson && 'too-early'));
}

/**
 * Undefined unless it is certain: the position before the piece has a solution, and the one after it was searched in
 * full. `budget` is for each position.
 */
export function* findMistake({ undoStates }: TetrisState, budget?: number): Thought<Mistake | undefined> {
  let index = undoStates.length - 1;
  if (index < 1 || (yield* verdictOn(undoStates[index], budget)) !== 'impossible') return undefined;
  let verdict: Move[] | Failure = 'impossible';
  while (verdict === 'impossible' && index > 0) verdict = yield* verdictOn(undoStates[--index], budget);
  const [before, after] = [undoStates[index], undoStates[index + 1]];
  const placed = after.lastLock?.piece;
  if (typeof verdict !== 'object' || !placed) return undefined;
  // A better place for the very piece that was placed is the easier lesson, where there is one.
  const withSame =
    verdict[0].place.type === placed.type
      ? verdict
      : yield* solve(committedTo(before, placed), REASON_BUDGET);
  const moves = typeof withSame === 'object' ? withSame : verdict;
  return {
    piece: after.pieces,
    before,
    placed,
    better: moves[0],
    reason: yield* reasonFor(before, after, placed, moves),
  };
}
