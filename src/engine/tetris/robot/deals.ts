// Finds a seed whose deal of a pattern can be solved.
import { dealQueue } from '../queue.js';
import { create } from '../step.js';
import type { TetrisState } from '../types.js';
import { solve } from './solver.js';
import { WORK_BUDGET, type Thought } from '../../thought.js';

const MOST_SEEDS = 2000;
/** Most deals show a solution early or have none. So the first ones are given little, and later ones more. */
const FIRST_BUDGET = 15_000;
const BUDGET_GROWTH = 1.15;
const WORK_OF_A_SEED = 20;
/** It leaves room for the number within the longest seed. */
const LONGEST_STEM = 190;

/** The game itself if it can be solved, or else the first that can of `SEED~1`, `SEED~2`… Each round has its own seeds. */
export function* findDeal(
  first: TetrisState,
  round: number = 0,
  budget: number = WORK_BUDGET,
): Thought<TetrisState | undefined> {
  const impossible = new Set<string>();
  let [spent, allowance] = [0, FIRST_BUDGET];
  for (let tries = 0; tries < MOST_SEEDS && spent < budget; tries++) {
    const number = round * MOST_SEEDS + tries;
    const seed = number
      ? `${[...first.options.seed].slice(0, LONGEST_STEM).join('')}~${number}`
      : first.options.seed;
    const options = { ...first.options, seed };
    const queue = dealQueue(options).join('');
    yield WORK_OF_A_SEED;
    if (impossible.has(queue)) continue;
    const game = number ? create(options) : first;
    const solving = solve(game, Math.min(allowance, budget - spent));
    let step = solving.next();
    for (; !step.done; step = solving.next()) {
      spent += step.value;
      yield step.value;
    }
    if (typeof step.value === 'object') return game;
    if (step.value === 'impossible') impossible.add(queue);
    else allowance *= BUDGET_GROWTH;
  }
  return undefined;
}
