// Made-up entries for the preview. A leaderboard shows only what it can replay, so the robots play them.
import type { Robot } from '../../../src/engine/autoplay.js';
import type { Contest } from '../../../src/engine/contest/judge.js';
import { RANKED_GAMES, type RankedGame } from '../../../src/engine/contest/games.js';
import { Recording } from '../../../src/engine/replay/format.js';
import type { Steps } from '../../../src/engine/replay/verify.js';
import type { GameTypes } from '../../../src/engine/rules.js';
import { tetrisRobot } from '../../../src/engine/tetris/robot/index.js';
import { treeRobot } from '../../../src/engine/tree/robot.js';
import type { PublicEntry } from '../output/entries-file.js';

const NAMES = ['Noor', 'Kenji', 'Lucía', 'Sam', 'Mei'];
/** A game that goes by points counts however it ends, so it need not be played out. */
const MOST_PIECES = 25;
const MOST_TURNS = 3000;

function* played<G extends GameTypes>(
  { rules, ranking }: RankedGame<G>,
  robot: Robot<G>,
  options: G['options'],
  pace: number,
): Steps<string> {
  let state = rules.create(options);
  let recording = Recording.of(rules, state);
  const turns = ranking.measureOf(rules.snapshot(state).options) === 'points' ? MOST_PIECES : MOST_TURNS;
  for (let turn = 1; state.status === 'playing'; turn++) {
    const at = state.elapsed + pace;
    state = rules.step(state, { type: 'tick', at }).state;
    for (const command of turn > turns ? [rules.readCommand({ type: 'quit' })] : robot.suggest(state)) {
      state = rules.step(state, { ...command, at }).state;
      recording = recording.plus({ ...command, at });
    }
    yield;
  }
  return recording.text(state.elapsed);
}

export function* sampleEntries({ game, options }: Contest): Steps<PublicEntry[]> {
  const entries: PublicEntry[] = [];
  for (const [index, name] of NAMES.entries()) {
    const [own, pace] = [{ ...options, seed: options?.seed || name }, 1103 + 217 * index];
    const replay = yield* game === 'tree'
      ? played(RANKED_GAMES.tree, treeRobot, own, pace)
      : played(RANKED_GAMES.tetris, tetrisRobot, own, pace);
    entries.push({ name, replay });
  }
  return entries;
}
