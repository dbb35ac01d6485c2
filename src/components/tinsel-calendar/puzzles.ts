// Each door's tree. Saved games depend on this list, so it never changes.
import { hashText } from '../../engine/random.js';
import type { TreeOptions } from '../../engine/tree/types.js';
import type { CalendarConfig } from './config.js';

export const BELL = '..#../.###./.###./#####/#####/..#..';
export const STOCKING = '..####/..####/..####/.#####/######/#####.';
export const CANDLE = '..#../.###./..#../#####/#####/#####/#####';
export const MITTEN = '..####./.######/.######/#######/#######/.######/..####.';
export const HOUSE = '...#.#./..####./.#####./#######/#######/#######/#######';
export const PRESENT = '.##.##./..###../#######/#######/#######/#######/#######';
export const GINGERBREAD = '..###../..###../#######/#######/..###../.#####./.##.##.';
export const CROWN = '#..#..#/#.###.#/#######/#######/#######/.#####.';
export const GREAT_HEART = '.###.###./#########/#########/#########/.#######./..#####../...###.../....#....';
export const GREAT_FIR =
  '....#..../...###.../..#####../.#######./..#####../.#######./#########/#########/...###...';
export const GREAT_BELL = '...##.../..####../.######./.######./.######./########/########/...##...';
export const BAUBLE = '...##.../..####../.######./########/########/########/.######./..####..';

/** From about 17 tiles to about 50, and none over nine wide. The last third also needs loops or islands. */
// prettier-ignore
const LADDER: [shape: string, rows?: number][] = [
  ['tree', 5], ['heart', 5], [BELL], ['fir', 6], ['star', 6], [CANDLE], ['snowman', 7], ['tree', 6],
  ['heart', 6], [STOCKING], ['star', 7], [GINGERBREAD], [CROWN], ['fir', 8], ['heart', 7], [HOUSE],
  [MITTEN], ['fir', 9], [PRESENT], [GREAT_BELL], [BAUBLE], ['8x6'], [GREAT_HEART], [GREAT_FIR],
];
const FIRST_MEDIUM = 16;

export function puzzleFor(
  { starts, count, seed }: Pick<CalendarConfig, 'starts' | 'count' | 'seed'>,
  door: number,
): TreeOptions {
  const rung = Math.round(((door - 1) * (LADDER.length - 1)) / Math.max(1, count - 1));
  const [shape, rows] = LADDER[rung];
  const difficulty = rung < FIRST_MEDIUM ? 'easy' : 'medium';
  return { shape, rows, difficulty, seed: `door ${door} ${hashText(`${starts} ${seed}`).toString(36)}` };
}
