// Owns one element's pipeline. Everything that changes the game is a message sent through here.
import { BehaviorSubject, mergeMap, Subject, type Observable } from 'rxjs';
import { now } from '../../../browser/clock.js';
import { autoplayInput } from '../../../engine/autoplay.js';
import { createPipeline, type TimedInput } from '../../../engine/pipeline.js';
import { MOST_COMMANDS, Recording } from '../../../engine/replay/format.js';
import { playbackInput } from '../../../engine/replay/playback.js';
import type { Timeline } from '../../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../../engine/rules.js';
import {
  playTimeAt,
  readySession,
  statusOf,
  type Load,
  type Message,
  type Session,
  type Status,
  type Update,
} from '../../../engine/session.js';

/** The robot's opening is kept this long, so that a person who takes over still gets a whole replay. */
const MOST_UNATTENDED_COMMANDS = 5000;

export class GameRunner<G extends GameTypes> {
  session: Session<G>;
  readonly updates: Observable<Update<G>>;
  /** The replay that is showing, if one is. */
  timeline?: Timeline<G>;
  /** Whether a person has taken part in this game. */
  isAttended = false;
  private recording?: Recording<G>;
  private readonly inputs = new Subject<Message<G>>();
  private readonly timedInputs = new Subject<TimedInput<G>>();
  private readonly robot = new BehaviorSubject(false);

  constructor(
    private readonly rules: Rules<G>,
    blank: G['state'],
    pauseOnStall: () => boolean,
  ) {
    this.session = readySession(blank);
    this.updates = createPipeline({
      rules,
      initial: this.session,
      now,
      inputs: this.inputs,
      timedInputs: [
        (beat) => this.timedInputs.pipe(mergeMap((input) => input(beat))),
        autoplayInput(rules, this.robot, now),
        playbackInput(now),
      ],
      pauseOnStall,
    });
    // Never unsubscribed: a stopped game has no timer, so nothing outside the element holds on to it.
    this.updates.subscribe((update) => this.record(update));
  }

  get state(): G['state'] {
    return this.session.state;
  }

  get status(): Status {
    return statusOf(this.session);
  }

  get isOver(): boolean {
    return this.status === 'won' || this.status === 'lost';
  }

  /** Whether a person's commands reach the game now. */
  get isLive(): boolean {
    return this.status === 'playing' && !this.timeline;
  }

  get elapsed(): number {
    return playTimeAt(this.session, now());
  }

  addInput(input: TimedInput<G>): void {
    this.timedInputs.next(input);
  }

  setRobot(on: boolean): void {
    if (on !== this.robot.value) this.robot.next(on);
  }

  post(message: Message<G>): void {
    this.inputs.next(message);
  }

  send(command: G['command'], assisted?: boolean): void {
    if (!this.timeline) this.post({ kind: 'command', command, source: 'player', assisted });
  }

  prepare(state: G['state']): void {
    this.load({ state, phase: 'ready' });
  }

  begin(state: G['state']): void {
    this.load({ state, phase: 'running', begins: true, recording: new Recording(this.rules, state) });
  }

  /** Brings a saved game back, paused. */
  restore(saved: Timeline<G>): void {
    this.load({ state: saved.end, phase: 'paused', recording: saved.reopen() });
  }

  /** What it takes to come back to this game after showing a replay. */
  bookmark(): () => void {
    const { session, recording, isAttended } = this;
    return () => {
      this.load({ state: session.state, phase: session.phase === 'ready' ? 'ready' : 'paused', recording });
      this.isAttended = isAttended;
    };
  }

  showReplay(
    timeline: Timeline<G>,
    time: number,
    options: { playing: boolean; speed?: number; begins?: boolean },
  ): void {
    const { playing, speed, begins } = options;
    const { state, next } = timeline.seek(time);
    const script = { commands: timeline.commands, next };
    this.load(
      { state, phase: playing ? 'running' : 'paused', script, until: timeline.end.elapsed, speed, begins },
      timeline,
    );
  }

  replayText(): string | null {
    if (this.timeline) return this.timeline.text;
    return this.isAttended && this.recording ? this.recording.text(this.state.elapsed) : null;
  }

  private load(load: Omit<Load<G>, 'kind'>, timeline?: Timeline<G>): void {
    this.timeline = timeline;
    this.post({ kind: 'load', ...load });
  }

  private record({ message, session, applied }: Update<G>): void {
    this.session = session;
    if (message.kind === 'load') {
      this.recording = message.recording;
      this.isAttended = Boolean(message.recording?.count);
    } else if (applied && message.kind === 'command') {
      if (message.source === 'player') this.isAttended = true;
      const most = this.isAttended ? MOST_COMMANDS : MOST_UNATTENDED_COMMANDS;
      if (this.recording && this.recording.count >= most) this.recording = undefined;
      this.recording?.add(applied);
    }
  }
}
