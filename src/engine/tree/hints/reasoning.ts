// Reasons as a person would, from the board as it stands, until a wrong tile is settled.
import { DIRECTIONS, hasArm, NO_TILE, type Grid } from '../grid.js';
import { findClosure } from './closures.js';
import { Notebook } from './notebook.js';
import { stepsTo, type Step } from './steps.js';

/** Tiles that one hint may look at. */
const WORK_BUDGET = 400_000;
/** Suppositions that are compared before the one with the shortest refutation is taken. */
const MOST_REFUTATIONS = 12;

class Reasoner {
  private work = 0;

  /** `wrong` is in the order in which tiles are preferred. */
  constructor(private readonly wrong: readonly number[]) {}

  settle(notebook: Notebook, goals: readonly number[]): Step | undefined {
    const settledGoal = (): Step | undefined => {
      const tile = goals.find((goal) => this.look(notebook, goal).length === 1);
      if (tile === undefined) return undefined;
      const [arms] = notebook.positionsLeft(tile);
      return { kind: 'settled', tile, grounds: notebook.groundsFor(tile, (position) => position === arms) };
    };
    let settled;
    while (!(settled = settledGoal()) && (this.advance(notebook) || this.trySuppositions(notebook)));
    return settled;
  }

  private get isTired(): boolean {
    return this.work > WORK_BUDGET;
  }

  private look(notebook: Notebook, tile: number): number[] {
    this.work += 4;
    return notebook.positionsLeft(tile);
  }

  /** One round of the plainest reasoning that shows anything new. */
  private advance(notebook: Notebook): boolean {
    return !this.isTired && (this.passOnSides(notebook) || this.ruleOutClosures(notebook));
  }

  /** All are worked out before any is noted, so that no chain is longer than it needs to be. */
  private passOnSides(notebook: Notebook): boolean {
    const { grid, supposing } = notebook;
    const steps: (Step & { kind: 'side' })[] = [];
    for (const tile of this.wrong) {
      const left = this.look(notebook, tile);
      for (const side of DIRECTIONS) {
        if (!left.length || grid.neighbours[4 * tile + side] === NO_TILE || notebook.wireBetween(tile, side))
          continue;
        const joined = hasArm(left[0], side);
        const agrees = (arms: number): boolean => hasArm(arms, side) === joined;
        if (left.every(agrees))
          steps.push({
            kind: 'side',
            tile,
            side,
            joined,
            grounds: notebook.groundsFor(tile, agrees),
            supposing,
          });
      }
    }
    for (const step of steps) notebook.noteSide(step.tile, step.side, step.joined, step);
    return steps.length > 0;
  }

  private ruleOutClosures(notebook: Notebook): boolean {
    let hasFound = false;
    for (const tile of this.wrong) {
      const left = this.isTired ? [] : this.look(notebook, tile);
      // A tile with one way left can only fail because of a supposition.
      for (const arms of left.length > 1 || notebook.supposing ? left : []) {
        const step = findClosure(notebook, tile, arms, () => this.work++);
        if (step) notebook.ruleOut(tile, arms, step);
        hasFound ||= step !== undefined;
      }
    }
    return hasFound;
  }

  private trySuppositions(notebook: Notebook): boolean {
    const found: { tile: number; arms: number; stuck: Step; length: number }[] = [];
    for (const tile of this.wrong) {
      const left = this.look(notebook, tile);
      if (found.length >= MOST_REFUTATIONS || this.isTired) break;
      for (const arms of left.length > 1 ? left : []) {
        const stuck = this.refute(notebook, tile, arms);
        if (stuck) found.push({ tile, arms, stuck, length: stepsTo(stuck).length });
      }
    }
    const [shortest] = found.sort((a, b) => a.length - b.length);
    if (shortest) notebook.ruleOut(shortest.tile, shortest.arms, shortest.stuck);
    return shortest !== undefined;
  }

  private refute(outer: Notebook, tile: number, arms: number): Step | undefined {
    const supposing: Step = { kind: 'suppose', tile, arms };
    const notebook = new Notebook(outer.grid, outer.arms, outer.isRight, supposing, outer);
    for (const side of DIRECTIONS) {
      if (outer.grid.neighbours[4 * tile + side] !== NO_TILE && !outer.wireBetween(tile, side))
        notebook.noteSide(tile, side, hasArm(arms, side), supposing);
    }
    do {
      const stuck = this.wrong.find((other) => !this.look(notebook, other).length);
      if (stuck !== undefined)
        return { kind: 'stuck', tile: stuck, grounds: notebook.groundsFor(stuck, () => false), supposing };
    } while (this.advance(notebook));
    return undefined;
  }
}

/**
 * The steps that settle `goal`, or else whichever of the `wrong` tiles is easiest. It gives none if the puzzle has
 * several solutions there, or needs more than one supposition at a time.
 */
export function reason(grid: Grid, arms: Uint8Array, wrong: readonly number[], goal?: number): Step[] {
  const isWrong = new Set(wrong);
  const notebook = new Notebook(grid, arms, (tile) => !isWrong.has(tile));
  const last = new Reasoner(wrong).settle(notebook, goal === undefined ? wrong : [goal]);
  return last ? stepsTo(last) : [];
}
