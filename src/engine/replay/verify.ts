import type { GameTypes, Rules } from '../rules.js';
import type { Replay } from './format.js';
import { meteredStep } from './work.js';

const COMMANDS_A_STEP = 200;

/** Work that a page can do between its other tasks. It yields after each small part. */
export type Steps<Result> = Generator<void, Result>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The last snapshot of a replay. Unlike a `Timeline`, this keeps nothing on the way. */
export function* playThrough<G extends GameTypes>(
  rules: Rules<G>,
  { start, commands, endTime }: Replay<G>,
): Steps<G['snapshot']> {
  const step = meteredStep(rules);
  let state = start;
  let count = 0;
  for (const command of commands) {
    state = step(state, command);
    if (++count % COMMANDS_A_STEP === 0) yield;
  }
  return rules.snapshot(rules.step(state, { type: 'tick', at: endTime }).state);
}
