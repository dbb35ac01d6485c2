// The public engine. It shows callers less than the elements use, because what it exports stays for good.
import { readSkill } from './match/robot/skills.js';
import { suggest } from './match/robot/decide.js';
import { matchRules, readPlayer } from './match/rules.js';
import type { MatchCommand, MatchEvent, MatchOptions, MatchSnapshot } from './match/types.js';
import { Judge, type Contest, type Standings } from './contest/judge.js';
import { readEnvelope, readReplay } from './replay/format.js';
import { finish, playThrough } from './replay/verify.js';
import type { GameTypes, Rules, Stamp, Step } from './rules.js';
import { tetrisRobot } from './tetris/robot/index.js';
import { tetrisRules } from './tetris/rules.js';
import type { TetrisCommand, TetrisEvent, TetrisOptions, TetrisSnapshot } from './tetris/types.js';
import { treeRobot } from './tree/robot.js';
import { createTreeRules, solveId } from './tree/rules.js';
import type { TreeCommand, TreeEvent, TreeOptions, TreeSnapshot } from './tree/types.js';

export { GameError, type GameErrorCode } from './errors.js';
export type { MatchCommand, MatchEvent, MatchOptions, MatchSnapshot };
export type { TetrisCommand, TetrisEvent, TetrisOptions, TetrisSnapshot };
export type { TreeCommand, TreeEvent, TreeOptions, TreeSnapshot };

const treeRules = createTreeRules();

declare const opaque: unique symbol;

/** Only for passing back to the engine that made it. */
export type TreeState = { readonly [opaque]: 'tree' };
/** Only for passing back to the engine that made it. */
export type TetrisState = { readonly [opaque]: 'tetris' };
/** Only for passing back to the engine that made it. */
export type MatchState = { readonly [opaque]: 'match' };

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
): Omit<Engine<G['options'], State, G['command'], G['event'], G['snapshot']>, 'suggest'> {
  return {
    create: (options) => rules.create(options ?? {}) as State,
    step: (state, command) =>
      rules.step(state as G['state'], {
        ...rules.readCommand(command),
        at: command.at,
        assisted: command.assisted,
      }) as Step<State, G['event']>,
    snapshot: (state) => rules.snapshot(state as G['state']),
  };
}

export const tree: Engine<TreeOptions, TreeState, TreeCommand, TreeEvent, TreeSnapshot> & {
  /** The solutions of a Net game ID, as IDs. It stops at two. */
  solve(this: void, id: string): string[];
} = { ...publish(treeRules), suggest: (state) => treeRobot.suggest(state as never), solve: solveId };

export const tetris: Engine<TetrisOptions, TetrisState, TetrisCommand, TetrisEvent, TetrisSnapshot> = {
  ...publish(tetrisRules),
  suggest: (state) => tetrisRobot.suggest(state as never),
};

export const match: Omit<
  Engine<MatchOptions, MatchState, MatchCommand, MatchEvent, MatchSnapshot>,
  'suggest'
> & {
  /** The robot's commands for that player's piece. `skill` is 1 to 5. */
  suggest(this: void, state: MatchState, player: 0 | 1, skill: number): MatchCommand[];
} = {
  ...publish(matchRules),
  suggest: (state, player, skill) => suggest(state as never, readPlayer(player), readSkill(skill)),
};

/** Plays a replay of any game and returns its last snapshot. Throws `GameError` if it can't. */
export function verifyReplay(text: string): TreeSnapshot | TetrisSnapshot | MatchSnapshot {
  const envelope = readEnvelope(text);
  const play = <G extends GameTypes>(rules: Rules<G>): G['snapshot'] =>
    finish(playThrough(rules, readReplay(rules, envelope)));
  if (envelope.game === matchRules.name) return play(matchRules);
  return envelope.game === treeRules.name ? play(treeRules) : play(tetrisRules);
}

/** Plays each entry's replay, and ranks those that are the contest's game. Throws `GameError` on a bad contest. */
export function rankEntries(contest: Contest, entries: readonly { replay: string }[]): Standings {
  // Entries come from strangers, so one may be anything at all.
  return finish(new Judge(contest).rank(entries.map((entry) => entry?.replay)));
}
