// Older browsers can't derive one colour from another, so the three main colours are handed to CSS as numbers.
import type { ReactiveElement } from 'lit';
import { filter, fromEvent, merge, type Observable } from 'rxjs';
import { sizes } from '../../browser/presence.js';
import { during } from '../connection.js';

/** The properties of `.probe` that hold each colour. It has a transition on them, which is how a change is heard of. */
const PROBED = { back: 'background-color', text: 'color', accent: 'border-top-color', foliage: 'stop-color' };
const CHANNELS = ['l', 'a', 'b', 'alpha'];

/** Above each of these, in Oklab's lightness, the tree's usual wires and then even white ones grow faint. */
const MID_TONE = 0.44;
const PALE_TONE = 0.565;

/** `behind` is the lightness of what shows through. */
function toneOf([lightness, red, , alpha]: number[], behind: number): string {
  // A red gives less light than a grey that looks as bright, and a green gives more.
  const light = (lightness - 0.13 * red) * alpha + behind * (1 - alpha);
  return light > PALE_TONE ? 'pale' : light > MID_TONE ? 'mid' : 'dark';
}

function probeOf(host: ReactiveElement): HTMLElement | null {
  return host.renderRoot.querySelector('.probe');
}

export function readColours(host: ReactiveElement): void {
  const probe = probeOf(host);
  if (!probe) return;
  // During its transition it still has the old colours.
  for (const transition of probe.getAnimations()) transition.finish();
  const style = getComputedStyle(probe);
  const colours = Object.entries(PROBED).map(([name, property]) => [name, style.getPropertyValue(property)]);
  const frame = probe.parentElement as HTMLElement;
  for (const [name, colour] of colours.filter(([, value]) => value.startsWith('oklab'))) {
    const texts = colour.match(/-?[\d.]+(e-?\d+)?|none/g) ?? [];
    const values = CHANNELS.map((_, index) => Number(texts[index] ?? 1) || 0);
    if (name === 'foliage')
      frame.dataset.foliage = toneOf(values, Number(frame.style.getPropertyValue('--_back-l')));
    else
      CHANNELS.forEach((channel, index) =>
        frame.style.setProperty(`--_${name}-${channel}`, String(values[index])),
      );
  }
}

/** The element's frame must have a child of the class `probe`. */
export function followColours(host: ReactiveElement, connection: Observable<boolean>): void {
  during(connection, () =>
    merge(
      // Observers are called in the order of their making. Before a board's, this one shares its restyling.
      sizes(host),
      fromEvent(host.renderRoot, 'transitionend').pipe(filter(({ target }) => target === probeOf(host))),
    ),
  ).subscribe(() => readColours(host));
}
