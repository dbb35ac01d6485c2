// The host's greeting for winners stays within reach of a player who has won it.
import type { GameTypes } from '../../engine/rules.js';
import { emit, type Draft } from './draft.js';
import { has } from './events.js';
import { isOwnAttempt, isPassed } from './state.js';

export function awardPrize<G extends GameTypes>(draft: Draft<G>): void {
  const { state } = draft;
  const isWon = state.session.phase !== 'ready' && state.outcome === 'won';
  // A host may add its greeting only when it hears of the win.
  const isNews = has(draft, 'ended', 'restored') || !draft.initial.hasGreeting;
  if (!isNews || state.hasPrize || !state.hasGreeting || !isWon || !isOwnAttempt(state) || !isPassed(state))
    return;
  state.hasPrize = true;
  emit(draft, { type: 'prize-won' });
}
