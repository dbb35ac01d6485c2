import type { GameTypes, Rules, Stamped } from '../rules.js';
import { readEnvelope, readReplay, Recording } from './format.js';
import { meteredStep } from './work.js';

const LEAST_CHECKPOINT_GAP = 128;
const MOST_CHECKPOINTS = 1000;

/** A whole replay, played through once so that any moment of it is a short run from a checkpoint. */
export class Timeline<G extends GameTypes> {
  readonly text: string;
  readonly commands: readonly Stamped<G>[];
  readonly start: G['state'];
  readonly end: G['state'];
  private readonly checkpoints: G['state'][] = [];
  private readonly gap: number;

  constructor(
    private readonly rules: Rules<G>,
    text: unknown,
  ) {
    const envelope = readEnvelope(text);
    const replay = readReplay(rules, envelope);
    this.text = envelope.text;
    this.commands = [...replay.commands];
    this.gap = Math.max(LEAST_CHECKPOINT_GAP, Math.ceil(this.commands.length / MOST_CHECKPOINTS));
    const step = meteredStep(rules);
    let state = (this.start = replay.start);
    for (let index = 0; index <= this.commands.length; index++) {
      if (index % this.gap === 0) this.checkpoints.push(state);
      state = step(state, this.commands[index] ?? { type: 'tick', at: replay.endTime });
    }
    this.end = state;
  }

  /** The state at `time`, and the index of the first command after it. */
  seek(time: number): { state: G['state']; next: number } {
    const checkpoint = this.checkpoints.findLastIndex((state) => state.elapsed <= time);
    let state = this.checkpoints[checkpoint];
    let next = checkpoint * this.gap;
    while (this.commands[next]?.at <= time) state = this.rules.step(state, this.commands[next++]).state;
    return { state: this.rules.step(state, { type: 'tick', at: time }).state, next };
  }

  /** A recording of the same game, for play to go on from its end or after its first `count` commands. */
  reopen(count?: number): Recording<G> {
    return this.commands
      .slice(0, count)
      .reduce((recording, command) => recording.plus(command), Recording.of(this.rules, this.start));
  }
}
