// Where an element's saved games are filed.
import { calendarDate } from '../../../browser/clock.js';
import { hashText } from '../../../engine/random.js';
import { isDaily, type Attributes } from '../play/order.js';

/** An element's `id`, or else its position among its kind, and the same for each shadow host above it. */
function addressOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const name = element.id ? `#${element.id}` : [...root.querySelectorAll(element.localName)].indexOf(element);
  return root.host instanceof Element ? `${addressOf(root.host)} ${name}` : String(name);
}

export function folderOf(game: string, host: Element, options: Attributes): string {
  const place = [location.pathname, addressOf(host), options, isDaily({ options }) && calendarDate()];
  return `save/${game}/${hashText(JSON.stringify(place)).toString(36)}/`;
}
