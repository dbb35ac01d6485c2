// Brings games back: from storage, from another tab, or from the resumable ones.
import type { Recording } from '../../engine/replay/format.js';
import type { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes } from '../../engine/rules.js';
import type { LoadedGame } from '../../engine/session.js';
import { emit, type Draft } from './draft.js';
import type { Fate } from './events.js';
import type { SavedGame } from './messages.js';
import { identityFor, invite, isUnfinished, prepare, shelveGame, start, today } from './new-game.js';
import { load, replaceGame } from './session.js';
import { ownSession, screenOf, shows, staysWon, type ResumableGame, type Rival } from './state.js';

/** Another day's daily game comes back by itself if it was played this recently. */
const SAME_SITTING_MS = 3_600_000;

function reopened<G extends GameTypes>(saved: Timeline<G>): LoadedGame<G> {
  return {
    game: saved.end,
    phase: 'paused',
    recording: saved.reopen(),
    isAttended: saved.commands.length > 0,
  };
}

function restore<G extends GameTypes>(
  draft: Draft<G>,
  { identity, session }: ResumableGame<G>,
  fate: Fate,
): void {
  const { state } = draft;
  state.resumable = state.resumable.filter((other) => other.identity.id !== identity.id);
  replaceGame(draft, { ...identity, isAsked: true }, fate);
  load(draft, session);
  emit(draft, { type: 'restored' });
}

function restoresItself<G extends GameTypes>(
  draft: Draft<G>,
  { identity, session, isGivenUp }: ResumableGame<G>,
  date: number,
): boolean {
  const { config, hasGreeting } = draft.state;
  const status = isUnfinished(draft, session.game) ? 'playing' : session.game.status;
  const isCurrent = !identity.day || identity.day === today(draft);
  if (identity.isGuest || isGivenUp) return false;
  if (status === 'won') return isCurrent && !config.autostart && staysWon(identity, hasGreeting);
  return status === 'playing' && (isCurrent || Math.abs(draft.date - date) < SAME_SITTING_MS);
}

/** The latest of the games comes back, unless someone has asked for another meanwhile. The rest are offered. */
export function addSaves<G extends GameTypes>(draft: Draft<G>, found: SavedGame<G>[], ended: string[]): void {
  const { state } = draft;
  const known = [state.identity, ...state.resumable.map(({ identity }) => identity)].map(({ id }) => id);
  const news = found.filter(({ id }) => !known.includes(id));
  const games = news.map(({ id, saved, isGuest, isGivenUp, rival }): ResumableGame<G> => {
    return {
      identity: identityFor(draft, saved.end, { id, isAsked: true, isGuest, rival }),
      session: reopened(saved),
      isGivenUp,
    };
  });
  const offered = games.filter(
    ({ session }) => isUnfinished(draft, session.game) && session.recording?.count,
  );
  if (offered.length || ended.length)
    state.resumable = [...state.resumable.filter(({ identity }) => !ended.includes(identity.id)), ...offered];
  emit(draft, { type: 'saves-added' });

  const screen = screenOf(state);
  // After a reload, the link that brought the challenge is still in the address.
  if (screen === 'ready' && state.identity.isAsked && state.identity.rival)
    continueRace(draft, state.identity.rival);
  if (state.identity.isAsked || state.session.isAttended || screen === 'countdown' || screen === 'watching')
    return;
  const latest = games.find((game, index) => restoresItself(draft, game, news[index].date));
  if (latest) restore(draft, latest, 'dropped');
}

export function continueGame<G extends GameTypes>(draft: Draft<G>, id: string): void {
  const game = draft.state.resumable.find(({ identity }) => identity.id === id);
  if (game) restore(draft, game, shelveGame(draft, 'shelved'));
}

/** Goes back to an unfinished race against this rival, and says whether there is one. */
function continueRace<G extends GameTypes>(draft: Draft<G>, { timeline }: Rival): boolean {
  const race = draft.state.resumable.find(
    ({ identity, isGivenUp }) => !isGivenUp && identity.rival?.timeline.text === timeline.text,
  );
  if (race) continueGame(draft, race.identity.id);
  return race !== undefined;
}

export function takeChallenge<G extends GameTypes>(draft: Draft<G>, rival: Rival): void {
  const { state } = draft;
  const isShowing =
    state.identity.rival?.timeline.text === rival.timeline.text && screenOf(state) !== 'watching';
  if ((isShowing && state.session.game.status === 'playing') || continueRace(draft, rival)) return;
  invite(draft, rival.timeline.start, rival);
  // Without the Start button, nothing else would start it.
  if (state.config.autostart && !shows(state, 'play')) start(draft, 'element');
}

/** If a move has been made here meanwhile, the two games have parted, and each keeps its own. */
export function catchUp<G extends GameTypes>(draft: Draft<G>, from: Recording<G>, ahead?: Timeline<G>): void {
  const { state } = draft;
  const { recording, game } = ownSession(state);
  if (recording !== from || !isUnfinished(draft, game)) return;
  if (!ahead) prepare(draft, { fate: 'gone' });
  else if (state.suspendedGame) state.suspendedGame = reopened(ahead);
  else load(draft, reopened(ahead));
}
