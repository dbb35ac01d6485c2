// Shows tiles turning.
import { timer, type Subscription } from 'rxjs';
import { isMotionLight, LIGHT_STEP_MS } from '../../../browser/motion.js';

/** A tile's picture, and its quarter turns before and after. */
export type Turn = [art: SVGElement, from: number, to: number];

/** Where a turn stands in the first of its two pictures, under light motion. */
const HALFWAY = 0.6;
const RESTING_MS = 100;

export function rotation(quarters: number): string {
  return `rotate(${90 * quarters}deg)`;
}

function glide([art, from, to]: Turn, duration: number): () => void {
  // Chromium wakes the page for each of an animation's last frames. So this one rests at its end, and is cut off there.
  const whole = duration + RESTING_MS;
  const keyframes = {
    transform: [from, to, to].map(rotation),
    offset: [0, duration / whole],
    easing: 'ease-out',
  };
  const animation = art.animate(keyframes, whole);
  animation.startTime = art.ownerDocument.timeline.currentTime;
  return () => animation.cancel();
}

function step([{ style }, from, to]: Turn): () => void {
  style.transform = rotation(from + HALFWAY * (to - from));
  return () => (style.transform = rotation(to));
}

/** The pictures must have their new angles already. Unsubscribing ends the turns at once. */
export function showTurns(turns: Turn[], duration: number): Subscription {
  const isLight = isMotionLight();
  const ending = timer(isLight ? LIGHT_STEP_MS : duration).subscribe();
  for (const turn of turns) ending.add(isLight ? step(turn) : glide(turn, duration));
  return ending;
}
