// How much the games spend on motion. It is the same for all that share this script, as the device is.
export const MOTIONS = ['auto', 'full', 'light'] as const;
export type Motion = (typeof MOTIONS)[number];

/** Under light motion a move shows in two pictures, this far apart. */
export const LIGHT_STEP_MS = 50;

/** `auto` is full motion, until the device proves too slow for it. The kiosk sets the others. */
export const motion: { setting: Motion } = { setting: 'auto' };

export function isMotionLight(): boolean {
  return motion.setting === 'light';
}

/** The milliseconds that the styles allow a motion that script runs. They are 0 where the visitor wants none. */
export function durationOn(element: Element): number {
  return 1000 * parseFloat(getComputedStyle(element).animationDuration);
}
