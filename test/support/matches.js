// Robots at play, for tests, benchmarks and tuning.
import { match, tetris } from '#lib/engine/index.js';
import { Opponent } from '#lib/engine/match/robot/opponent.js';
import { attackOf } from '#lib/engine/tetris/attack.js';
import { searchAttack } from '#lib/engine/tetris/robot/attack/beam.js';
import { commandsFor, viewOf } from '#lib/engine/tetris/robot/attack/view.js';
import { plan } from '#lib/engine/tetris/robot/planner.js';
import { think } from './drills.js';

/** With no opponent and no clock. `garbageEvery` adds a four-row attack after so many pieces. */
export function playAlone(seed, pieces, judgement, garbageEvery = Infinity) {
  let game = tetris.create({ seed, mode: 'endless' });
  const figures = { sent: 0, spins: 0 };
  while (game.status === 'playing' && game.pieces < pieces) {
    if (game.pieces && game.pieces % garbageEvery === 0) {
      const row = `${'#'.repeat((game.pieces * 7 + seed.length) % 10)}.`.padEnd(10, '#');
      game = { ...game, rising: [row, row, row, row] };
    }
    const [choice] = think(searchAttack(viewOf(game, game.rising?.length), judgement));
    for (const command of (choice && commandsFor(game, choice)) ?? [{ type: 'hard-drop' }]) {
      const { state, events } = tetris.step(game, { ...command, at: 0 });
      game = state;
      for (const { rows, spin, combo, backToBack, perfect } of events.filter(
        ({ type }) => type === 'clear',
      )) {
        figures.sent += attackOf(rows.length, spin, combo, backToBack, perfect);
        figures.spins += Number(spin === 'full' && rows.length > 0);
      }
    }
  }
  return { ...figures, pieces: game.pieces, isDead: game.status !== 'playing' };
}

export const atSkill = (skill) => (state, player) => match.suggest(state, player, skill);
/** The robot that stacks for quads. */
export const stacker = (state, player) =>
  plan(state.sides[player].game).commands.map((command) => ({ ...command, player }));

/** Each places a piece in turn, and no time passes. */
export function pieceForPiece(seed, robots, mostPieces = 2000) {
  let state = match.create({ seed });
  for (let turn = 0; state.status === 'playing' && turn < 2 * mostPieces; turn++)
    for (const command of robots[turn % 2](state, turn % 2))
      state = match.step(state, { ...command, at: 0 }).state;
  return match.snapshot(state);
}

/** On the match's own clock, where a slice of thought takes 4 ms. */
export function atTheirPaces(options, skills) {
  let state = match.create(options);
  const robots = skills.map((skill, player) => ({ opponent: new Opponent(player, skill), due: 0 }));
  while (state.status === 'playing') {
    const robot = robots[Number(robots[1].due < robots[0].due)];
    const at = robot.due;
    state = match.step(state, { type: 'tick', at }).state;
    const { commands, wait } = robot.opponent.beat(state);
    for (const command of commands) state = match.step(state, { ...command, at }).state;
    robot.due += Math.max(4, wait);
  }
  return match.snapshot(state);
}
