import { windowOf } from '../../../browser/presence.js';

/** Once a game runs, a finger on it can't scroll, so Start must not leave most of the well off screen. */
export function bringIntoView(host: Element, well: Element | null | undefined): void {
  const { top = 0, height = 0 } = well?.getBoundingClientRect() ?? {};
  const middle = top + height / 2;
  if (middle < 0 || middle > windowOf(host).innerHeight) host.scrollIntoView({ block: 'nearest' });
}
