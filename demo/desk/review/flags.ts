// What a person can hardly have played. docs/desk.md gives these thresholds, and they leave room for an expert.
import type { Game } from '../../games.js';
import type { Conduct } from './conduct.js';

export type Flag =
  | { kind: 'fast' | 'busy'; rate: number }
  | { kind: 'even' | 'flawless' }
  | { kind: 'alike' | 'same-seed'; row: number };

const LIMITS = {
  tree: { beatsASecond: 5, movesASecond: 8, fewestFlawless: 15 },
  tetris: { beatsASecond: 6, movesASecond: Infinity, fewestFlawless: 60 },
};
const FEWEST_BEATS = 8;
/** So many beats in a row may come at up to twice the limit. */
const BURST = 20;
/** A hand's waits differ by far more than this share of their mean. */
const LEAST_SPREAD = 0.05;
const FIRST_LOOK_MS = 700;
const THOUGHT_MS = 1500;

const rateOf = (count: number, milliseconds: number): number => (1000 * count) / Math.max(1, milliseconds);

function tooFast(beats: number[], limit: number): Flag | undefined {
  if (beats.length < FEWEST_BEATS) return undefined;
  const overall = rateOf(beats.length - 1, beats[beats.length - 1] - beats[0]);
  if (overall > limit) return { kind: 'fast', rate: overall };
  const burst = beats
    .slice(BURST)
    .reduce((most, at, index) => Math.max(most, rateOf(BURST, at - beats[index])), 0);
  return burst > 2 * limit ? { kind: 'fast', rate: burst } : undefined;
}

function tooBusy(moves: number, beats: number[], limit: number): Flag | undefined {
  const rate = rateOf(moves, beats[beats.length - 1]);
  return beats.length >= FEWEST_BEATS && rate > limit ? { kind: 'busy', rate } : undefined;
}

function isEven(waits: number[]): boolean {
  const mean = waits.reduce((sum, wait) => sum + wait, 0) / waits.length;
  const variance = waits.reduce((sum, wait) => sum + (wait - mean) ** 2, 0) / waits.length;
  return waits.length >= BURST && Math.sqrt(variance) < LEAST_SPREAD * mean;
}

export function flagsOf(game: Game, { moves, beats, firstMoveAt, hasWaste }: Conduct): Flag[] {
  const { beatsASecond, movesASecond, fewestFlawless } = LIMITS[game];
  const waits = beats.slice(1).map((at, index) => at - beats[index]);
  const pace =
    tooFast(beats, beatsASecond) ??
    tooBusy(moves.length, beats, movesASecond) ??
    (isEven(waits) ? { kind: 'even' as const } : undefined);
  const neverThought = firstMoveAt <= FIRST_LOOK_MS && waits.every((wait) => wait < THOUGHT_MS);
  const isFlawless = !hasWaste && neverThought && beats.length >= fewestFlawless;
  return [...(pace ? [pace] : []), ...(isFlawless ? [{ kind: 'flawless' as const }] : [])];
}
