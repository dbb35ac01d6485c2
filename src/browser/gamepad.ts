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
import { connectedPads } from './connected-pads.js';
import { directionsOf } from './pad-axes.js';

/** In the order of the standard layout. An arcade stick numbers its buttons from 0 too. */
// prettier-ignore
const BUTTONS = [
  'a', 'b', 'x', 'y', 'shoulder', 'shoulder', 'shoulder', 'shoulder', 'select', 'start', '', '',
  'up', 'down', 'left', 'right',
] as const;

export type PadButton = Exclude<(typeof BUTTONS)[number], ''>;

export interface PadPress {
  /** The pad's index. */
  pad: number;
  button: PadButton;
  /** Another pad reported the same at the same moment. It may be one device that shows as two. */
  isTwin: boolean;
  down: boolean;
  /** On the clock that events are stamped with. */
  time: number;
}

/** What is held on each pad, by its index. They are kept apart, so that a latched button hides no other pad's. */
type HeldButtons = Map<number, Set<PadButton>>;

function heldOn(pad: Gamepad): Set<PadButton> {
  const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
  return new Set([...buttons, ...directionsOf(pad)]);
}

function heldButtons(): HeldButtons {
  return new Map(connectedPads().map((pad) => [pad.index, heldOn(pad)]));
}

/** The buttons that each pad holds in `these` and not in `those`. */
function onlyIn(these: HeldButtons, those: HeldButtons, down: boolean, time: number): PadPress[] {
  return [...these]
    .flatMap(([pad, held]) =>
      [...held].filter((button) => !those.get(pad)?.has(button)).map((button) => ({ pad, button })),
    )
    .map((change, index, all) => ({
      ...change,
      down,
      time,
      isTwin: all.findIndex(({ button }) => button === change.button) < index,
    }));
}

/** Polls only while a pad is connected. A button that is already down at the start is not a press. */
export function padPresses(withTwins: boolean = false): Observable<PadPress> {
  let held: HeldButtons = new Map();
  const changesTo = (next: HeldButtons, time: number): PadPress[] => {
    const previous = held;
    held = next;
    return [...onlyIn(previous, next, false, time), ...onlyIn(next, previous, true, time)].filter(
      ({ isTwin }) => withTwins || !isTwin,
    );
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
