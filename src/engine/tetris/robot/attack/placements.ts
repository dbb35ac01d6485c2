// The places that the attacking robot tries for a piece.
import { PIECE_TYPES, SHAPES, spawned, WIDTH } from '../../pieces.js';
import { spinAt } from '../../scoring.js';
import type { Piece, PieceType, Spin } from '../../types.js';
import { findPlaces } from '../landings.js';
import { isFilledIn, type Stack } from '../stack.js';
import { measure } from './judge.js';

/** It is called for each place, instead of making a list, since most are looked at once and dropped. */
export type Visit = (rotation: number, x: number, y: number, spin: Spin) => void;

/** Each different way that a piece can be dropped, with its cells. */
const DROPS = Object.fromEntries(
  PIECE_TYPES.map((type) => [
    type,
    SHAPES[type].slice(0, type === 'O' ? 1 : 'ISZ'.includes(type) ? 2 : 4).map((cells, rotation) => {
      const columns = cells.map(([x]) => x);
      return {
        rotation,
        cells: Int32Array.from(cells.flat()),
        first: 0 - Math.min(...columns),
        last: WIDTH - 1 - Math.max(...columns),
      };
    }),
  ]),
);

const heights = new Int32Array(WIDTH);

export function visitDrops(stack: Stack, type: PieceType, visit: Visit): void {
  measure(stack, stack.length, heights);
  for (const { rotation, cells, first, last } of DROPS[type])
    for (let x = first; x <= last; x++) {
      let y = -4;
      for (let at = 0; at < 8; at += 2) y = Math.max(y, heights[x + cells[at]] - cells[at + 1]);
      visit(rotation, x, y, 'none');
    }
}

/** With tucks and spins, from where the piece is. */
export function visitPlaces(stack: Stack, start: Piece, visit: Visit): void {
  const isTaken = (x: number, y: number): boolean => isFilledIn(stack, x, y);
  for (const place of findPlaces(stack, start, true))
    visit(place.rotation, place.x, place.y, spinAt(isTaken, place, place.kick));
}

/** For a piece that is still to come. Without a roof, plain drops reach every place that matters. */
export function visitLaterPlaces(stack: Stack, type: PieceType, visit: Visit): void {
  if (measure(stack, stack.length, heights)) visitPlaces(stack, spawned(type), visit);
  else visitDrops(stack, type, visit);
}
