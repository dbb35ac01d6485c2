// Solves a board in the order that a person would: by neighbours, then loops and islands, then by trying.
import { GameError } from '../errors.js';
import { Deductions, highestPosition, isSingle } from './deductions.js';
import { countArms, hasArm, NO_TILE, type Grid } from './grid.js';

/** Tiles that one solving may look at. */
const WORK_BUDGET = 12_000_000;

/** The depths of reasoning, which are also the grades. */
export const NEIGHBOURS = 0;
export const LOOPS = 1;
export const TRIALS = 2;

export class Solver {
  readonly known: Deductions;
  /** The tiles that still have more than one position. */
  open: readonly number[] = [];
  private region: readonly number[];
  /** What is known of the tiles outside the region, and of its border. */
  private base?: Int32Array;
  private workLimit = 0;

  constructor(private readonly grid: Grid) {
    this.known = new Deductions(grid);
    this.region = grid.tiles;
  }

  /** From now on solves only `region`, and takes the rest of `solution` as known. */
  confine(solution: Uint8Array, region: readonly number[]): void {
    const { grid, known } = this;
    const outside = new Uint8Array(solution.length).fill(1);
    for (const tile of region) outside[tile] = 0;
    this.region = region;
    known.restart();
    for (const tile of grid.tiles)
      if (outside[tile]) known.forget(tile, solution[tile]);
      else known.blank(tile);
    for (const tile of grid.tiles)
      for (let direction = 0; direction < 4; direction++)
        if (outside[tile] || grid.neighbours[4 * tile + direction] === NO_TILE)
          known.decide(tile, direction, hasArm(solution[tile], direction));
    this.base = known.copy();
  }

  /** Reasons as deep as `depth`, and returns how many tiles each depth left open. */
  reason(arms: Uint8Array, depth: number): number[] {
    this.load(arms);
    this.known.propagate(false);
    const openAfter = [this.dropSettled()];
    if (depth >= LOOPS) openAfter.push(this.sweepLoops());
    if (depth >= TRIALS) openAfter.push(this.sweepTrials());
    return openAfter;
  }

  /** Up to `most` ways to finish what `reason` began. It keeps its own stack, so no board can overflow it. */
  search(most: number): Uint8Array[] {
    const { grid, known, open } = this;
    const solutions: Uint8Array[] = [];
    const forks: { at: number; untried: number; mark: number }[] = [];
    let at = 0;
    while (solutions.length < most) {
      if (!known.contradiction) {
        for (; at < open.length && isSingle(known.options(open[at])); at++) known.work++;
        if (at < open.length) {
          forks.push({ at, untried: known.options(open[at]), mark: known.mark() });
        } else {
          const solution = new Uint8Array(grid.width * grid.height);
          for (const tile of grid.tiles) solution[tile] = highestPosition(known.options(tile));
          solutions.push(solution);
        }
      }
      while (forks.at(-1)?.untried === 0) forks.pop();
      const fork = forks.at(-1);
      if (!fork) break;
      const position = fork.untried & -fork.untried;
      fork.untried ^= position;
      at = fork.at;
      known.undo(fork.mark);
      this.assume(open[at], position);
    }
    return solutions;
  }

  assume(tile: number, position: number): void {
    if (++this.known.work > this.workLimit) {
      throw new GameError('too-hard', 'The puzzle is too hard: the solver used up its work budget.');
    }
    this.known.narrow(tile, position);
    this.known.propagate(true);
  }

  private loadWhole(arms: Uint8Array): void {
    const { known } = this;
    const { neighbours, tiles } = this.grid;
    for (const tile of tiles) known.forget(tile, arms[tile]);
    for (const tile of tiles)
      for (let direction = 0; direction < 4; direction++)
        if (neighbours[4 * tile + direction] === NO_TILE) known.decide(tile, direction, false);
  }

  private load(arms: Uint8Array): void {
    const { known, region } = this;
    const { neighbours, tiles } = this.grid;
    known.restart(this.base);
    this.workLimit = known.work + WORK_BUDGET;
    this.open = region;
    if (this.base) for (const tile of region) known.fillIn(tile, arms[tile]);
    else this.loadWhole(arms);
    if (tiles.length === 2) return;
    for (const tile of region) {
      if (countArms(arms[tile]) !== 1) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbours[4 * tile + direction];
        if (next !== NO_TILE && countArms(arms[next]) === 1) known.decide(tile, direction, false);
      }
    }
  }

  private dropSettled(): number {
    this.known.work += this.open.length >> 2;
    this.open = this.open.filter((tile) => !isSingle(this.known.options(tile)));
    return this.open.length;
  }

  private sweepLoops(): number {
    const { known } = this;
    for (let progress = true; progress && !known.contradiction; this.dropSettled()) {
      progress = false;
      for (const tile of this.open) {
        if (known.contradiction || !known.avoidLoopsAndIslands(tile)) continue;
        known.propagate(false);
        progress = true;
      }
    }
    return this.open.length;
  }

  /** Rules out each position that leads to a contradiction when tried, and returns how many tiles stay open. */
  sweepTrials(): number {
    const { known } = this;
    for (let progress = true; progress && !known.contradiction;) {
      progress = false;
      for (const tile of this.open) {
        const failing = known.contradiction ? 0 : this.failingPositions(tile);
        if (!failing) continue;
        known.narrow(tile, ~failing);
        known.propagate(false);
        this.sweepLoops();
        progress = true;
      }
    }
    return this.open.length;
  }

  private failingPositions(tile: number): number {
    const { known } = this;
    const { onSettle } = known;
    const options = known.options(tile);
    if (isSingle(options)) return 0;
    const mark = known.mark();
    let failing = 0;
    known.onSettle = undefined;
    for (let rest = options; rest; rest &= rest - 1) {
      this.assume(tile, rest & -rest);
      if (known.contradiction) failing |= rest & -rest;
      known.undo(mark);
    }
    known.onSettle = onSettle;
    return failing;
  }
}
