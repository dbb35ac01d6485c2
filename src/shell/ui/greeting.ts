// The host's own content keeps the host's colours, and is given the ground on which they read best.
import type { ReactiveElement } from 'lit';
import { fromEvent, merge, type Observable } from 'rxjs';
import { contentChanges } from '../../browser/presence.js';
import { during } from '../connection.js';

/** The Oklab lightness of each. */
const GROUNDS = { paper: 0.98, ink: 0.2 };
const ENOUGH_CONTRAST = 4.5;
const MOST_ELEMENTS = 60;
/** In characters. A longer greeting is set smaller, and then as plain prose. */
const LONGEST_HEADLINE = 48;
const LONGEST_SUBHEADING = 160;

/** The host has laid it out, so it is no headline. */
function hasParts(node: Node): boolean {
  return Boolean((node as Partial<Element>).querySelector?.('img, h1, h2, h3, p'));
}

function contrastOf(one: number, other: number): number {
  const [darker, lighter] = [one, other].sort((a, b) => a - b).map((lightness) => lightness ** 3 + 0.05);
  return lighter / darker;
}

/** The colours of the text that has no background of its own. */
function textColoursIn(element: Element): string[] {
  const { color, backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none') return [];
  const hasText = [...element.childNodes].some(
    (node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim(),
  );
  return [
    ...(hasText ? [color] : []),
    ...[...element.children].slice(0, MOST_ELEMENTS).flatMap(textColoursIn),
  ];
}

function groundGreeting(slot: HTMLSlotElement): void {
  const lightnessOf = (colour: string): number => {
    slot.style.outlineColor = `color-mix(in oklab, ${colour}, ${colour})`;
    return parseFloat(getComputedStyle(slot).outlineColor.slice('oklab('.length));
  };
  delete slot.dataset.ground;
  const inherited = getComputedStyle(slot).color;
  const own = [...new Set(slot.assignedElements({ flatten: true }).flatMap(textColoursIn))]
    .filter((colour) => colour !== inherited)
    .map(lightnessOf);
  const worstOn = (ground: number): number =>
    Math.min(ENOUGH_CONTRAST, ...own.map((text) => contrastOf(text, ground)));

  let best = own.length ? worstOn(lightnessOf('var(--_surface)')) : ENOUGH_CONTRAST;
  for (const [name, ground] of Object.entries(GROUNDS)) {
    if (worstOn(ground) > best) [slot.dataset.ground, best] = [name, worstOn(ground)];
  }
}

/** No style of ours reaches a picture inside the host's own wrapper. A limit that the page has set stands. */
function fitPictures(slot: HTMLSlotElement): void {
  for (const wrapper of slot.assignedElements({ flatten: true }))
    for (const picture of wrapper.querySelectorAll('img')) {
      const { maxWidth, maxHeight } = getComputedStyle(picture);
      if (maxWidth === 'none') picture.style.maxWidth = '100%';
      if (maxHeight === 'none')
        Object.assign(picture.style, { maxHeight: 'var(--_picture-height)', objectFit: 'contain' });
    }
}

/** A calendar passes a slot on for every door, even for one with nothing behind it. */
function withdrawEmptyPromise(host: ReactiveElement): void {
  const isEmpty = (child: Element): boolean =>
    child.matches('slot') && !child.assignedNodes({ flatten: true }).length;
  host.renderRoot
    .querySelector('.promise')
    ?.toggleAttribute('hidden', [...host.children].filter(({ slot }) => slot === 'won').every(isEmpty));
}

/** A card whose slot has content gets the class `greets`, which gives that content the main place. */
export function followGreetings(host: ReactiveElement, connection: Observable<boolean>): void {
  host.addController({ hostUpdated: () => withdrawEmptyPromise(host) });
  during(connection, () => fromEvent(host, 'slotchange')).subscribe(() => withdrawEmptyPromise(host));
  // This code may come after the content has.
  during(connection, () =>
    merge(fromEvent(host.renderRoot, 'slotchange'), contentChanges(host), host.updateComplete),
  ).subscribe(() => {
    for (const slot of host.renderRoot.querySelectorAll<HTMLSlotElement>('.content > slot')) {
      const nodes = slot.assignedNodes({ flatten: true });
      slot.closest('.card')?.classList.toggle('greets', nodes.length > 0);
      const words = nodes.map((node) => node.textContent?.trim()).join('');
      slot.toggleAttribute('data-long', words.length > LONGEST_HEADLINE || nodes.some(hasParts));
      slot.toggleAttribute('data-prose', words.length > LONGEST_SUBHEADING);
      slot.closest('.card')?.classList.toggle('wordy', words.length > LONGEST_SUBHEADING);
      // A press on the words must leave the focus here, or they can't be selected.
      if (nodes.length && !slot.parentElement?.hasAttribute('tabindex'))
        slot.parentElement?.setAttribute('tabindex', '-1');
      fitPictures(slot);
      groundGreeting(slot);
    }
    const logo = host.renderRoot.querySelector<HTMLSlotElement>('[name=logo]');
    if (logo?.parentElement?.toggleAttribute('data-logo', logo.assignedNodes({ flatten: true }).length > 0))
      groundGreeting(logo);
  });
}
