// What a gamepad's buttons do: they play the game, or move between its buttons.
import type { PadButton, PadPress } from '../../browser/gamepad.js';
import type { Press } from '../../browser/key-repeat.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Post } from '../state/messages.js';
import { screenOf, waitsForPress, type ElementState } from '../state/state.js';

export type PadActions = Partial<Record<PadButton, string>>;

export interface PadPorts<G extends GameTypes> {
  actions: PadActions;
  post: Post<G>;
  press: (press: Press) => void;
  /** `pressFocused` says whether there was a button to press. */
  focus: { move(step: number): void; pressFocused(): boolean };
}

const FOCUS_STEPS: Partial<Record<PadButton, number>> = { up: -1, left: -1, down: 1, right: 1 };

export function usePad<G extends GameTypes>(
  { actions, post, press, focus }: PadPorts<G>,
  state: ElementState<G>,
  { button, down }: PadPress,
): void {
  const id = `pad-${button}`;
  const screen = screenOf(state);
  const step = FOCUS_STEPS[button];
  if (!down) press({ id });
  else if (button === 'start' && !state.dialog) post({ kind: 'toggle', mayStart: true });
  else if (screen === 'playing' || screen === 'countdown' || waitsForPress(state))
    press({ id, action: actions[button] });
  else if (step) focus.move(step);
  else if (button === 'b') post({ kind: 'dialog' });
  else if (button === 'a' && !focus.pressFocused() && !state.dialog) post({ kind: 'toggle', mayStart: true });
}
