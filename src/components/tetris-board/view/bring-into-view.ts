import { windowOf } from '../../../browser/presence.js';

/** The buttons stand a little above the element's edge, so a page's usual margin is no reason to scroll. */
const MARGIN_PX = 12;

/**
 * Once a game runs, a finger on it can't scroll. So Start must not leave most of the well off screen, nor any of the
 * buttons under it.
 */
export function bringIntoView(host: Element, well: Element | null | undefined, hasButtons: boolean): void {
  const { innerHeight } = windowOf(host);
  const { top = 0, height = 0 } = well?.getBoundingClientRect() ?? {};
  const middle = top + height / 2;
  const areButtonsCut = hasButtons && host.getBoundingClientRect().bottom > innerHeight + MARGIN_PX;
  if (middle < 0 || middle > innerHeight || areButtonsCut) host.scrollIntoView({ block: 'nearest' });
}
