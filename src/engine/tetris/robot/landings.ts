// Every place where a piece can come to rest, by tucks and spins too. A row's positions are the bits of one number.
import { HEIGHT, kicksOf, LONGEST_KICK, SHAPES, WIDTH } from '../pieces.js';
import type { Piece } from '../types.js';
import { FULL_ROW, type Stack } from './stack.js';

export interface Place extends Piece {
  /** The number of the longest kick by which a turn leads here, or -1 if none does. Only a T's is worked out. */
  kick: number;
}

/** A rotation box can stand this far outside the field. */
const MARGIN = 2;
const ROWS = HEIGHT + 2 * MARGIN;
const POSITIONS = (1 << (WIDTH + MARGIN)) - 1;
/** Scratch space, by rotation and row, since a search asks for a hundred thousand of these. */
const [open, free, reached, pending, turnedTo, kickedFar] = Array.from(
  { length: 6 },
  () => new Int32Array(4 * ROWS),
);

function findFree(stack: Stack, { type }: Piece, top: number): void {
  for (let row = 0; row <= top + 3; row++) {
    const y = row - MARGIN;
    open[row] = y < 0 || y >= HEIGHT ? 0 : (y < stack.length ? FULL_ROW & ~stack[y] : FULL_ROW) << MARGIN;
  }
  for (let rotation = 0; rotation < 4; rotation++) {
    const cells = SHAPES[type][rotation];
    for (let row = 0; row <= top; row++) {
      let positions = POSITIONS;
      for (let cell = 0; cell < 4; cell++) positions &= open[row + cells[cell][1]] >> cells[cell][0];
      const index = rotation * ROWS + row;
      free[index] = positions;
      reached[index] = pending[index] = turnedTo[index] = kickedFar[index] = 0;
    }
  }
}

function shifted(positions: number, dx: number): number {
  return dx < 0 ? positions >> -dx : positions << dx;
}

/** Spreads what is pending in one row sideways, down and through each turn. Says whether a turn found more. */
function spread({ type }: Piece, rotation: number, row: number, top: number, mayKick: boolean): boolean {
  const index = rotation * ROWS + row;
  let found = pending[index];
  for (let before = 0; before !== found;) {
    before = found;
    found |= ((found << 1) | (found >> 1)) & free[index];
  }
  found &= ~reached[index];
  pending[index] = 0;
  reached[index] |= found;
  if (row) pending[index - 1] |= found & free[index - 1] & ~reached[index - 1];

  let isNews = false;
  for (let quarters = -1; quarters <= 2 && type !== 'O'; quarters += quarters < 0 ? 2 : 1) {
    const kicks = kicksOf(type, rotation, quarters);
    let untried = found;
    for (let kick = 0; untried && kick < (mayKick ? kicks.length : 1); kick++) {
      const [dx, dy] = kicks[kick];
      if (row + dy < 0) continue;
      const to = ((rotation + quarters) & 3) * ROWS + Math.min(top, row + dy);
      const fitting = shifted(untried, dx) & free[to];
      untried &= ~shifted(fitting, -dx);
      turnedTo[to] |= fitting;
      if (kick === LONGEST_KICK) kickedFar[to] |= fitting;
      const news = fitting & ~reached[to];
      pending[to] |= news;
      isNews ||= news !== 0;
    }
  }
  return isNews;
}

/** I, S and Z fill the same cells in two rotations. The one that is kept takes over the other's places. */
function foldTwins({ type }: Piece, top: number): number {
  if (!'ISZ'.includes(type)) return 4;
  for (let rotation = 0; rotation < 2; rotation++) {
    const [[x, y], [twinX, twinY]] = [SHAPES[type][rotation][0], SHAPES[type][rotation + 2][0]];
    for (let row = Math.max(0, twinY - y); row <= top && row + y - twinY <= top; row++)
      reached[rotation * ROWS + row] |= shifted(reached[(rotation + 2) * ROWS + row + y - twinY], twinX - x);
  }
  return 2;
}

export function findPlaces(stack: Stack, start: Piece, mayKick: boolean): Place[] {
  const { type } = start;
  // From the open air, every rotation and column can be reached, so the search begins just above the stack.
  const isAloft = start.y >= stack.length;
  const top = Math.min(HEIGHT, isAloft ? stack.length : stack.length + 1) + MARGIN;
  findFree(stack, start, top);
  if (!isAloft) pending[start.rotation * ROWS + start.y + MARGIN] = 1 << (start.x + MARGIN);
  else
    for (let index = top; index < (type === 'O' ? 1 : 4) * ROWS; index += ROWS) pending[index] = free[index];

  for (let isNews = true; isNews;) {
    isNews = false;
    for (let row = top; row >= 0; row--)
      for (let rotation = 0; rotation < 4; rotation++)
        if (pending[rotation * ROWS + row]) isNews = spread(start, rotation, row, top, mayKick) || isNews;
  }

  const places: Place[] = [];
  const rotations = foldTwins(start, top);
  for (let row = 0; row <= top; row++) {
    for (let rotation = 0; rotation < rotations; rotation++) {
      const index = rotation * ROWS + row;
      for (let resting = reached[index] & ~(row ? free[index - 1] : 0); resting; resting &= resting - 1) {
        const bit = resting & -resting;
        const kick = kickedFar[index] & bit ? LONGEST_KICK : turnedTo[index] & bit ? 0 : -1;
        places.push({ type, rotation, x: 31 - Math.clz32(bit) - MARGIN, y: row - MARGIN, kick });
      }
    }
  }
  return places;
}
