// Which of a page's games a challenge is for.
import { CHALLENGE } from '../../browser/page.js';
import { hashText } from '../../engine/random.js';
import { addressOf } from '../storage/save-key.js';

const IN_ADDRESS = new RegExp(`${CHALLENGE}(?:=|%3[dD])\\d+\\.(\\w+)`);

/** A game that is `nested` is inside another element, such as behind a calendar's door. */
export function targetFor(address: string, isNested: boolean): string {
  return (isNested ? 'n' : 'p') + hashText(address).toString(36);
}

export function targetOf(game: Element): string {
  return targetFor(addressOf(game), game.slot !== '' || game.getRootNode() !== game.ownerDocument);
}

export function targetInAddress(): string | undefined {
  return IN_ADDRESS.exec(location.href)?.[1];
}

/** If the page has changed since and the game is not found, the first of its kind takes the challenge. */
export function isTarget(game: Element, target: string): boolean {
  if (targetOf(game) === target) return true;
  const others = [
    ...game.ownerDocument.querySelectorAll(`${game.localName}:not([slot], [autoplay], [replay])`),
  ];
  return target.startsWith('p') && others[0] === game && others.every((other) => targetOf(other) !== target);
}
