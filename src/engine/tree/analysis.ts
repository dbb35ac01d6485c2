import { countArms, type Grid } from './grid.js';
import { DIFFICULTIES } from './options.js';
import { LOOPS, NEIGHBOURS, Solver, TRIALS } from './solver.js';
import type { Analysis } from './types.js';

export function analyse(grid: Grid, arms: Uint8Array): Analysis {
  const settled: number[] = [];
  const totalArms = arms.reduce((sum, tile) => sum + countArms(tile), 0);
  // Any wiring without loops has one wire fewer than it has tiles.
  if (totalArms !== 2 * (grid.tiles.length - 1)) return { solutions: [], difficulty: 'easy', settled };

  const solver = new Solver(grid);
  solver.known.onSettle = (tile) => settled.push(tile);
  const openAfter = solver.reason(arms, TRIALS);
  solver.known.onSettle = undefined;
  const depth = !openAfter[NEIGHBOURS] ? NEIGHBOURS : !openAfter[LOOPS] ? LOOPS : TRIALS;
  return { solutions: solver.search(2), difficulty: DIFFICULTIES[depth], settled };
}

/** A solution in which the tiles `fixed` stand as they do in `arms`, if there is one. */
export function solveAround(grid: Grid, arms: Uint8Array, fixed: number[]): Uint8Array | undefined {
  const solver = new Solver(grid);
  solver.reason(arms, LOOPS);
  for (const tile of fixed) solver.assume(tile, 1 << arms[tile]);
  return solver.search(1)[0];
}
