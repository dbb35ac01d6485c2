// The public engine. It shows callers less than the elements use, because what it exports stays for good.
import type { Robot } from './autoplay.js';
import { readEnvelope, readReplay, type Envelope } from './replay/format.js';
import { meteredStep } from './replay/work.js';
import type { GameTypes, Rules, Stamp, Step } from './rules.js';
import { tetrisRobot } from './tetris/robot/index.js';
import { tetrisRules } from './tetris/rules.js';
import type { TetrisCommand, TetrisEvent, TetrisOptions, TetrisSnapshot } from './tetris/types.js';
import { treeRobot } from './tree/robot.js';
import { createTreeRules, solveId } from './tree/rules.js';
import type { TreeCommand, TreeEvent, TreeOptions, TreeSnapshot } from './tree/types.js';

export { GameError, type GameErrorCode } from './errors.js';
export type { TetrisCommand, TetrisEvent, TetrisOptions, TetrisSnapshot };
export type { TreeCommand, TreeEvent, TreeOptions, TreeSnapshot };

const treeRules = createTreeRules();

declare const opaque: unique symbol;

/** Only for passing back to the engine that made it. */
export type TreeState = { readonly [opaque]: 'tree' };
/** Only for passing back to the engine that made it. */
export type TetrisState = { readonly [opaque]: 'tetris' };

interface Engine<Options, State, Command, Event, Snapshot> {
  /** A state at time 0, already playing. Throws `GameError` on bad options. */
  create(this: void, options?: Options): State;
  /** Lets time pass up to `command.at`, then applies the command. */
  step(this: void, state: State, command: Command & Stamp): Step<State, Event>;
  snapshot(this: void, state: State): Snapshot;
  /** The commands that autoplay would send next. */
  suggest(this: void, state: State): Command[];
}

function publish<G extends GameTypes, State>(
  rules: Rules<G>,
  robot: Robot<G>,
): Engine<G['options'], State, G['command'], G['event'], G['snapshot']> {
  return {
    create: (options) => rules.create(options ?? {}) as State,
    step: (state, command) =>
      rules.step(state as G['state'], {
        ...rules.readCommand(command),
        at: command.at,
        assisted: command.assisted,
      }) as Step<State, G['event']>,
    snapshot: (state) => rules.snapshot(state as G['state']),
    suggest: (state) => robot.suggest(state as G['state']),
  };
}

export const tree: Engine<TreeOptions, TreeState, TreeCommand, TreeEvent, TreeSnapshot> & {
  /** The solutions of a Net game ID, as IDs. It stops at two. */
  solve(this: void, id: string): string[];
} = { ...publish(treeRules, treeRobot), solve: solveId };

export const tetris: Engine<TetrisOptions, TetrisState, TetrisCommand, TetrisEvent, TetrisSnapshot> = publish(
  tetrisRules,
  tetrisRobot,
);

function playThrough<G extends GameTypes>(rules: Rules<G>, envelope: Envelope): G['snapshot'] {
  const { start, commands, endTime } = readReplay(rules, envelope);
  const step = meteredStep(rules);
  let state = start;
  for (const command of commands) state = step(state, command);
  return rules.snapshot(rules.step(state, { type: 'tick', at: endTime }).state);
}

/** Plays a replay of either game and returns its last snapshot. Throws `GameError` if it can't. */
export function verifyReplay(text: string): TreeSnapshot | TetrisSnapshot {
  const envelope = readEnvelope(text);
  return envelope.game === treeRules.name
    ? playThrough(treeRules, envelope)
    : playThrough(tetrisRules, envelope);
}
