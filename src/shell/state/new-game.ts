// Makes new games: the host's, a friend's, or one that goes on from a replay.
import { calendarDate } from '../../browser/clock.js';
import { newId } from '../../browser/storage/new-id.js';
import { attempt, GameError } from '../../engine/errors.js';
import { Random } from '../../engine/random.js';
import { Recording } from '../../engine/replay/format.js';
import type { GameTypes } from '../../engine/rules.js';
import { readLiteral } from '../../engine/typed-text.js';
import type { Draft } from './draft.js';
import type { Fate } from './events.js';
import { isDaily } from './game-request.js';
import { showReplay } from './playback.js';
import { load, replaceGame, toSession } from './session.js';
import { NO_SETTINGS } from './settings.js';
import { ownSession, type Cause, type GameIdentity, type Rival } from './state.js';

function nextRandom<G extends GameTypes>({ state }: Draft<G>): number {
  const random = new Random(state.rngState);
  const number = random.below(2 ** 32);
  state.rngState = random.position;
  return number;
}

export function nextId<G extends GameTypes>(draft: Draft<G>): string {
  return newId(draft.date, nextRandom(draft));
}

export function today<G extends GameTypes>({ state, date }: Draft<G>): string {
  return calendarDate(date, state.config.timeZone);
}

/** A game whose seed is today's date is the daily game too, which is how a friend who follows a link gets the day. */
export function identityFor<G extends GameTypes>(
  draft: Draft<G>,
  game: G['state'],
  given: Omit<GameIdentity, 'day' | 'fingerprint'>,
): GameIdentity {
  const { definition, state } = draft;
  // What follows a ~ only tells one deal of a seed from another.
  const [seed] = game.options.seed.split('~');
  const { options, replay, rival: hosts } = state.request;
  const rival = given.rival ?? (hosts && !given.isGuest ? { timeline: hosts } : undefined);
  const isGuest =
    given.isGuest || (!replay && !rival && definition.isUnmarkedGuest?.(game, options) === true);
  const isDay = (isDaily(state.request) && !isGuest && seed) || seed === today(draft);
  const canRecur = definition.isFixed(options) || isGuest || rival;
  const fingerprint = canRecur ? definition.fingerprintOf?.(game) : undefined;
  return { ...given, isGuest, day: isDay ? seed : undefined, fingerprint, rival };
}

/** In a contest everyone gets the defaults, whatever they once chose and whatever their screen. */
export function chosenOptions<G extends GameTypes>({ definition, state }: Draft<G>): G['options'] {
  const { contest, settings, request, box } = state;
  return definition.chosenOptions(
    contest ? NO_SETTINGS : settings,
    request.options,
    !contest && box.isNarrow,
  );
}

function createRequested<G extends GameTypes>(draft: Draft<G>): G['state'] | GameError {
  const { definition, state } = draft;
  const { options } = state.request;
  const seed = isDaily(state.request)
    ? today(draft)
    : readLiteral(options.seed) || nextRandom(draft).toString(36);
  return attempt(() => definition.rules.create({ ...chosenOptions(draft), ...options, seed }));
}

/** Whether it is still being played, or is a round that another follows. */
export function isUnfinished<G extends GameTypes>({ definition }: Draft<G>, game: G['state']): boolean {
  return game.status === 'playing' || definition.nextRound?.(game) !== undefined;
}

/** Keeps an unfinished game resumable. Of those that were given up only the last is kept, in case that was a slip. */
export function shelveGame<G extends GameTypes>(draft: Draft<G>, fate: 'shelved' | 'given-up'): Fate {
  const { state } = draft;
  const { identity } = state;
  const session = ownSession(state);
  if (!session.isAttended || !session.recording?.count || !isUnfinished(draft, session.game))
    return 'dropped';
  const isGivenUp = fate === 'given-up';
  const others = state.resumable.filter((other) => !isGivenUp || !other.isGivenUp);
  state.resumable = [
    { identity, session: { ...session, phase: 'paused', isRobotOn: false }, isGivenUp },
    ...others,
  ];
  return fate;
}

/** Goes to the ready screen, with the host's game unless a `guest` is given. `fate` is that of the game before. */
export function prepare<G extends GameTypes>(
  draft: Draft<G>,
  {
    fate,
    isAsked = false,
    guest,
    rival,
  }: { fate: Fate; isAsked?: boolean; guest?: G['state']; rival?: Rival },
): void {
  const { state } = draft;
  const recorded = guest ?? (state.request.replay ?? state.request.rival)?.start;
  const game = state.request.problem ?? recorded ?? createRequested(draft);
  if (game instanceof GameError) {
    state.request = { ...state.request, problem: game };
    return toSession(draft, { kind: 'pause', reason: 'problem' });
  }
  const identity = identityFor(draft, game, {
    id: nextId(draft),
    isAsked,
    isGuest: guest !== undefined,
    rival,
  });
  replaceGame(draft, identity, fate);
  load(draft, { game, phase: 'ready', isRobotOn: state.config.autoplay });
  if (!recorded && draft.definition.needsDeal?.(game)) state.deal = { status: 'searching' };
}

/** `game` is a deal that can be solved, in place of `from`. Without it, none was found. */
export function takeDeal<G extends GameTypes>(draft: Draft<G>, from: G['state'], game?: G['state']): void {
  const { state } = draft;
  const waiting = state.deal?.start;
  if (!state.deal || state.session.playback || state.session.game !== from) return;
  state.deal = { status: 'failed' };
  if (!game) return;
  state.identity = identityFor(draft, game, state.identity);
  load(draft, { game, phase: 'ready', isRobotOn: state.config.autoplay });
  if (waiting) start(draft, waiting.by, waiting.isAsked);
}

export function reset<G extends GameTypes>(draft: Draft<G>): void {
  prepare(draft, { fate: shelveGame(draft, 'given-up'), isAsked: true });
}

/** A friend's game that is the same as the host's is no guest. */
export function invite<G extends GameTypes>(
  draft: Draft<G>,
  game: G['state'],
  rival?: Rival,
  fate: 'shelved' | 'given-up' = 'shelved',
): void {
  const { definition, state } = draft;
  const nameOf = (some: G['state']): string =>
    definition.fingerprintOf?.(some) ?? JSON.stringify(some.options);
  const hosts = definition.isFixed(state.request.options) ? createRequested(draft) : undefined;
  const isHosts = hosts && !(hosts instanceof GameError) && nameOf(hosts) === nameOf(game);
  prepare(draft, { fate: shelveGame(draft, fate), isAsked: true, guest: isHosts ? undefined : game, rival });
}

/** Makes the replay that is showing a game of the player's own, marked as helped. Says whether it could. */
export function playFromHere<G extends GameTypes>(draft: Draft<G>): boolean {
  const { definition, state } = draft;
  toSession(draft, { kind: 'pause', reason: 'asked' });
  const { playback, game: shown } = state.session;
  if (!playback || shown.status !== 'playing') return false;
  const mark = { type: 'tick', at: shown.elapsed, assisted: true } as const;
  const recording = playback.timeline.reopen(playback.next).plus(mark);
  const game = definition.rules.step(shown, mark).state;
  const fate = shelveGame(draft, 'shelved');
  replaceGame(draft, { id: nextId(draft), isAsked: true, isGuest: true }, fate);
  load(draft, { game, phase: 'paused', recording, isAttended: true }, 'player');
  return true;
}

/** A page left open past midnight has prepared yesterday's game. */
export function refreshDaily<G extends GameTypes>(draft: Draft<G>): void {
  const { session, identity, request } = draft.state;
  const isOutdated =
    isDaily(request) && !identity.isGuest && !identity.rival && identity.day && identity.day !== today(draft);
  if (session.phase === 'ready' && isOutdated) prepare(draft, { fate: 'dropped', isAsked: identity.isAsked });
}

/** Goes to the ready screen, unless that already describes the game to start. With `keepsRival`, a race is run again. */
export function getReady<G extends GameTypes>(draft: Draft<G>, keepsRival: boolean = false): void {
  const { session, deal, identity, request } = draft.state;
  const { rival } = identity;
  if (session.phase === 'ready' && deal?.status !== 'failed') refreshDaily(draft);
  else if (keepsRival && rival && rival.timeline !== request.rival)
    invite(draft, rival.timeline.start, rival, 'given-up');
  else reset(draft);
}

/** Begins the round that follows a finished one, and says whether there was one. */
export function startNextRound<G extends GameTypes>(
  draft: Draft<G>,
  by: Cause,
  phase: 'running' | 'paused',
): boolean {
  const { definition, state } = draft;
  const { game: last, playback, isAttended, isRobotOn } = ownSession(state);
  const next = !playback && definition.nextRound?.(last);
  if (!next) return false;
  // Help in one round is help in them all.
  const mark = { type: 'tick', at: 0, assisted: last.assisted } as const;
  const recording = Recording.of(definition.rules, next).plus(mark);
  replaceGame(draft, { ...state.identity, id: nextId(draft), isAsked: true }, 'dropped');
  load(draft, { game: definition.rules.step(next, mark).state, phase, recording, isAttended, isRobotOn }, by);
  return true;
}

export function start<G extends GameTypes>(draft: Draft<G>, by: Cause, isAsked: boolean = true): void {
  const { definition, state } = draft;
  if (startNextRound(draft, by, 'running')) return;
  getReady(draft);
  if (state.request.problem) return;
  if (state.request.replay?.start === state.session.game) return showReplay(draft, state.request.replay, by);
  if (state.deal) return void (state.deal = { ...state.deal, start: { by, isAsked } });
  const { game } = state.session;
  const recording = Recording.of(definition.rules, game);
  load(draft, { game, phase: 'running', recording, isRobotOn: state.config.autoplay }, by);
  state.identity = { ...state.identity, isAsked };
  // Nobody pressed anything, so there may be no player yet.
  if (!isAsked && definition.isRealTime) state.waitsFor = 'keys';
}
