// The moves of autoplay.
import type { Robot } from '../autoplay.js';
import { targetOf } from './advice.js';
import { circuitOf } from './circuit.js';
import { placeOf, quartersBetween, spread } from './grid.js';
import type { TreeCommand, TreeGame, TreeState } from './types.js';

/** It aims to take about this long, within the limits of its pace. */
const AUTOPLAY_MS = 24_000;

/** Sets the wrong tile that is nearest the source along the solution, so that the light spreads as it goes. */
function suggest(state: TreeState): TreeCommand[] {
  if (state.status !== 'playing') return [];
  const { grid, locks } = state;
  const { arms } = circuitOf(state);
  const target = targetOf(state);
  const tile = spread(grid, grid.source, target).order.find((at) => arms[at] !== target[at]) ?? grid.source;
  const place = placeOf(grid, tile);
  const quarters = quartersBetween(arms[tile], target[tile]);
  const rotate: TreeCommand = {
    type: 'rotate',
    ...place,
    turn: quarters === 2 ? 'half' : quarters === 1 ? 'cw' : 'ccw',
  };
  return locks[tile] ? [{ type: 'lock', ...place, locked: false }, rotate] : [rotate];
}

export const treeRobot: Robot<TreeGame> = {
  suggest,
  moves: suggest,
  pace: ({ grid }) => Math.max(60, Math.min(380, Math.round(AUTOPLAY_MS / grid.tiles.length))),
};
