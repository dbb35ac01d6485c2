// One game with its clock: the pure reducer at the end of the pipeline.
import type { Recording } from './replay/format.js';
import type { GameTypes, Outcome, Rules, Stamped } from './rules.js';

/** A wake-up this late means that the device slept or the page froze. */
export const STALL_MS = 1500;

export type Status = Outcome | 'ready' | 'paused';
export type Source = 'player' | 'robot' | 'replay';
type Phase = 'ready' | 'running' | 'paused';

export interface Session<G extends GameTypes> {
  readonly state: G['state'];
  readonly phase: Phase;
  /** Stops the clock without pausing: commands still apply. For a game that nobody can see or steer yet. */
  readonly held: boolean;
  /** Play time is `playTime` at the wall time `time`, and runs at `speed` from there. */
  readonly anchor: { time: number; playTime: number };
  readonly speed: number;
  /** The play time at which the clock stops, which is the end of a replay. */
  readonly until: number;
}

/** Recorded commands, of which those from `next` on are still to be played. */
export interface Script<G extends GameTypes> {
  commands: readonly Stamped<G>[];
  next: number;
}

export interface Load<G extends GameTypes> {
  kind: 'load';
  state: G['state'];
  phase: Phase;
  /** A game starts here, rather than being restored or sought. */
  begins?: boolean;
  /** Where to record what follows. */
  recording?: Recording<G>;
  script?: Script<G>;
  until?: number;
  speed?: number;
}

export type Message<G extends GameTypes> =
  | Load<G>
  | { kind: 'pause' | 'resume' | 'tick' }
  | { kind: 'hold'; held: boolean }
  | { kind: 'command'; command: G['command']; source: Source; at?: number; assisted?: boolean };

export interface Timed<G extends GameTypes> {
  message: Message<G>;
  /** Wall time, in milliseconds. */
  time: number;
}

export interface Update<G extends GameTypes> {
  message: Message<G>;
  before: Session<G>;
  session: Session<G>;
  events: G['event'][];
  /** The command as the engine took it, if it changed anything. */
  applied?: Stamped<G>;
}

export function readySession<G extends GameTypes>(state: G['state']): Session<G> {
  return { state, phase: 'ready', held: false, anchor: { time: 0, playTime: 0 }, speed: 1, until: Infinity };
}

export function statusOf<G extends GameTypes>({ phase, state }: Session<G>): Status {
  if (phase === 'ready') return phase;
  return phase === 'paused' && state.status === 'playing' ? phase : state.status;
}

export function isTicking<G extends GameTypes>(session: Session<G>): boolean {
  return statusOf(session) === 'playing' && !session.held;
}

export function playTimeAt<G extends GameTypes>(session: Session<G>, time: number): number {
  const { anchor, speed, state, until } = session;
  if (!isTicking(session)) return state.elapsed;
  const playTime = anchor.playTime + Math.floor((time - anchor.time) * speed);
  return Math.max(state.elapsed, Math.min(until, playTime));
}

export function wallTimeAt<G extends GameTypes>({ anchor, speed }: Session<G>, playTime: number): number {
  return anchor.time + (playTime - anchor.playTime) / speed;
}

/** The wall time at which the interval stream must next wake, or Infinity if it can sleep. */
export function wakeTime<G extends GameTypes>(rules: Rules<G>, session: Session<G>): number {
  if (!isTicking(session)) return Infinity;
  return wallTimeAt(session, Math.min(session.until, rules.dueAt(session.state)));
}

function anchored<G extends GameTypes>(session: Session<G>, time: number): Session<G> {
  return { ...session, anchor: { time, playTime: session.state.elapsed } };
}

/** Time lost in a stall is never played. With `pauseOnStall`, the game also waits for its player afterwards. */
export function reduce<G extends GameTypes>(
  rules: Rules<G>,
  before: Session<G>,
  { message, time }: Timed<G>,
  pauseOnStall: boolean,
): Update<G> {
  if (message.kind === 'load') {
    const { state, phase, until = Infinity, speed = 1 } = message;
    return {
      message,
      before,
      session: anchored({ ...before, state, phase, until, speed }, time),
      events: [],
    };
  }

  let session = before;
  let events: G['event'][] = [];
  let applied: Stamped<G> | undefined;
  const apply = (command: Stamped<G>): boolean => {
    const step = rules.step(session.state, command);
    if (step.state === session.state) return false;
    session = { ...session, state: step.state };
    events = events.concat(step.events);
    return true;
  };

  if (time > wakeTime(rules, session) + STALL_MS) {
    session = anchored({ ...session, phase: pauseOnStall ? 'paused' : session.phase }, time);
  }
  if (statusOf(session) === 'playing') {
    const at = (message.kind === 'command' ? message.at : undefined) ?? playTimeAt(session, time);
    apply({ type: 'tick', at: Math.max(at, session.state.elapsed) });
  }

  if (message.kind === 'command') {
    const { state } = session;
    // Ending a game is the one thing that a paused player can still do to it.
    const allowed =
      session.phase === 'running' || (session.phase === 'paused' && message.command.type === 'quit');
    if (allowed && state.status === 'playing') {
      const resolved = rules.resolve?.(state, message.command) ?? message.command;
      const command = { ...resolved, at: state.elapsed, ...(message.assisted && { assisted: true }) };
      if (apply(command)) applied = command;
    }
  } else if (message.kind === 'hold') {
    session = anchored({ ...session, held: message.held }, time);
  } else if (message.kind === 'resume') {
    if (statusOf(session) === 'paused') session = anchored({ ...session, phase: 'running' }, time);
  } else if (statusOf(session) === 'playing') {
    if (message.kind === 'pause' || session.state.elapsed >= session.until)
      session = { ...session, phase: 'paused' };
  }
  return { message, before, session, events, applied };
}
