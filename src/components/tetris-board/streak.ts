import { readInteger } from '../../engine/typed-text.js';

const LONGEST_STREAK = 100;

export function readStreak(value: unknown): number {
  return readInteger('streak', value, 1, LONGEST_STREAK) ?? 1;
}
