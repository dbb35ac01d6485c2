// Decides which game an element has: a new one, a saved one, a friend's, or a replay.
import { calendarDate } from '../../../browser/clock.js';
import { attempt, GameError } from '../../../engine/errors.js';
import { Random } from '../../../engine/random.js';
import { Recording } from '../../../engine/replay/format.js';
import type { Timeline } from '../../../engine/replay/timeline.js';
import type { GameTypes } from '../../../engine/rules.js';
import { playTimeAt, statusOf } from '../../../engine/session.js';
import { stageOf } from './life.js';
import { isDaily } from './order.js';
import { readLiteral } from './setup.js';
import { load, tell, type Turn } from './turn.js';

function roll<G extends GameTypes>({ life }: Turn<G>): string {
  const random = new Random(life.dice);
  const name = random.below(2 ** 32).toString(36);
  life.dice = random.position;
  return name;
}

function createGame<G extends GameTypes>(turn: Turn<G>): G['state'] | GameError {
  const { game, life, date } = turn;
  const { options } = life.order;
  const seed = isDaily(life.order) ? calendarDate(new Date(date)) : readLiteral(options.seed) || roll(turn);
  return attempt(() =>
    game.rules.create({ ...game.chosenOptions(life.settings, options), ...options, seed }),
  );
}

/** Goes to the ready screen, with the host's game unless another is given. */
export function prepare<G extends GameTypes>(turn: Turn<G>, given?: G['state']): void {
  const { life, date } = turn;
  const state = life.order.problem ?? given ?? life.order.replay?.start ?? createGame(turn);
  if (state instanceof GameError) {
    life.order = { ...life.order, problem: state };
    return tell(turn, { kind: 'pause' });
  }
  life.aside = undefined;
  life.ticket = { id: date.toString(36).padStart(9, '0') + roll(turn), isAsked: false };
  load(turn, { state, phase: 'ready', isRobotOn: life.setup.autoplay });
}

/** Goes to the ready screen, unless that already describes the game to start. */
export function getReady<G extends GameTypes>(turn: Turn<G>): void {
  const { session, order } = turn.life;
  const { seed } = session.state.options;
  // A page left open past midnight has prepared yesterday's game. A friend's puzzle has no seed.
  const isOutdated = isDaily(order) && seed && seed !== calendarDate(new Date(turn.date));
  if (session.phase !== 'ready' || isOutdated) prepare(turn);
}

/** Unless `isAsked`, nobody pressed anything, so a real-time game waits for its player. */
export function start<G extends GameTypes>(turn: Turn<G>, isAsked: boolean): void {
  const { game, life } = turn;
  getReady(turn);
  if (life.order.problem) return;
  if (life.order.replay?.start === life.session.state) return showReplay(turn, life.order.replay);
  const { state } = life.session;
  const recording = Recording.of(game.rules, state);
  load(turn, { state, phase: 'running', recording, isRobotOn: life.setup.autoplay }, true);
  life.ticket = { ...life.ticket, isAsked };
  if (!isAsked && game.isRealTime) life.waitsFor = 'keys';
}

/** Brings a saved game back, paused, unless someone has begun another meanwhile. */
export function restore<G extends GameTypes>(turn: Turn<G>, id: string, saved: Timeline<G>): void {
  const { life } = turn;
  const stage = stageOf(life);
  if (life.ticket.isAsked || life.session.isAttended || stage === 'countdown' || stage === 'watching') return;
  load(turn, { state: saved.end, phase: 'paused', recording: saved.reopen(), isAttended: true });
  life.ticket = { id, isAsked: true };
}

export function showReplay<G extends GameTypes>(
  turn: Turn<G>,
  timeline: Timeline<G>,
  speed: number = 1,
): void {
  const { state, next } = timeline.seek(0);
  load(turn, { state, phase: 'running', speed, playback: { timeline, next } }, true);
}

export function seek<G extends GameTypes>(turn: Turn<G>, to?: number, speed?: number): void {
  const { session } = turn.life;
  if (!session.playback) return;
  const { timeline } = session.playback;
  const { state, next } = timeline.seek(Math.min(timeline.end.elapsed, to ?? playTimeAt(session, turn.time)));
  const phase = statusOf(session) === 'playing' ? 'running' : 'paused';
  load(turn, { state, phase, speed: speed ?? session.speed, playback: { timeline, next } });
}

/** Shows a record, while the player's own game waits. */
export function watch<G extends GameTypes>(turn: Turn<G>, timeline: Timeline<G>): void {
  const { life } = turn;
  const { session } = life;
  life.aside ??= session.phase === 'running' ? { ...session, phase: 'paused' } : session;
  showReplay(turn, timeline);
}

export function stopWatching<G extends GameTypes>(turn: Turn<G>): void {
  const { life } = turn;
  if (life.aside) load(turn, life.aside);
  life.aside = undefined;
}
