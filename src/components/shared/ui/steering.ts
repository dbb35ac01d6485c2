import type { GameTypes } from '../../../engine/rules.js';
import { stageOf, type Update } from '../play/life.js';
import type { Focus } from './focus.js';

/** Moves the focus into a dialog and back, and to the board when a built-in control starts or resumes a game. */
export function steerFocus<G extends GameTypes>(
  focus: Pick<Focus, 'take' | 'enterDialog' | 'leaveDialog'>,
  { message, before, life, begins }: Update<G>,
): void {
  if (life.dialog && life.dialog !== before.dialog) return before.dialog ? focus.take() : focus.enterDialog();
  if (before.dialog && !life.dialog) focus.leaveDialog();
  if (message.kind !== 'press-start' && message.kind !== 'toggle') return;
  const stage = stageOf(life);
  const getsGoing = (stage === 'playing' || stage === 'countdown') && stage !== stageOf(before);
  if (getsGoing || (begins && !before.session.playback)) focus.take();
}
