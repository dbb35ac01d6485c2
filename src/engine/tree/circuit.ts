// What the tiles of a state add up to: their arms, the reach of the power, and closed loops.
import { DIRECTIONS, NO_TILE, spread, turnArms, wiredNeighbour, type Grid, type Spread } from './grid.js';
import type { TreeState } from './types.js';

export interface Circuit {
  arms: Uint8Array;
  power: Spread;
}

// The engine, the view and the announcer all ask about the same state, and a replay that is only verified never does.
const circuits = new WeakMap<Int16Array, Circuit>();

export function circuitOf({ grid, start, turns }: Pick<TreeState, 'grid' | 'start' | 'turns'>): Circuit {
  let circuit = circuits.get(turns);
  if (!circuit) {
    const arms = start.map((tile, place) => turnArms(tile, turns[place]));
    circuit = { arms, power: spread(grid, grid.source, arms) };
    circuits.set(turns, circuit);
  }
  return circuit;
}

/** Marks the tiles that lie on a closed loop. A wire that only leads to a loop, or links two, is not on one. */
export function findLoops(grid: Grid, arms: Uint8Array): Uint8Array {
  const onLoop = new Uint8Array(arms.length);
  const depth = new Int16Array(arms.length);
  /** For each tile, the wire that first reached it, as `4 * tile + direction`. */
  const reachedBy = new Int32Array(arms.length).fill(NO_TILE);

  const markLoop = (first: number, second: number): void => {
    for (onLoop[first] = onLoop[second] = 1; first !== second; onLoop[first] = onLoop[second] = 1) {
      if (depth[first] > depth[second]) first = reachedBy[first] >> 2;
      else second = reachedBy[second] >> 2;
    }
  };

  for (const root of grid.tiles) {
    if (depth[root]) continue;
    depth[root] = 1;
    const queue = [root];
    for (const tile of queue) {
      for (const direction of DIRECTIONS) {
        const next = wiredNeighbour(grid, arms, tile, direction);
        if (next === NO_TILE || reachedBy[tile] === 4 * next + (direction ^ 2)) continue;
        if (depth[next]) {
          markLoop(tile, next);
        } else {
          depth[next] = depth[tile] + 1;
          reachedBy[next] = 4 * tile + direction;
          queue.push(next);
        }
      }
    }
  }
  return onLoop;
}
