// Finds the loop or the island that one position of a tile would make, with the wires that are known.
import { countArms, DIRECTIONS, hasArm, opposite } from '../grid.js';
import type { Notebook } from './notebook.js';
import type { Arm, Step } from './steps.js';

/** `visited` is called for each tile that is looked at, so that the caller can count the work. */
export function findClosure(
  notebook: Notebook,
  tile: number,
  arms: number,
  visited: () => void,
): Step | undefined {
  const { grid, supposing } = notebook;
  /** For each tile reached, the arm that led to it. */
  const ledBy = new Map<number, Arm | undefined>([[tile, undefined]]);
  const neighbour = ([from, side]: Arm): number => grid.neighbours[4 * from + side];
  const wayBack = (from: number): Arm[] => {
    const way: Arm[] = [];
    for (let arm = ledBy.get(from); arm; arm = ledBy.get(arm[0])) way.push(arm);
    return way;
  };
  const stepOf = (kind: 'loop' | 'island', path: Arm[]): Step => {
    const known = path.filter((arm) => arm[0] !== tile && neighbour(arm) !== tile);
    const shownBy = known.flatMap((arm) => notebook.wireBetween(...arm)?.shownBy ?? []);
    const wires = path.flatMap((arm): Arm[] => [arm, [neighbour(arm), opposite(arm[1])]]);
    return { kind, tile, arms, wires, shownBy, supposing };
  };

  let isOpen = false;
  for (const at of ledBy.keys()) {
    visited();
    const sides = DIRECTIONS.filter((side) => {
      if (at === tile) return hasArm(arms, side);
      return neighbour([at, side]) === tile
        ? hasArm(arms, opposite(side))
        : notebook.wireBetween(at, side)?.joined;
    });
    isOpen ||= sides.length !== countArms(notebook.arms[at]);
    const entry = ledBy.get(at);
    for (const side of sides) {
      const next = neighbour([at, side]);
      if (entry && side === opposite(entry[1])) continue;
      if (!ledBy.has(next)) {
        ledBy.set(next, [at, side]);
        continue;
      }
      const [one, other] = [wayBack(at), wayBack(next)];
      const apart = (way: Arm[], from: Arm[]): Arm[] => way.filter((arm) => !from.includes(arm));
      return stepOf('loop', [[at, side], ...apart(one, other), ...apart(other, one)]);
    }
  }
  if (isOpen || ledBy.size === grid.tiles.length) return undefined;
  return stepOf(
    'island',
    [...ledBy.values()].filter((arm) => arm !== undefined),
  );
}
