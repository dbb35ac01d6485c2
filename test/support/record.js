// Records a game through the same reducer as an element does, without a browser.
import { Recording } from '#lib/engine/replay/format.js';
import { readySession, reduce } from '#lib/engine/session.js';
import { tetrisRules } from '#lib/engine/tetris/rules.js';
import { createTreeRules } from '#lib/engine/tree/rules.js';

export const RULES = { tetris: tetrisRules, tree: createTreeRules() };

/** `next(state, index)` gives `{ wait, command, assisted }`, or nothing to stop. */
export function record(game, options, next) {
  const rules = RULES[game];
  const start = rules.create(options);
  const recording = new Recording(rules, start);
  let session = { ...readySession(start), phase: 'running' };
  for (
    let index = 0, move;
    session.state.status === 'playing' && (move = next(session.state, index));
    index++
  ) {
    const message = { kind: 'command', ...move, at: session.state.elapsed + move.wait };
    const update = reduce(rules, session, { message, time: 0 }, false);
    if (update.applied) recording.add(update.applied);
    session = update.session;
  }
  return {
    text: recording.text(session.state.elapsed),
    snapshot: rules.snapshot(session.state),
    count: recording.count,
  };
}

/** The robot's game of `pieces` pieces, a command every `wait` milliseconds. */
export function robotReplay(options, pieces, wait) {
  let planned = [];
  return record('tetris', options, (state) => {
    if (state.pieces >= pieces) return undefined;
    if (!planned.length) planned = RULES.tetris.suggest(state);
    return { wait, command: planned.shift() };
  });
}

/** The robot at the pace at which it is shown. */
export function watchRobot(options, mostPieces) {
  const rules = RULES.tetris;
  let state = rules.create(options);
  let rowsByFours = 0;
  while (state.status === 'playing' && state.pieces < mostPieces) {
    const at = state.elapsed + rules.autoplay.pace(state);
    state = rules.step(state, { type: 'tick', at }).state;
    for (const command of rules.autoplay.moves(state)) {
      const step = rules.step(state, { ...command, at });
      state = step.state;
      if (step.events.some(({ rows }) => rows?.length === 4)) rowsByFours += 4;
    }
  }
  return { ...rules.snapshot(state), rowsByFours };
}
