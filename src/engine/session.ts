// One game with its clock, its recording and its robot switch, and the pure reducer that moves them on.
import { MOST_COMMANDS, type Recording } from './replay/format.js';
import type { Timeline } from './replay/timeline.js';
import type { GameTypes, Outcome, Rules, Stamped } from './rules.js';

/** A wake-up this late means that the device slept or the page froze. */
export const STALL_MS = 1500;
/** The robot's opening is kept this long, so that a person who takes over still gets a whole replay. */
const MOST_UNATTENDED_COMMANDS = 5000;

export type Status = Outcome | 'ready' | 'paused';

export interface Session<G extends GameTypes> {
  readonly game: G['state'];
  readonly phase: 'ready' | 'running' | 'paused';
  /** Stops the clock without pausing: commands still apply. For a game that nobody can see or steer yet. */
  readonly held: boolean;
  /** Play time is `playTime` at the wall time `time`, and runs at `speed` from there. */
  readonly anchor: { time: number; playTime: number };
  readonly speed: number;
  readonly isRobotOn: boolean;
  /** Whether a person has taken part in this game. */
  readonly isAttended: boolean;
  readonly recording?: Recording<G>;
  /** The replay that is showing, and the index of its next command. */
  readonly playback?: { timeline: Timeline<G>; next: number };
}

/** All of a session that belongs to its game, and so is replaced by a `load`. */
export type LoadedGame<G extends GameTypes> = Pick<Session<G>, 'game' | 'phase'> &
  Partial<Omit<Session<G>, 'held' | 'anchor'>>;

export interface Command<G extends GameTypes> {
  kind: 'command';
  command: G['command'];
  /** A `mark` only notes help that was given in an earlier game. An `opponent` is a robot that plays against the person. */
  source: 'player' | 'robot' | 'mark' | 'opponent';
  assisted?: boolean;
}

export type SessionMessage<G extends GameTypes> =
  | ({ kind: 'load' } & LoadedGame<G>)
  | { kind: 'pause' | 'resume' | 'tick' }
  | { kind: 'hold'; held: boolean }
  | { kind: 'robot'; on: boolean; byPerson?: boolean }
  | Command<G>;

export interface SessionStep<G extends GameTypes> {
  session: Session<G>;
  events: G['event'][];
  /** The command as the engine took it, if it changed anything. */
  applied?: Stamped<G>;
}

export function openSession<G extends GameTypes>(
  loaded: LoadedGame<G>,
  time: number = 0,
  held: boolean = false,
): Session<G> {
  const { game, phase, speed = 1, isRobotOn = false, isAttended = false, recording, playback } = loaded;
  const anchor = { time, playTime: game.elapsed };
  return { game, phase, held, anchor, speed, isRobotOn, isAttended, recording, playback };
}

export function statusOf<G extends GameTypes>({ phase, game }: LoadedGame<G>): Status {
  if (phase === 'ready') return phase;
  return phase === 'paused' && game.status === 'playing' ? phase : game.status;
}

export function isTicking<G extends GameTypes>(session: Session<G>): boolean {
  return statusOf(session) === 'playing' && !session.held;
}

/** The game so far as a replay, or null if no person has taken part in it. */
export function replayOf<G extends GameTypes>({
  playback,
  recording,
  isAttended,
  game,
}: LoadedGame<G>): string | null {
  if (playback) return playback.timeline.text;
  return isAttended && recording ? recording.text(game.elapsed) : null;
}

/** The clock of a replay never passes a command that is still to be played, or the end. */
function latestPlayTime<G extends GameTypes>({ playback }: Session<G>): number {
  return playback
    ? (playback.timeline.commands[playback.next]?.at ?? playback.timeline.end.elapsed)
    : Infinity;
}

export function playTimeAt<G extends GameTypes>(session: Session<G>, time: number): number {
  const { anchor, speed, game } = session;
  if (!isTicking(session)) return game.elapsed;
  const playTime = anchor.playTime + Math.floor((time - anchor.time) * speed);
  return Math.max(game.elapsed, Math.min(latestPlayTime(session), playTime));
}

/** Whether a tick at this wall time would play a replay's next command, or end it. */
export function isPlaybackDue<G extends GameTypes>(session: Session<G>, time: number): boolean {
  return isTicking(session) && playTimeAt(session, time) >= latestPlayTime(session);
}

/** The wall time at which the interval stream must next wake, or Infinity if it can sleep. */
export function wakeTime<G extends GameTypes>(rules: Rules<G>, session: Session<G>): number {
  if (!isTicking(session)) return Infinity;
  const { anchor, speed, game } = session;
  return anchor.time + (Math.min(latestPlayTime(session), rules.dueAt(game)) - anchor.playTime) / speed;
}

function anchored<G extends GameTypes>(session: Session<G>, time: number): Session<G> {
  return { ...session, anchor: { time, playTime: session.game.elapsed } };
}

function recorded<G extends GameTypes>(
  session: Session<G>,
  command: Stamped<G>,
  byPerson: boolean,
): Session<G> {
  const { recording } = session;
  const isAttended = session.isAttended || byPerson;
  const hasRoom = recording && recording.count < (isAttended ? MOST_COMMANDS : MOST_UNATTENDED_COMMANDS);
  return { ...session, isAttended, recording: hasRoom ? recording.plus(command) : undefined };
}

function accepts<G extends GameTypes>(
  rules: Rules<G>,
  session: Session<G>,
  { command, source }: Command<G>,
): boolean {
  const status = statusOf(session);
  if (session.playback || (source === 'robot' && !session.isRobotOn)) return false;
  return (
    status === 'playing' ||
    (status === 'paused' && rules.givesUp(command)) ||
    (status === 'lost' && rules.reopens?.(command) === true)
  );
}

/** Time lost in a stall is never played. With `pauseOnStall`, the game also waits for its player afterwards. */
export function reduceSession<G extends GameTypes>(
  rules: Rules<G>,
  before: Session<G>,
  { message, time }: { message: SessionMessage<G>; time: number },
  pauseOnStall: boolean,
): SessionStep<G> {
  if (message.kind === 'load') return { session: openSession(message, time, before.held), events: [] };

  let session = before;
  let events: G['event'][] = [];
  let applied: Stamped<G> | undefined;
  const apply = (command: Stamped<G>): Stamped<G> | undefined => {
    const step = rules.step(session.game, command);
    if (step.state === session.game) return undefined;
    session = { ...session, game: step.state };
    events = events.concat(step.events);
    return command;
  };

  if (time > wakeTime(rules, session) + STALL_MS) {
    session = anchored({ ...session, phase: pauseOnStall ? 'paused' : session.phase }, time);
  }
  if (statusOf(session) === 'playing') apply({ type: 'tick', at: playTimeAt(session, time) });

  const { game, playback } = session;
  switch (message.kind) {
    case 'command': {
      if (!accepts(rules, session, message)) break;
      const resolved = rules.resolve?.(game, message.command) ?? message.command;
      applied = apply({ ...resolved, at: game.elapsed, ...(message.assisted && { assisted: true }) });
      if (applied) session = recorded(session, applied, message.source === 'player');
      if (applied && game.status !== 'playing') session = anchored(session, time);
      break;
    }
    case 'tick': {
      if (!playback || !isPlaybackDue(session, time)) break;
      const command = playback.timeline.commands[playback.next];
      if (command) applied = apply(command);
      session = command
        ? { ...session, playback: { ...playback, next: playback.next + 1 } }
        : { ...session, phase: 'paused' };
      break;
    }
    case 'pause':
      if (statusOf(session) === 'playing') session = { ...session, phase: 'paused' };
      break;
    case 'resume':
      if (statusOf(session) === 'paused') session = anchored({ ...session, phase: 'running' }, time);
      break;
    case 'hold':
      session = anchored({ ...session, held: message.held }, time);
      break;
    case 'robot':
      if (playback) break;
      // Taking the game back from the robot is taking part in it.
      if (message.byPerson && !message.on && session.isRobotOn) session = { ...session, isAttended: true };
      session = { ...session, isRobotOn: message.on };
  }
  // A replay's clock stops at a loss, so what took that loss back is played at once.
  while (session.game.status === 'lost' && session.playback?.timeline.commands[session.playback.next]) {
    const { timeline, next } = session.playback;
    apply(timeline.commands[next]);
    session = { ...session, playback: { timeline, next: next + 1 } };
  }
  return { session, events, applied };
}
