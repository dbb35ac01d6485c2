// Drives the session of the game that is showing, and says what came of it.
import type { GameTypes } from '../../engine/rules.js';
import {
  isTicking,
  openSession,
  reduceSession,
  statusOf,
  type Command,
  type LoadedGame,
  type Session,
  type SessionStep,
} from '../../engine/session.js';
import { emit, needsPlayer, retract, type Draft } from './draft.js';
import { has, type Fate, type PauseReason } from './events.js';
import { ownGameOf, type Cause, type GameIdentity } from './state.js';

type SessionAction<G extends GameTypes> =
  | Command<G>
  | { kind: 'tick' }
  | { kind: 'hold'; held: boolean }
  | { kind: 'pause'; reason: PauseReason }
  | { kind: 'resume'; by: Cause }
  | { kind: 'robot'; on: boolean; by: Cause };

function reportPlay<G extends GameTypes>(
  draft: Draft<G>,
  action: SessionAction<G>,
  before: Session<G>,
  { session, events, applied }: SessionStep<G>,
): void {
  if (applied)
    emit(draft, {
      type: 'moved',
      command: applied,
      by: action.kind === 'command' ? action.source : 'replay',
    });
  if (events.length) {
    const facts = draft.definition.factsOf?.(before.game, { state: session.game, events }) ?? {};
    emit(draft, { type: 'stepped', events, facts, wasTicking: isTicking(before) });
  }
  if (session.playback !== before.playback) emit(draft, { type: 'replay-advanced' });
  if (action.kind === 'robot' && session.isRobotOn !== before.isRobotOn)
    emit(draft, { type: 'robot-switched', on: action.on, by: action.by });
}

function reportStatus<G extends GameTypes>(
  draft: Draft<G>,
  action: SessionAction<G>,
  before: Session<G>,
  session: Session<G>,
): void {
  const [was, status] = [statusOf(before), statusOf(session)];
  if (status === was) return;
  if (was === 'lost') emit(draft, { type: 'reopened' });
  if (status === 'won' || status === 'lost') {
    const isGivenUp = action.kind === 'command' && draft.definition.rules.givesUp(action.command);
    emit(draft, { type: 'ended', isOwn: !session.playback, isGivenUp });
  } else if (status === 'paused') {
    const unasked = was === 'lost' ? 'reopened' : session.playback ? 'replay-end' : 'stall';
    emit(draft, { type: 'paused', reason: action.kind === 'pause' ? action.reason : unasked });
  } else if (action.kind === 'resume') {
    emit(draft, { type: 'resumed', by: action.by });
  }
}

export function toSession<G extends GameTypes>(draft: Draft<G>, action: SessionAction<G>): void {
  const { definition, state, time } = draft;
  const before = state.session;
  const message = action.kind === 'robot' ? { ...action, byPerson: action.by === 'player' } : action;
  const step = reduceSession(definition.rules, before, { message, time }, needsPlayer(draft));
  state.session = step.session;
  reportPlay(draft, action, before, step);
  reportStatus(draft, action, before, step.session);
}

/** Shows another game, or another moment of a replay. With `startedBy`, that game begins. */
export function load<G extends GameTypes>(draft: Draft<G>, loaded: LoadedGame<G>, startedBy?: Cause): void {
  const { state, time } = draft;
  state.session = openSession(loaded, time, state.session.held);
  state.countdown = state.waitsFor = undefined;
  // A game that waits for its deal still does after a look at a replay.
  if (!state.suspendedGame) state.deal = undefined;
  // Outputs read these against the new state, whose game they are not about.
  retract(draft, 'loaded', 'moved', 'stepped', 'replay-advanced', 'started', 'paused', 'ended');
  emit(draft, { type: 'loaded' });
  if (startedBy) emit(draft, { type: 'started', by: startedBy });
  if (statusOf(loaded) === 'paused') emit(draft, { type: 'paused', reason: 'loaded' });
  if (startedBy && loaded.game.status !== 'playing')
    emit(draft, { type: 'ended', isOwn: !loaded.playback, isGivenUp: false });
}

/** Makes another game the player's own. `fate` is what becomes of the one that was. */
export function replaceGame<G extends GameTypes>(draft: Draft<G>, identity: GameIdentity, fate: Fate): void {
  // One message can make several games in a row, and the outputs have seen only the one that it found.
  if (!has(draft, 'replaced')) emit(draft, { type: 'replaced', previous: ownGameOf(draft.initial), fate });
  draft.state.identity = identity;
  draft.state.suspendedGame = undefined;
}
