// Notices a device that can't keep up with full motion. It times the work of drawing a move, and never the wait for a
// frame, so neither a slow display nor a hidden tab counts as a slow device.
import { now } from '../../browser/clock.js';
import { motion } from '../../browser/motion.js';
import { nextTask } from '../../browser/slices.js';
import type { GameTypes } from '../../engine/rules.js';
import { has, type Update } from '../state/events.js';

/** The key's events, the engine and the compositor need the rest of a frame. */
const SLOW_MS = 10;
/** Moves are timed this far apart, so that one hiccup slows only one of them. */
const GAP_MS = 1000;
/** By how many the slow moves must outnumber the quick ones. */
const LEAD_NEEDED = 4;

let lead = 0;
let dueAt = 0;

/** Calls `show`, and now and then times it and its frame. Motion that has become light stays so. */
export function showTimed<G extends GameTypes>(update: Update<G>, show: () => void): void {
  // A move that is worth saving is a tile's turn or a piece's lock.
  const isMove = update.time >= dueAt && has(update, 'moved') && has(update, 'checkpoint');
  if (!isMove || motion.setting !== 'auto') return show();
  const start = now();
  show();
  const script = now() - start;
  dueAt = Infinity;
  requestAnimationFrame(() => {
    const frameStart = now();
    // A message comes as soon as the frame is drawn. A timer may be held back to save power.
    void nextTask().then(() => {
      dueAt = now() + GAP_MS;
      lead = Math.max(0, lead + (script + now() - frameStart > SLOW_MS ? 1 : -1));
      if (lead >= LEAD_NEEDED) motion.setting = 'light';
    });
  });
}
