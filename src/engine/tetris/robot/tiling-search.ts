// Searches for a stack by first covering its gaps with the pieces, and then looking for an order in which to play them.
// Most placements lead to no cover, so this is far quicker than trying them all, as long as the pieces are few.
import { SHAPES } from '../pieces.js';
import type { Piece } from '../types.js';
import { successorsOf, type Position, type Search } from './positions.js';
import { countCells, FULL_ROW, type Stack } from './stack.js';
import { picturesFor, tilingsOf, type Tile } from './tilings.js';

/** The row of the stack on which the tile begins, or -1 if it would hang in the air or a row still parts it. */
function bottomRowOf({ rows, masks }: Tile, filled: Stack): number {
  const rowsNow = rows.map((row) => row - filled.filter((cells, y) => y < row && cells === FULL_ROW).length);
  if (rowsNow[rows.length - 1] - rowsNow[0] >= rows.length) return -1;
  const left = filled.filter((cells) => cells !== FULL_ROW);
  return masks.some((mask, up) => !rowsNow[up] || left[rowsNow[up] - 1] & mask) ? rowsNow[0] : -1;
}

function isAt({ type, rotation, x, y }: Piece, { masks }: Tile, bottom: number): boolean {
  return SHAPES[type][rotation].every(([dx, dy]) => (masks[y + dy - bottom] >> (x + dx)) & 1);
}

function* searchOrder(
  start: Position,
  height: number,
  tiles: Tile[],
  isModern: boolean,
  isWon: (position: Position) => boolean,
): Search {
  const seen = new Set<string>();
  const waiting = [
    { position: start, placed: 0, filled: Array.from({ length: height }, (_, y) => start.stack[y] ?? 0) },
  ];
  let work = 4;
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    const { position, placed, filled } = step;
    const inReach = position.queue[0] + (position.hold || position.queue[1]);
    for (const [index, tile] of tiles.entries()) {
      const bottom = (placed >> index) & 1 || !inReach.includes(tile.type) ? -1 : bottomRowOf(tile, filled);
      if (bottom < 0) continue;
      work += 16;
      const after = {
        placed: placed | (1 << index),
        filled: filled.map((row, y) => row | (tile.masks[tile.rows.indexOf(y)] ?? 0)),
      };
      for (const next of successorsOf(position, isModern, {
        type: tile.type,
        place: (place) => isAt(place, tile, bottom),
      })) {
        if (after.placed === (1 << tiles.length) - 1 && isWon(next)) return next;
        const count = seen.size;
        if (next.queue && seen.add(`${after.placed} ${next.hold} ${next.queue.length}`).size > count)
          waiting.push({ ...after, position: next });
      }
    }
  }
  yield work;
  return undefined;
}

export function* searchTilings(
  start: Position,
  target: Stack,
  clears: number,
  isModern: boolean,
  isWon: (position: Position) => boolean,
): Search {
  for (const picture of picturesFor(start.stack, target, clears)) {
    const count = (countCells(picture) - countCells(start.stack)) / 4;
    // Hold lets one more piece be seen than is played.
    const pieces = (start.hold + start.queue).slice(0, count + Number(isModern));
    for (const tiles of tilingsOf(start.stack, picture, pieces)) {
      if (typeof tiles === 'number') yield tiles;
      const found =
        typeof tiles === 'object' && (yield* searchOrder(start, picture.length, tiles, isModern, isWon));
      if (found) return found;
    }
  }
  return undefined;
}
