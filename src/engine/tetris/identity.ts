// Names under which what a player did at an exercise is stored, so they never change.
import { hashText } from '../random.js';
import { dealQueue } from './queue.js';
import type { ResolvedTetrisOptions } from './types.js';

/** The same for every deal of an exercise. */
export function exerciseIdOf(options: ResolvedTetrisOptions): string {
  return hashText(JSON.stringify({ ...options, seed: '' })).toString(36);
}

/** The same for two games that start from one position, with the same pieces. */
export function positionIdOf(options: ResolvedTetrisOptions): string {
  return exerciseIdOf({ ...options, queue: options.queue && dealQueue(options).join('') });
}
