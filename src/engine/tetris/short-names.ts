// What players call the goals and the clears.
import type { Goal } from './types.js';

export const SHORT_NAMES = new Map<string, Goal>([
  ['pc', 'perfect-clear'],
  ['tetris', 'quad'],
  ['tss', 't-spin-single'],
  ['tsd', 't-spin-double'],
  ['tst', 't-spin-triple'],
]);
