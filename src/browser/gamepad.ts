import {
  animationFrames,
  defer,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  mergeMap,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import { directionsOf } from './pad-axes.js';

/** In the order of the standard layout. An arcade stick numbers its buttons from 0 too. */
// prettier-ignore
const BUTTONS = [
  'a', 'b', 'x', 'y', 'shoulder', 'shoulder', 'shoulder', 'shoulder', 'select', 'start', '', '',
  'up', 'down', 'left', 'right',
] as const;

export type PadButton = Exclude<(typeof BUTTONS)[number], ''>;

export interface PadPress {
  button: PadButton;
  down: boolean;
  /** On the clock that events are stamped with. */
  time: number;
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame can be forbidden to see gamepads.
    return [];
  }
}

function heldButtons(): Set<PadButton> {
  const held = new Set<PadButton>();
  for (const pad of connectedPads()) {
    pad.buttons.forEach(({ pressed }, index) => pressed && BUTTONS[index] && held.add(BUTTONS[index]));
    for (const direction of directionsOf(pad)) held.add(direction);
  }
  return held;
}

/** Polls only while a pad is connected. A button that is already down at the start is not a press. */
export function padPresses(): Observable<PadPress> {
  let held = new Set<PadButton>();
  const changesTo = (next: Set<PadButton>, time: number): PadPress[] => {
    const previous = held;
    held = next;
    return [...new Set([...previous, ...next])]
      .filter((button) => previous.has(button) !== next.has(button))
      .map((button) => ({ button, down: next.has(button), time }));
  };

  return defer(() => {
    held = heldButtons();
    return merge(fromEvent(window, 'gamepadconnected'), fromEvent(window, 'gamepaddisconnected'));
  }).pipe(
    startWith(null),
    map(() => connectedPads().length > 0),
    distinctUntilChanged(),
    switchMap((connected) => (connected ? animationFrames() : [null])),
    mergeMap((frame) => changesTo(heldButtons(), frame?.timestamp ?? 0)),
  );
}
