import { tetris, tree } from 'tinsel-arcade/engine';
import { keyFor } from '../test/support/play.js';

/** The keys of a good player of each game, and the milliseconds between them. */
export const PLAYERS = {
  *tetris({ options }) {
    for (let state = tetris.create(options); ;) {
      for (const command of tetris.suggest(state)) {
        state = tetris.step(state, { ...command, at: 0 }).state;
        yield [keyFor(command), 120];
      }
    }
  },
  *tree({ options, puzzle }) {
    const [width, height] = puzzle.split(/[x:]/).map(Number);
    const at = { x: (width - 1) / 2, y: height - 1 };
    for (let state = tree.create(options), move; ([move] = tree.suggest(state)) && move;) {
      const steps = function* (axis, target, less, more) {
        for (; at[axis] !== target; at[axis] += Math.sign(target - at[axis]))
          yield [target < at[axis] ? less : more, 120];
      };
      // By way of the middle column, which every row has.
      if (at.y !== move.y) yield* steps('x', (width - 1) / 2, 'ArrowLeft', 'ArrowRight');
      yield* steps('y', move.y, 'ArrowUp', 'ArrowDown');
      yield* steps('x', move.x, 'ArrowLeft', 'ArrowRight');
      for (const key of { cw: 'd', ccw: 's', half: 'dd' }[move.turn]) yield [key, 250];
      state = tree.step(state, { ...move, at: 0 }).state;
    }
  },
};
