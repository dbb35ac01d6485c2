// The kiosk's own buttons. Each has a picture, for visitors who can't read.
import { html, nothing, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../src/shell/ui/widgets.js';

export const PICTURES = {
  ...ICONS,
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v9.5h4.2V14h3.6v5.5H18V10',
  globe: 'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0h17M12 3.5q-7 8.5 0 17 7-8.5 0-17',
  people:
    'M4.5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M13.5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 19q.5-5 5-5 3.5 0 4.5 3.5 1-3.5 4.5-3.5 4.5 0 5 5',
  lock: 'M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  bin: 'M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7',
  chart: 'M6 19v-6M12 19V5M18 19v-9',
  erase: 'M9 6h11v12H9l-5.5-6zM12 9.5l5 5m0-5l-5 5',
  up: 'M6 14.5l6-6 6 6',
  down: 'M6 9.5l6 6 6-6',
};

export type Picture = keyof typeof PICTURES;

export function captionedButton(
  name: string,
  picture: Picture,
  words: unknown,
  press: () => unknown,
  isOff: boolean = false,
): TemplateResult {
  return html`<button class=${name} aria-disabled=${isOff || nothing} @click=${() => isOff || press()}>
    ${icon(PICTURES[picture])}<span>${words}</span>
  </button>`;
}

export function pictureButton(
  name: string,
  picture: Picture,
  label: string,
  press: () => unknown,
): TemplateResult {
  return html`<button class=${name} aria-label=${label} @click=${press}>${icon(PICTURES[picture])}</button>`;
}

/** A heading between arrows that lead to the others of its kind. */
export function stepper(
  heading: unknown,
  [back, on]: string[],
  step?: (by: number) => unknown,
): TemplateResult {
  return html`<div class="stepper">
    ${step ? pictureButton('previous', 'previous', back, () => step(-1)) : nothing}
    <h2>${heading}</h2>
    ${step ? pictureButton('next', 'next', on, () => step(1)) : nothing}
  </div>`;
}

export function neighbourOf<T>(items: readonly T[], item: T, by: number): T {
  return items[(items.indexOf(item) + by + items.length) % items.length];
}
