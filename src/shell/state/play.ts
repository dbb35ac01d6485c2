// Starting, pausing and commanding the game that is showing.
import type { GameTypes } from '../../engine/rules.js';
import { statusOf } from '../../engine/session.js';
import { emit, needsPlayer, type Draft } from './draft.js';
import { eventOf, has, type PauseReason } from './events.js';
import type { CommandMessage } from './messages.js';
import { getReady, nextId, start, startNextRound } from './new-game.js';
import { showReplay } from './playback.js';
import { toSession } from './session.js';
import { screenOf, shows, type Cause } from './state.js';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 500;

function showCount<G extends GameTypes>(draft: Draft<G>, count: number, by: Cause): void {
  draft.state.countdown = { count, until: draft.time + COUNTDOWN_STEP_MS };
  emit(draft, { type: 'counted', count, by });
}

export function startCountdown<G extends GameTypes>(draft: Draft<G>): void {
  showCount(draft, COUNTDOWN_FROM, 'player');
}

export function passTime<G extends GameTypes>(draft: Draft<G>): void {
  const { countdown, session } = draft.state;
  if (!countdown) return toSession(draft, { kind: 'tick' });
  if (draft.time < countdown.until) return;
  if (countdown.count > 1) showCount(draft, countdown.count - 1, 'element');
  else if (session.phase === 'ready') start(draft, 'element');
  else toSession(draft, { kind: 'resume', by: 'element' });
}

export function isAskedPause(reason: PauseReason): boolean {
  return reason === 'asked' || reason === 'dialog';
}

export function pause<G extends GameTypes>(draft: Draft<G>, reason: PauseReason): void {
  const { state } = draft;
  state.countdown = undefined;
  if (state.deal?.start && isAskedPause(reason)) state.deal = { status: state.deal.status };
  const goesOnWaiting = state.isInline && state.waitsFor === 'press' && !isAskedPause(reason);
  if (state.waitsFor !== 'keys' && !goesOnWaiting) state.waitsFor = undefined;
  toSession(draft, { kind: 'pause', reason });
}

export function pressStart<G extends GameTypes>(draft: Draft<G>): void {
  const { definition, state } = draft;
  // Paused, it is saved with its score even if the countdown is cut short.
  if (startNextRound(draft, 'player', 'paused')) return startCountdown(draft);
  const wasPlaying = screenOf(state) === 'playing';
  getReady(draft, true);
  if (wasPlaying && eventOf(draft, 'replaced')?.fate === 'given-up') emit(draft, { type: 'restarted' });
  const isRace = state.identity.rival ?? definition.opensWithCountdown?.(state.session.game);
  if (!state.request.replay && !state.isInline && definition.isRealTime && isRace) startCountdown(draft);
  else start(draft, 'player');
}

/** Pauses or resumes, as the built-in button and key do. */
export function toggle<G extends GameTypes>(draft: Draft<G>, mayStart: boolean): void {
  const { session, countdown } = draft.state;
  const { playback, game, speed } = session;
  const status = statusOf(session);
  if (status === 'playing' || countdown) {
    pause(draft, 'asked');
  } else if (playback && game.elapsed >= playback.timeline.end.elapsed) {
    if (mayStart) showReplay(draft, playback.timeline, 'viewer', speed);
  } else if (status === 'paused') {
    if (needsPlayer(draft) && !(draft.state.isInline && draft.definition.isStill?.(game)))
      startCountdown(draft);
    else toSession(draft, { kind: 'resume', by: playback ? 'viewer' : 'player' });
  } else if (mayStart && shows(draft.state, 'play')) {
    pressStart(draft);
  }
}

export function runCommand<G extends GameTypes>(draft: Draft<G>, message: CommandMessage<G>): void {
  const { state } = draft;
  const { command, source, isRepeat = false, isFromHostControl = false } = message;
  if (state.waitsFor === 'keys') state.waitsFor = undefined;
  if (state.waitsFor === 'press' && isFromHostControl) toSession(draft, { kind: 'resume', by: 'host' });
  if (source === 'player') {
    const isInPlay = screenOf(state) === 'playing';
    emit(draft, { type: 'input', command, isInPlay, isRepeat, isFromHostControl });
    if (isInPlay) state.isNewcomer = false;
  }
  toSession(draft, message);
  // The lost game has its record, so what goes on from it is stored as another.
  if (has(draft, 'reopened')) state.identity = { ...state.identity, id: nextId(draft) };
}
