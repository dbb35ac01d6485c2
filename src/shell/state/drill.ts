// A player's progress at an exercise: how many deals in a row they have won without help.
import type { DrillProgress } from '../../browser/storage/profile.js';
import type { GameTypes } from '../../engine/rules.js';
import { emit, type Draft } from './draft.js';
import { eventOf } from './events.js';
import { isOwnAttempt, type Drill } from './state.js';

/** Keeps the progress while the exercise stays the same. */
export function setDrill<G extends GameTypes>({ definition, state }: Draft<G>): void {
  const { attributes = {}, drill, identity, session, suspendedGame } = state;
  if (identity.isGuest || state.configProblem) return;
  const wanted = definition.drillOf?.((suspendedGame ?? session).game, attributes);
  const isSame = wanted?.id === drill?.id;
  if (!isSame || wanted?.needed !== drill?.needed)
    state.drill = wanted && { ...wanted, progress: drill && isSame ? drill.progress : { count: 0, best: 0 } };
}

function progressAfter<G extends GameTypes>(draft: Draft<G>, { needed, progress }: Drill): DrillProgress {
  const { identity, session } = draft.state;
  const { count, best, helpedGame } = progress;
  const move = eventOf(draft, 'moved');
  // A mark is help from an earlier game. If it counted, one hint would bar a fixed position for good.
  const isHelp =
    move && move.by !== 'mark' && (move.command.assisted ?? draft.definition.rules.reopens?.(move.command));
  const isHelped = isHelp === true || helpedGame === identity.id;
  const end = eventOf(draft, 'ended');
  if (end && session.game.status === 'won' && !isHelped)
    return { count: count + 1, best: Math.max(best, count + 1) };
  // Where one win is enough, only the robot's is not the player's.
  if (end && session.game.status === 'won' && needed === 1 && !session.isRobotOn)
    return { count: 0, best: best || 1 };
  if (isHelp && helpedGame !== identity.id) return { count: 0, best, helpedGame: identity.id };
  const isBroken = end ?? eventOf(draft, 'replaced')?.fate === 'given-up';
  return isBroken && count ? { ...progress, count: 0 } : progress;
}

export function trackDrill<G extends GameTypes>(draft: Draft<G>): void {
  const { state } = draft;
  if (!state.drill || !isOwnAttempt(state)) return;
  const progress = progressAfter(draft, state.drill);
  if (progress === state.drill.progress) return;
  state.drill = { ...state.drill, progress };
  emit(draft, { type: 'drill-changed' });
}
