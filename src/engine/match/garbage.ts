// The rows that are on their way to a player: how they are cancelled, and how they rise.
import { hashText, Random } from '../random.js';
import { MOST_RISING } from '../tetris/attack.js';
import { rowWithHole } from '../tetris/garbage.js';
import { WIDTH } from '../tetris/pieces.js';
import type { Field } from '../tetris/types.js';
import type { Side } from './types.js';

export function rowsIncoming({ incoming }: Side): number {
  return incoming.reduce((sum, rows) => sum + rows, 0);
}

/** Both players get the same series of holes. Replays depend on it. */
function holeOf(seed: string, attack: number): number {
  return new Random(hashText(`garbage ${attack} ${seed}`)).below(WIDTH);
}

/** The rows that would rise now, from the floor up. The oldest rose first, so they are on top. */
export function risingRows({ incoming, risen, isRising }: Side, seed: string): Field {
  const first = risen - Number(isRising);
  return incoming
    .slice(0, MOST_RISING)
    .flatMap((rows, index) => Array<string>(rows).fill(rowWithHole(holeOf(seed, first + index))))
    .slice(0, MOST_RISING)
    .reverse();
}

/** Takes rows from the oldest attacks, because they have been cancelled or have risen. */
export function withoutRows(side: Side, count: number, fate: 'cancelled' | 'risen'): Side {
  const incoming = [...side.incoming];
  let { risen, isRising } = side;
  for (let left = count; left > 0; left--) {
    if (fate === 'risen' && !isRising) [risen, isRising] = [risen + 1, true];
    if (--incoming[0]) continue;
    incoming.shift();
    isRising = false;
  }
  return { ...side, incoming, risen, isRising };
}
