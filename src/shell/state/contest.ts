// Keeps the game that the player would enter in the host's contest.
import { chooseEntry, type ContestEntry } from '../../browser/storage/contest-entry.js';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import { emit, type Draft } from './draft.js';
import { has } from './events.js';
import { today } from './new-game.js';
import { isDaily } from './game-request.js';
import { isOwnAttempt } from './state.js';

export function setEntry<G extends GameTypes>(draft: Draft<G>, entry: ContestEntry | undefined): void {
  if (entry !== draft.state.entry) emit(draft, { type: 'entry-changed' });
  draft.state.entry = entry;
}

export function markSent<G extends GameTypes>(
  draft: Draft<G>,
  replay: string | undefined,
  isSent: boolean,
): void {
  const { entry } = draft.state;
  if (entry && entry.replay === replay) setEntry(draft, { ...entry, isSent });
}

/** What was finished here while storage was being read is the later game. */
export function addStoredEntry<G extends GameTypes>(draft: Draft<G>, stored: ContestEntry): void {
  const { state } = draft;
  if (isDaily(state.request) && stored.day !== today(draft)) return;
  state.entry = state.entry ? chooseEntry(stored, state.entry) : stored;
}

export function trackEntry<G extends GameTypes>(draft: Draft<G>): void {
  const { definition, initial, state } = draft;
  const { game } = state.session;
  const isNews = has(draft, 'ended') || (!state.entry && (has(draft, 'restored') || !initial.contest));
  if (!state.contest || !isNews || !isOwnAttempt(state)) return;
  const [rank, replay] = [definition.rankOf?.(game) ?? null, replayOf(state.session)];
  if (rank === null || !replay) return;
  const day = isDaily(state.request) ? state.identity.day : undefined;
  setEntry(draft, chooseEntry(state.entry, { replay, rank, assisted: game.assisted, day }));
}
