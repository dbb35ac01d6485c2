// A hint for a person.
import { attempt } from '../errors.js';
import { solveAround } from './analysis.js';
import { circuitOf } from './circuit.js';
import { placeOf, tileAt } from './grid.js';
import { reason } from './hints/reasoning.js';
import type { Step } from './hints/steps.js';
import type { Hint, HintReason, TreeState } from './types.js';

/** Replays hold positions in this list. */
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

/** In the order in which the puzzle can be deduced, so that a hint leans on tiles that a person could be sure of. */
function wrongTiles(state: TreeState, target: Uint8Array): number[] {
  const { arms } = circuitOf(state);
  return [...new Set([...state.analysis.settled, ...state.grid.tiles])].filter(
    (tile) => arms[tile] !== target[tile],
  );
}

/** The four plain reasons are only for a tile that follows from what is beside it, in one step. */
function reasonOf(steps: Step[]): HintReason {
  const [first] = steps;
  if (first.kind === 'settled') {
    const wires = first.grounds.filter((ground) => ground.kind === 'wire');
    if (wires.length) return wires.some(({ joined }) => joined) ? 'joined' : 'blocked';
    return first.grounds.some(({ kind }) => kind === 'end') ? 'bulbs' : 'edge';
  }
  if (steps.some(({ kind }) => kind === 'suppose')) return 'trial';
  return steps.flatMap(({ kind }) => (kind === 'loop' || kind === 'island' ? kind : [])).at(-1) ?? 'trial';
}

export function findHint(state: TreeState): Hint {
  const { grid, locks, analysis } = state;
  const target = targetOf(state);
  const wrong = wrongTiles(state, target);
  const pointAt = (tile: number, why: HintReason): Hint => ({
    ...placeOf(grid, tile),
    arms: target[tile],
    reason: why,
  });

  const wrongLock = wrong.find((tile) => locks[tile]);
  if (wrongLock !== undefined) return pointAt(wrongLock, 'wrong-lock');
  const steps = reason(grid, circuitOf(state).arms, wrong);
  if (steps.length) return pointAt(steps[steps.length - 1].tile, reasonOf(steps));
  return pointAt(wrong[0] ?? grid.source, analysis.solutions.length > 1 ? 'choice' : 'trial');
}

const explanations = new WeakMap<Hint, Step[]>();

/** The reasoning behind the hint that is showing. It is worked out again, since a replay holds only the result. */
export function explain(state: TreeState): Step[] {
  const { grid, hint } = state;
  if (!hint || hint.reason === 'choice') return [];
  const steps =
    explanations.get(hint) ??
    reason(grid, circuitOf(state).arms, wrongTiles(state, targetOf(state)), tileAt(grid, hint.x, hint.y));
  explanations.set(hint, steps);
  return steps;
}
