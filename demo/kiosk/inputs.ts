// Keys and the arcade stick as one stream, for the kiosk's own screens.
import { filter, fromEvent, map, merge, share, type Observable } from 'rxjs';
import { padPresses } from '../../src/browser/gamepad.js';

export interface Input {
  /** `up`, `down`, `left`, `right`, `ok`, `back`, a typed character, or `other`. */
  name: string;
  event?: KeyboardEvent;
}

const NAMES: Partial<Record<string, string>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'ok',
  ' ': 'ok',
  Escape: 'back',
  Backspace: 'back',
};
const PAD_NAMES: Partial<Record<string, string>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  a: 'ok',
  start: 'ok',
  b: 'back',
};

export function inputs(): Observable<Input> {
  return merge(
    fromEvent<KeyboardEvent>(window, 'keydown', { capture: true }).pipe(
      map((event) => ({
        name: NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : 'other'),
        event,
      })),
    ),
    padPresses().pipe(
      filter(({ down }) => down),
      map(({ button }) => ({ name: PAD_NAMES[button] ?? 'other' })),
    ),
  ).pipe(share());
}

/** Moves the focus to the nearest button in a direction, as a stick would. */
export function focusNearestButton(area: ParentNode, from: Element | null, direction: string): void {
  const buttons = [...area.querySelectorAll('button')];
  if (!from || !buttons.includes(from as HTMLButtonElement)) return buttons[0]?.focus();
  const centre = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const axis = direction === 'left' || direction === 'right' ? 0 : 1;
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const origin = centre(from);
  // A button in another row can be a little to one side, and still not be beside this one.
  const least = axis ? 4 : from.getBoundingClientRect().width / 2;
  const ahead = buttons
    .map((button) => {
      const at = centre(button);
      return {
        button,
        along: sign * (at[axis] - origin[axis]),
        aside: Math.abs(at[1 - axis] - origin[1 - axis]),
      };
    })
    .filter(({ along }) => along > least)
    .sort((a, b) => a.along + a.aside / 2 - (b.along + b.aside / 2));
  ahead[0]?.button.focus();
}

/** The way back to a game comes before a screen's main button. */
export function focusFirstChoice(area: ParentNode): void {
  const buttons = ['.continue', '.main', 'button'].map((selector) =>
    area.querySelector<HTMLElement>(selector),
  );
  buttons.find(Boolean)?.focus();
}
