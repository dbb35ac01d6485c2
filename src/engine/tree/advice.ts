// What to do next: a hint for a person, or the moves of autoplay.
import { attempt } from '../errors.js';
import { solveAround } from './analysis.js';
import { circuitOf } from './circuit.js';
import { placeOf, quartersBetween, spread } from './grid.js';
import type { Hint, HintReason, TreeCommand, TreeState } from './types.js';

/** The first seven are in the order of the solver's `Cause`. Replays hold positions in this list. */
export const HINT_REASONS: readonly HintReason[] = [
  'edge',
  'bulbs',
  'joined',
  'blocked',
  'loop',
  'island',
  'trial',
  'choice',
  'wrong-lock',
];

/** The solution to steer towards. Where there are several, it is one that keeps the player's locked tiles. */
export function targetOf(state: TreeState): Uint8Array {
  const { grid, locks, analysis } = state;
  const [first, second] = analysis.solutions;
  const { arms } = circuitOf(state);
  const locked = grid.tiles.filter((tile) => locks[tile]);
  if (!second || locked.every((tile) => arms[tile] === first[tile])) return first;
  const around = attempt(() => solveAround(grid, arms, locked));
  return around instanceof Uint8Array ? around : first;
}

/** The first wrong tile in the order of deduction, so every tile that its reason leans on is already right. */
export function findHint(state: TreeState): Hint {
  const { grid, locks, analysis } = state;
  const { arms } = circuitOf(state);
  const target = targetOf(state);
  const isWrong = (tile: number): boolean => arms[tile] !== target[tile];
  const pointAt = (tile: number, reason: HintReason): Hint => ({
    ...placeOf(grid, tile),
    arms: target[tile],
    reason,
    clue: analysis.clues[tile],
  });

  const wrongLock = [...analysis.settled, ...grid.tiles].find((tile) => locks[tile] && isWrong(tile));
  if (wrongLock !== undefined) return pointAt(wrongLock, 'wrong-lock');
  const deduced = analysis.settled.find(isWrong);
  if (deduced !== undefined) return pointAt(deduced, HINT_REASONS[analysis.causes[deduced]]);
  return pointAt(grid.tiles.find(isWrong) ?? grid.source, analysis.solutions.length > 1 ? 'choice' : 'trial');
}

/** Sets the wrong tile that is nearest the source along the solution, so that the light spreads as it goes. */
export function suggest(state: TreeState): TreeCommand[] {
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
