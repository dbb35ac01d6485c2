// Runs one element's pipeline: every input merges into one queue, in front of the reducer.
import { BehaviorSubject, EMPTY, filter, map, mergeMap, Subject, type Observable } from 'rxjs';
import { now, randomNumber } from '../browser/clock.js';
import { autoplayInput, type Robot } from '../engine/autoplay.js';
import { createPipeline, type TimedInput } from '../engine/pipeline.js';
import { playbackInput } from '../engine/replay/playback.js';
import type { GameTypes } from '../engine/rules.js';
import { has, type Update } from './state/events.js';
import type { GameLogic } from './state/game-logic.js';
import type { Message, Post } from './state/messages.js';
import { initialState, nextWake, reduce } from './state/reducer.js';
import type { ElementState } from './state/state.js';

export type GameInput<G extends GameTypes> = TimedInput<Message<G>, Update<G>>;

export interface Runner<G extends GameTypes> {
  post: Post<G>;
  /** For an input that keeps its own time, such as key repeat. */
  addInput: (input: GameInput<G>) => void;
  updates: Observable<Update<G>>;
  /** The latest state, which is current before any subscriber of `updates` is told. */
  states: Observable<ElementState<G>>;
  state: () => ElementState<G>;
}

export function run<G extends GameTypes>(
  definition: GameLogic<G> & { robot?: { value?: Robot<G> } },
): Runner<G> {
  const inputs = new Subject<Message<G>>();
  const addedInputs = new Subject<GameInput<G>>();
  const states = new BehaviorSubject(initialState(definition, randomNumber()));

  const updates = createPipeline<Message<G>, Update<G>, { state: ElementState<G> }>({
    initial: { state: states.value },
    reduce: ({ state }, timed) => reduce(definition, state, timed, Date.now()),
    wakeTime: ({ state }) => nextWake(definition, state),
    now,
    inputs,
    timedInputs: [
      (streams) => addedInputs.pipe(mergeMap((input) => input(streams))),
      (streams) =>
        definition.robot
          ? autoplayInput(
              definition.rules,
              definition.robot,
              streams.updates.pipe(map(({ state }) => state.session)),
              now,
            )
          : EMPTY,
      (streams) =>
        playbackInput(
          streams.updates.pipe(
            filter((update) => has(update, 'replay-advanced')),
            map(({ state, time }) => ({ session: state.session, time })),
          ),
        ),
    ],
  });
  // Never unsubscribed: a stopped game has no timer, so nothing outside the element holds on to it.
  updates.subscribe(({ state }) => states.next(state));

  return {
    post: (message) => inputs.next(message),
    addInput: (input) => addedInputs.next(input),
    updates,
    states,
    state: () => states.value,
  };
}
