// Chooses a place for the current piece, or for the one that hold would bring, by looking one piece further.
import { bottomOf, VISIBLE_ROWS } from '../pieces.js';
import { gravityOf, hasLockDelay, LOCK_RESETS } from '../timing.js';
import type { Piece, PieceType, TetrisCommand, TetrisState } from '../types.js';
import { commandsOf, findRoutes, type Handling, type Route } from './routes.js';
import { entering, land, toStack, type Stack } from './stack.js';
import { chooseStrategy, type Strategy } from './strategy.js';

const SLOWEST_PACE_MS = 130;
const FASTEST_PACE_MS = 45;
/** Beats that the longest route through the air takes. */
const BEATS_IN_THE_AIR = 8;
const MOST_MOVES = 11;
/** Only this many of the best places are looked past. */
const SHORTLIST = 4;
const DEAD = -1e6;

export interface Plan {
  commands: TetrisCommand[];
  /** Where the piece ends up. */
  target: Piece;
}

interface Candidate {
  route: Route;
  stack: Stack;
  moveValue: number;
  value: number;
}

/** Milliseconds between the robot's moves. */
export function paceOf(state: TetrisState): number {
  return Math.round(Math.max(FASTEST_PACE_MS, Math.min(SLOWEST_PACE_MS, gravityOf(state) / 3000)));
}

class Search {
  private readonly strategy: Strategy;

  constructor(
    stack: Stack,
    private readonly handling: Handling,
  ) {
    this.strategy = chooseStrategy(stack, handling.mustSlide);
  }

  candidates(
    before: Stack,
    start: Piece | undefined,
    held: PieceType | null,
    mostMoves = MOST_MOVES,
  ): Candidate[] {
    if (!start) return [];
    return findRoutes(before, start, this.handling, mostMoves).map((route) => {
      const landing = land(before, route.landed);
      const { stack } = landing;
      const moveValue = bottomOf(route.landed) >= VISIBLE_ROWS ? DEAD : this.strategy.moveValue(landing);
      return {
        route,
        stack,
        moveValue,
        value: moveValue + this.strategy.stackValue(stack) + this.strategy.holdValue(held),
      };
    });
  }

  /** The best that can follow, with the next piece or by swapping it for the held one. */
  followUp(stack: Stack, next: PieceType, held: PieceType | null): number {
    const start = entering(stack, next);
    const swapped = start && held && held !== next ? this.candidates(stack, entering(stack, held), next) : [];
    return [...this.candidates(stack, start, held), ...swapped].reduce(
      (best, { value }) => Math.max(best, value),
      DEAD,
    );
  }
}

export function plan(state: TetrisState): Plan | undefined {
  if (state.status !== 'playing') return undefined;
  const { piece, hold, upcoming } = state;
  const stack = toStack(state.field);
  const isModern = state.options.rules === 'modern';
  const rowsFallen = (BEATS_IN_THE_AIR * 1000 * paceOf(state)) / gravityOf(state);
  const handling = {
    mayKick: isModern,
    mustSlide: hasLockDelay(state) && rowsFallen > 1 && stack.length + rowsFallen + 2 > VISIBLE_ROWS,
  };
  const search = new Search(stack, handling);

  const movesLeft = handling.mustSlide
    ? Math.min(MOST_MOVES, LOCK_RESETS - 1 - state.resetsUsed)
    : MOST_MOVES;
  const choices = search
    .candidates(stack, piece, hold, movesLeft)
    .map((candidate) => ({ candidate, holds: false, held: hold, next: upcoming[0] }));
  if (isModern && !state.holdUsed && hold !== piece.type) {
    for (const candidate of search.candidates(stack, entering(stack, hold ?? upcoming[0]), piece.type)) {
      choices.push({ candidate, holds: true, held: piece.type, next: upcoming[hold ? 0 : 1] });
    }
  }

  const shortlist = choices.sort((a, b) => b.candidate.value - a.candidate.value).slice(0, SHORTLIST);
  // In the air a kick reaches no new place, and only lengthens the search.
  const ahead = new Search(stack, { ...handling, mayKick: handling.mustSlide });
  const totals = shortlist.map(
    ({ candidate, next, held }) => candidate.moveValue + ahead.followUp(candidate.stack, next, held),
  );
  const { candidate, holds } = shortlist[totals.indexOf(Math.max(...totals))];
  const { route } = candidate;
  const commands = commandsOf(route, handling);
  return { commands: holds ? [{ type: 'hold' }, ...commands] : commands, target: route.landed };
}
