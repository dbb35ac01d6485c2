// Makes a puzzle with one solution: reasoning alone finishes it, and reasoning never guesses.
// A seed always gives the same puzzle, so nothing here, nor the order of the solver's rules, may change.
import { GameError } from '../errors.js';
import { hashText, Random } from '../random.js';
import { countArms, spread, turnArms, type Grid } from './grid.js';
import { DIFFICULTIES } from './options.js';
import { LOOPS, NEIGHBOURS, Solver, TRIALS } from './solver.js';
import type { Difficulty } from './types.js';
import { Wiring } from './wiring.js';

/** By depth, the tiles that the next plainer reasoning must leave open, as a count and as a share of a small board. */
const LEAST_OPEN = [0, 15, 25];
const LEAST_OPEN_SHARE = [0, 0.25, 0.4];
/** Hardening works on a patch of this many tiles, so that its cost does not grow with the board. */
const PATCH_TILES = 90;
const TRIES_PER_PATCH_TILE = 50;
const MOST_PATCHES = 16;
const MOST_REPAIRS = 200;
/** Some knots, and large boards with no edge to start from, only give way to a cross. */
const REPAIRS_WITHOUT_CROSSES = 12;
const MOST_GROWTHS = 30;
/** A repair rewires about one in this many of the tiles that reasoning left open. */
const OPEN_TILES_PER_REPAIR = 5;

class Generator {
  private readonly solver: Solver;
  private readonly wanted: number;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
    private readonly depth: number,
  ) {
    this.solver = new Solver(grid);
    this.wanted = Math.min(LEAST_OPEN[depth], Math.ceil(LEAST_OPEN_SHARE[depth] * grid.tiles.length));
  }

  /** A solved board of the wanted grade or, failing that, the hardest that was found. */
  run(): Uint8Array {
    let { wiring, openAfter } = this.growFair();
    let best = { arms: wiring.arms.slice(), hardness: this.hardness(openAfter) };
    for (let patch = 0; patch < MOST_PATCHES && !this.isHardEnough(openAfter); patch++) {
      this.harden(wiring);
      const repaired = this.repair(wiring, this.depth);
      if (repaired) openAfter = repaired;
      else ({ wiring, openAfter } = this.growFair());
      const hardness = this.hardness(openAfter);
      if (hardness > best.hardness || this.isHardEnough(openAfter))
        best = { arms: wiring.arms.slice(), hardness };
      // A board no larger than a patch is stuck as a whole, and does better with a fresh start.
      if (this.grid.tiles.length <= PATCH_TILES && !this.isHardEnough(openAfter))
        wiring = this.growFair().wiring;
    }
    return best.arms;
  }

  private isHardEnough(openAfter: number[]): boolean {
    return this.depth === NEIGHBOURS || openAfter[this.depth - 1] >= this.wanted;
  }

  private hardness(openAfter: number[]): number {
    return openAfter[NEIGHBOURS] + PATCH_TILES * (openAfter[LOOPS] ?? 0);
  }

  private growFair(): { wiring: Wiring; openAfter: number[] } {
    for (let growth = 0; growth < MOST_GROWTHS; growth++) {
      // A cross gives its neighbours away, so only easy boards start with any.
      const wiring = new Wiring(this.grid, this.random, this.depth === NEIGHBOURS);
      const openAfter = this.repair(wiring, Math.min(this.depth, LOOPS));
      if (openAfter) return { wiring, openAfter };
    }
    throw new GameError('too-hard', 'No puzzle with a single solution was found for this shape.');
  }

  /** Rewires wherever reasoning of `depth` gets stuck, until it doesn't. */
  private repair(wiring: Wiring, depth: number): number[] | undefined {
    const { solver, random } = this;
    for (let round = 0; round < MOST_REPAIRS; round++) {
      const openAfter = solver.reason(wiring.arms, depth);
      const { open } = solver;
      if (!open.length) return openAfter;
      if (round === REPAIRS_WITHOUT_CROSSES) wiring.allowsCrosses = true;
      let needed = Math.ceil(open.length / OPEN_TILES_PER_REPAIR);
      for (let tries = 20 * needed; tries && needed; tries--) if (wiring.rewire(random.pick(open))) needed--;
    }
    return undefined;
  }

  /** Keeps each rewiring of one patch that leaves it solvable and no easier. */
  private harden(wiring: Wiring): void {
    const { grid, random, depth } = this;
    const patch = spread(grid, random.pick(grid.tiles), undefined, PATCH_TILES);
    const inPatch = (tile: number): boolean => patch.distance[tile] >= 0;
    const solver = new Solver(grid);
    solver.confine(wiring.arms, patch.order);

    let reached = 0;
    for (let tries = TRIES_PER_PATCH_TILE * patch.order.length; tries; tries--) {
      if (!wiring.rewire(random.pick(patch.order), inPatch)) continue;
      const openAfter = solver.reason(wiring.arms, LOOPS);
      const hardness = this.hardness(openAfter);
      if (hardness >= reached && !(depth === TRIALS ? solver.sweepTrials() : openAfter[LOOPS])) {
        if (this.isHardEnough(openAfter)) return;
        reached = hardness;
      } else {
        wiring.toggleLastChange();
      }
    }
  }
}

/** The scrambled arms of a new puzzle. */
export function generate(grid: Grid, seed: string, difficulty: Difficulty): Uint8Array {
  const random = new Random(hashText(seed));
  const solution = new Generator(grid, random, DIFFICULTIES.indexOf(difficulty)).run();
  const arms = solution.map((tile) => turnArms(tile, random.below(4)));
  if (arms.every((tile, place) => tile === solution[place])) {
    const bulb = arms.findIndex((tile) => countArms(tile) === 1);
    arms[bulb] = turnArms(arms[bulb], 1);
  }
  return arms;
}
