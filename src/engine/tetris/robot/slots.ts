// Whether a T-spin's slot can still be made, by counting the cells that it lacks.
import { SHAPES, WIDTH } from '../pieces.js';
import { CORNERS } from '../scoring.js';
import { countBits, fitsStack, isFilledIn, type Stack } from './stack.js';

/** A T and the rows of its box that it clears, as bits. */
interface Spin {
  rotation: number;
  cleared: number;
  /** How many of its cells are in those rows. */
  ownCells: number;
  /** The corners of its box in the other rows, and how many of them must be filled. */
  corners: number[][];
  cornersNeeded: number;
}

const ALL_SPINS = SHAPES.T.flatMap((cells, rotation) => {
  const ownRows = cells.reduce((rows, [, y]) => rows | (1 << y), 0);
  return [1, 2, 3, 4, 5, 6, 7]
    .filter((cleared) => !(cleared & ~ownRows))
    .map((cleared): Spin => {
      const corners = CORNERS.filter(([, y]) => !((cleared >> y) & 1));
      const ownCells = cells.filter(([, y]) => (cleared >> y) & 1).length;
      return { rotation, cleared, ownCells, corners, cornersNeeded: corners.length - 1 };
    });
});
/** By the number of rows that they clear. */
const SPINS = [0, 1, 2, 3].map((rows) => ALL_SPINS.filter(({ cleared }) => countBits(cleared) === rows));

function gapsIn(stack: Stack, y: number): number {
  return y >= 0 && y < stack.length ? WIDTH - countBits(stack[y]) : WIDTH;
}

/** False only where `cells` more can't complete any slot. It holds as long as no row clears before the spin. */
export function mayMakeSlot(stack: Stack, rows: number, cells: number): boolean {
  for (let y = -1; y <= stack.length; y++) {
    const [low, middle, high] = [gapsIn(stack, y), gapsIn(stack, y + 1), gapsIn(stack, y + 2)];
    for (const { rotation, cleared, ownCells, corners, cornersNeeded } of SPINS[rows]) {
      const spare = cells + ownCells - (cleared & 1 && low) - (cleared & 2 && middle) - (cleared & 4 && high);
      for (let x = -1; spare >= 0 && x < WIDTH - 1; x++) {
        if (!fitsStack(stack, { type: 'T', rotation, x, y })) continue;
        let missing = cornersNeeded;
        for (const corner of corners) if (isFilledIn(stack, x + corner[0], y + corner[1])) missing--;
        if (missing <= spare) return true;
      }
    }
  }
  return false;
}
