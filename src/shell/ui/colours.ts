// Older browsers can't derive one colour from another, so the three main colours are handed to CSS as numbers.
import type { ReactiveElement } from 'lit';
import { filter, from, fromEvent, merge, switchMap, type Observable } from 'rxjs';
import { sizes } from '../../browser/presence.js';
import { during } from '../connection.js';

/** The properties of `.probe` that hold each colour. It has a transition on them, which is how a change is heard of. */
const PROBED = { back: 'background-color', text: 'color', accent: 'border-top-color' };
const CHANNELS = ['l', 'a', 'b', 'alpha'];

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
  for (const [name, colour] of colours.filter(([, value]) => value.startsWith('oklab'))) {
    const values = colour.match(/-?[\d.]+(e-?\d+)?|none/g) ?? [];
    CHANNELS.forEach((channel, index) =>
      probe.parentElement?.style.setProperty(
        `--_${name}-${channel}`,
        String(Number(values[index] ?? 1) || 0),
      ),
    );
  }
}

/** The element's frame must have a child of the class `probe`. */
export function followColours(host: ReactiveElement, connection: Observable<boolean>): void {
  during(connection, () =>
    from(host.updateComplete).pipe(
      switchMap(() =>
        merge(
          sizes(host),
          fromEvent(host.renderRoot, 'transitionend').pipe(filter(({ target }) => target === probeOf(host))),
        ),
      ),
    ),
  ).subscribe(() => readColours(host));
}
