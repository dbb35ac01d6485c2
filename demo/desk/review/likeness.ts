// Finds the earlier game whose moves a game repeats, whatever their timing, without comparing every pair.
import type { Conduct } from './conduct.js';

const FEWEST_MOVES = 15;
const MOST_MOVES = 1000;
/** Games are compared only if they share a run of so many moves. */
const RUN = 5;
/** A run that more games have says little about any of them. */
const MOST_HOLDERS = 12;
const MOST_CANDIDATES = 3;
/** Of the shorter game's moves, the share that the longer may lack, and the share that it may add. */
const MISSING = 0.05;
const ADDED = 0.3;
const FEW_ADDED = 12;

/** Whether so many insertions and deletions turn one list into the other. This is Myers's greedy search. */
function isWithin(edits: number, one: number[], other: number[]): boolean {
  const reached = new Int32Array(2 * edits + 3);
  for (let count = 0; count <= edits; count++) {
    for (let shift = -count; shift <= count; shift += 2) {
      const [lower, upper] = [reached[edits + shift], reached[edits + shift + 2]];
      let place = shift === -count || (shift !== count && lower < upper) ? upper : lower + 1;
      while (place < one.length && one[place] === other[place - shift]) place++;
      if (place >= one.length && place - shift >= other.length) return true;
      reached[edits + shift + 1] = place;
    }
  }
  return false;
}

function areAlike(one: number[], other: number[]): boolean {
  const [shorter, added] = [Math.min(one.length, other.length), Math.abs(one.length - other.length)];
  return (
    added <= Math.max(FEW_ADDED, ADDED * shorter) &&
    isWithin(added + 2 * Math.floor(MISSING * shorter), one, other)
  );
}

function runsIn(moves: number[]): Set<number> {
  // Thirty bits stay a small integer, which a map holds best.
  const hashAt = (index: number): number =>
    moves.slice(index, index + RUN).reduce((hash, move) => Math.imul(hash ^ move, 0x9e3779b1) + 1, 1) >>> 2;
  return new Set(moves.slice(RUN - 1).map((_, index) => hashAt(index)));
}

interface Known {
  row: number;
  moves: number[];
}

/** The games of one puzzle, or of one order of pieces. */
class Family {
  private readonly holders = new Map<number, Known[]>();

  add(game: Known): Known | undefined {
    const votes = new Map<Known, number>();
    for (const run of runsIn(game.moves)) {
      const holders = this.holders.get(run) ?? [];
      for (const holder of holders) votes.set(holder, (votes.get(holder) ?? 0) + 1 / holders.length);
      if (holders.length < MOST_HOLDERS) this.holders.set(run, [...holders, game]);
    }
    const likeliest = [...votes].sort((a, b) => b[1] - a[1]).slice(0, MOST_CANDIDATES);
    return likeliest.find(([known]) => areAlike(known.moves, game.moves))?.[0];
  }
}

export class Likeness {
  /** Most puzzles are played once, so a family is made only for a second game. */
  private readonly byStart = new Map<string, Known | Family>();

  /** Give it the oldest first. It answers with the row of the game that this one repeats. */
  add(row: number, { start, moves }: Conduct): number | undefined {
    if (moves.length < FEWEST_MOVES) return undefined;
    const game = { row, moves: moves.slice(0, MOST_MOVES) };
    const known = this.byStart.get(start);
    if (known instanceof Family) return known.add(game)?.row;
    const family = known && new Family();
    this.byStart.set(start, family ?? game);
    if (known) family?.add(known);
    return family?.add(game)?.row;
  }
}
