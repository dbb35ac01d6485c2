// How many of a pattern's deals can be solved.
import { dealQueue, readQueue } from '../../../src/engine/tetris/queue.js';
import { solve } from '../../../src/engine/tetris/robot/solver.js';
import { tetrisRules } from '../../../src/engine/tetris/rules.js';
import { WORK_BUDGET, type Thought } from '../../../src/engine/thought.js';

/** Enough for any four pieces of a bag. */
const MOST_FOR_EXACT = 840;
const SAMPLE_SIZE = 200;
/** For all the deals together, so that a hard drill is not searched for minutes. */
const WORK_OF_ALL = 15 * WORK_BUDGET;
const WORK_OF_A_DEAL = 500;
/** One letter or one set, in a queue's clean form. */
const DRAW = /(\*|\[.*?])(?:!|p\d)?|./g;

export interface Share {
  /** How many deals are tried. */
  tried: number;
  /** Whether those are all that there are. */
  isExact: boolean;
  solved: number;
  impossible: number;
  unknown: number;
}

/** For each draw, the pieces that it can give and how many of them it does. */
function drawsOf(queue: string): { set: string[]; count: number }[] {
  return [...readQueue(queue).matchAll(DRAW)].map(([draw, set]) => ({
    set: dealQueue({ queue: set ? `${set}!` : draw, seed: '' }),
    count: dealQueue({ queue: draw, seed: '' }).length,
  }));
}

function ordersOf(set: string[], count: number): string[] {
  if (!count) return [''];
  return set.flatMap((first) =>
    ordersOf(
      set.filter((other) => other !== first),
      count - 1,
    ).map((rest) => first + rest),
  );
}

/** Undefined if there are too many to try. */
function everyDeal(queue: string): string[] | undefined {
  let deals = [''];
  for (const { set, count } of drawsOf(queue)) {
    const orders = ordersOf(set, count);
    if (deals.length * orders.length > MOST_FOR_EXACT) return undefined;
    deals = deals.flatMap((start) => orders.map((order) => start + order));
  }
  return deals;
}

/** No two are alike, and they are the same each time. */
function sampleOf(queue: string): string[] {
  const deals = new Set<string>();
  for (let seed = 0; deals.size < SAMPLE_SIZE; seed++)
    deals.add(dealQueue({ queue, seed: `${seed}` }).join(''));
  return [...deals];
}

/** `report` hears the count so far, before each deal. */
export function* findShare(options: Record<string, string>, report?: (share: Share) => void): Thought<Share> {
  const all = everyDeal(options.queue);
  const deals = all ?? sampleOf(options.queue);
  const budget = Math.min(WORK_BUDGET, WORK_OF_ALL / deals.length);
  const share = { tried: deals.length, isExact: all !== undefined, solved: 0, impossible: 0, unknown: 0 };
  for (const queue of deals) {
    report?.({ ...share });
    yield WORK_OF_A_DEAL;
    const answer = yield* solve(tetrisRules.create({ ...options, queue }), budget);
    share[typeof answer === 'object' ? 'solved' : answer]++;
  }
  return share;
}
