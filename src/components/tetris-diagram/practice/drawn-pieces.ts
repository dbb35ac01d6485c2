// Finds an order in which the pieces that are drawn in a picture can be played, and the clears that they then make.
import { cellsOf, moved, PIECE_TYPES, spawned } from '../../../engine/tetris/pieces.js';
import { findPlaces, type Place } from '../../../engine/tetris/robot/landings.js';
import { dropped, isFilledIn, land, toStack, type Stack } from '../../../engine/tetris/robot/stack.js';
import { spinAt } from '../../../engine/tetris/scoring.js';
import type { Field, PieceType, Spin } from '../../../engine/tetris/types.js';

const MOST_TRIES = 600;

export interface Step {
  type: PieceType;
  rows: number;
  /** The best spin that it can make, and whether a plain drop gets it there too. */
  spin: Spin;
  isDroppable: boolean;
}

export interface Order {
  steps: Step[];
  /** Whether the picture leaves no doubt that these are the clears that it means. */
  showsClears: boolean;
}

function stepAt(stack: Stack, place: Place): Step {
  return {
    type: place.type,
    rows: land(stack, place).cleared,
    spin: spinAt((x, y) => isFilledIn(stack, x, y), place, place.kick),
    isDroppable: dropped(stack, moved(place, 0, stack.length + 2)).y === place.y,
  };
}

/** The first order, lowest piece first, in which every clear is one that `allows`. */
function findOrder(picture: Field, allows: (step: Step) => boolean): Step[] | undefined {
  const tried = new Set<string>();
  const search = (left: Field): Step[] | undefined => {
    const characters = left.join('');
    const types = PIECE_TYPES.filter((type) => characters.includes(type));
    if (!types.length) return [];
    if (tried.has(characters) || tried.add(characters).size > MOST_TRIES) return undefined;
    const rows = left.filter((row) => /[^#]/.test(row));
    const stack = toStack(rows.map((row) => row.replace(/[^#]/g, '.')));
    const places = types
      .flatMap((type) => findPlaces(stack, spawned(type), true))
      .filter((place) => cellsOf(place).every(([x, y]) => rows[y]?.[x] === place.type))
      .sort((a, b) => cellsOf(a)[0][1] - cellsOf(b)[0][1]);
    for (const place of places) {
      const step = stepAt(stack, place);
      if (step.rows && !allows(step)) continue;
      const after = [...rows];
      for (const [x, y] of cellsOf(place)) after[y] = `${after[y].slice(0, x)}#${after[y].slice(x + 1)}`;
      const rest = search(after);
      if (rest) return [step, ...rest];
    }
    return undefined;
  };
  return search(picture);
}

/**
 * `picture` has `#` for what is there already. Undefined if its letters are no pieces, or can't be put there.
 * Where all of its full rows can go by T-spins and quads, or else all at once, that is what it teaches.
 */
export function orderOf(picture: Field): Order | undefined {
  const any = findOrder(picture, () => true);
  const total = any?.reduce((sum, { rows }) => sum + rows, 0);
  if (!any || !total || any.length === 1) return any && { steps: any, showsClears: true };
  const isDifficult = ({ rows, spin, isDroppable }: Step): boolean =>
    rows === 4 || (spin === 'full' && !isDroppable);
  const shown =
    findOrder(picture, (step) => isDifficult(step) && step.rows === total) ??
    findOrder(picture, isDifficult) ??
    findOrder(picture, ({ rows }) => rows === total);
  return { steps: shown ?? any, showsClears: shown !== undefined };
}
