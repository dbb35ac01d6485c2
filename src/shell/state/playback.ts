// Showing a replay: the host's, or a record while the player's own game is suspended.
import type { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes } from '../../engine/rules.js';
import { playTimeAt, statusOf } from '../../engine/session.js';
import type { Draft } from './draft.js';
import { load } from './session.js';
import type { Cause } from './state.js';

export function showReplay<G extends GameTypes>(
  draft: Draft<G>,
  timeline: Timeline<G>,
  by: Cause,
  speed: number = 1,
): void {
  const { state: game, next } = timeline.seek(0);
  load(draft, { game, phase: 'running', speed, playback: { timeline, next } }, by);
}

export function seek<G extends GameTypes>(draft: Draft<G>, to?: number, speed?: number): void {
  const { session } = draft.state;
  if (!session.playback) return;
  const { timeline } = session.playback;
  const time = Math.min(timeline.end.elapsed, to ?? playTimeAt(session, draft.time));
  const { state: game, next } = timeline.seek(time);
  const phase = statusOf(session) === 'playing' ? 'running' : 'paused';
  load(draft, { game, phase, speed: speed ?? session.speed, playback: { timeline, next } });
}

export function watch<G extends GameTypes>(draft: Draft<G>, timeline: Timeline<G>): void {
  const { state } = draft;
  const { session } = state;
  state.suspendedGame ??= session.phase === 'running' ? { ...session, phase: 'paused' } : session;
  showReplay(draft, timeline, 'viewer');
}

export function stopWatching<G extends GameTypes>(draft: Draft<G>): void {
  const { state } = draft;
  if (state.suspendedGame) load(draft, state.suspendedGame);
  state.suspendedGame = undefined;
}
