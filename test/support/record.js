// Records a game through the same reducer as an element does, without a browser.
import { Recording } from '#lib/engine/replay/format.js';
import { openSession, reduceSession } from '#lib/engine/session.js';
import { tetrisRobot } from '#lib/engine/tetris/robot/index.js';
import { treeRobot } from '#lib/engine/tree/robot.js';
import { tetrisRules } from '#lib/engine/tetris/rules.js';
import { createTreeRules } from '#lib/engine/tree/rules.js';

export const RULES = { tetris: tetrisRules, tree: createTreeRules() };
export const ROBOTS = { tetris: tetrisRobot, tree: treeRobot };

/** `next(state, index)` gives `{ wait, command, assisted }`, or nothing to stop. */
export function record(game, options, next) {
  const rules = RULES[game];
  const start = rules.create(options);
  let session = openSession({ game: start, phase: 'running', recording: Recording.of(rules, start) });
  for (
    let index = 0, move;
    session.game.status === 'playing' && (move = next(session.game, index));
    index++
  ) {
    const { state } = rules.step(session.game, { type: 'tick', at: session.game.elapsed + move.wait });
    const message = { kind: 'command', source: 'player', ...move };
    ({ session } = reduceSession(
      rules,
      openSession({ ...session, game: state }),
      { message, time: 0 },
      false,
    ));
  }
  return {
    text: session.recording.text(session.game.elapsed),
    snapshot: rules.snapshot(session.game),
    count: session.recording.count,
  };
}

/** The robot's game of `pieces` pieces, a command every `wait` milliseconds. */
export function robotReplay(options, pieces, wait) {
  let planned = [];
  return record('tetris', options, (state) => {
    if (state.pieces >= pieces) return undefined;
    if (!planned.length) planned = tetrisRobot.suggest(state);
    return { wait, command: planned.shift() };
  });
}

/** The robot at the pace at which it is shown. */
export function watchRobot(options, mostPieces, robot = ROBOTS.tetris) {
  const rules = RULES.tetris;
  let state = rules.create(options);
  let rowsByFours = 0;
  let rowsBySpins = 0;
  while (state.status === 'playing' && state.pieces < mostPieces) {
    const at = state.elapsed + robot.pace(state);
    state = rules.step(state, { type: 'tick', at }).state;
    for (const command of robot.moves(state)) {
      const step = rules.step(state, { ...command, at });
      state = step.state;
      if (step.events.some(({ rows }) => rows?.length === 4)) rowsByFours += 4;
      for (const { type, spin, rows } of step.events)
        if (type === 'clear' && spin === 'full') rowsBySpins += rows.length;
    }
  }
  return { ...rules.snapshot(state), rowsByFours, rowsBySpins };
}
