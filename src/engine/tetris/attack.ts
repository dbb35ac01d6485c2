// The rows that a clear sends to an opponent.
import type { Spin } from './types.js';

/** By the number of rows cleared. */
const ROWS_SENT: Record<Spin, number[]> = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ROWS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_CLEAR_ROWS = 10;

/** At one lock. The rest wait. */
export const MOST_RISING = 8;

/** `combo` is 0 for the first clear of a run. */
export function attackOf(
  rows: number,
  spin: Spin,
  combo: number,
  isBackToBack: boolean,
  isPerfect: boolean,
): number {
  if (!rows) return 0;
  if (isPerfect) return PERFECT_CLEAR_ROWS;
  return ROWS_SENT[spin][rows] + Number(isBackToBack) + COMBO_ROWS[Math.min(combo, COMBO_ROWS.length - 1)];
}
