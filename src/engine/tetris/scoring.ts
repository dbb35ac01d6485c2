import { isFilled } from './field.js';
import { MODES } from './modes.js';
import { TOP_LEVEL } from './options.js';
import { LONGEST_KICK } from './pieces.js';
import type { ClearEvent, Piece, Spin, TetrisState } from './types.js';

/** Points by the number of rows cleared. */
const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_POINTS = 3200;
const COMBO_POINTS = 50;
const CLASSIC_POINTS = [0, 1, 3, 7, 10];
const CLASSIC_POINTS_PER_LEVEL = 50;
const ROWS_PER_LEVEL = 10;
/** The corners of a T's box, clockwise from the top left, so that it points between `rotation` and the next. */
// prettier-ignore
export const CORNERS = [[0, 2], [2, 2], [2, 0], [0, 0]];

export function spinAt(isTaken: (x: number, y: number) => boolean, piece: Piece, lastKick: number): Spin {
  if (piece.type !== 'T' || lastKick < 0) return 'none';
  const filled = CORNERS.map(([dx, dy]) => isTaken(piece.x + dx, piece.y + dy));
  if (filled.filter(Boolean).length < 3) return 'none';
  const facesBoth = filled[piece.rotation] && filled[(piece.rotation + 1) & 3];
  return facesBoth || lastKick === LONGEST_KICK ? 'full' : 'mini';
}

/** Judges the piece as it is about to lock. */
export function spinOf({ field, piece, lastKick, options }: TetrisState): Spin {
  return options.rules === 'classic' ? 'none' : spinAt((x, y) => isFilled(field, x, y), piece, lastKick);
}

export function isDifficult(rows: number, spin: Spin): boolean {
  return rows === 4 || (rows > 0 && spin !== 'none');
}

/** Scores a lock from the state before it. */
export function scoreClear(state: TetrisState, rows: number[], spin: Spin, emptied: boolean): ClearEvent {
  const count = rows.length;
  if (state.options.rules === 'classic') {
    return {
      type: 'clear',
      rows,
      spin,
      combo: 0,
      backToBack: false,
      perfect: false,
      points: CLASSIC_POINTS[count],
    };
  }
  const combo = count ? state.combo + 1 : 0;
  const backToBack = state.lastClearWasDifficult && isDifficult(count, spin);
  const perfectPoints = backToBack && count === 4 ? BACK_TO_BACK_PERFECT_POINTS : PERFECT_CLEAR_POINTS[count];
  const points =
    (POINTS[spin][count] * (backToBack ? 3 : 2)) / 2 + COMBO_POINTS * combo + (emptied ? perfectPoints : 0);
  return { type: 'clear', rows, spin, combo, backToBack, perfect: emptied, points: points * state.level };
}

export function levelOf(state: TetrisState): number {
  if (state.rising) return state.level;
  const { options, score, lines } = state;
  const { rules, mode, level } = options;
  const { levelRises, goalRows } = MODES[mode];
  if (!levelRises) return level;
  if (rules === 'classic')
    return Math.min(TOP_LEVEL.classic, level + Math.floor(score / CLASSIC_POINTS_PER_LEVEL));
  // The row that wins starts no new level.
  const counted = Math.min(lines, goalRows - 1);
  return Math.max(level, 1 + Math.floor(counted / ROWS_PER_LEVEL));
}

export const SPLIT_ROWS = 10;
