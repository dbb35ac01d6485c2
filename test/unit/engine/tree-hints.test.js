import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tree } from '#lib/engine/index.js';
import { Random } from '#lib/engine/random.js';
import { explain } from '#lib/engine/tree/advice.js';
import { boardOf } from '../../support/hint-checker.js';
import { atMost } from '../../support/loops.js';
import { armsOf, play, playTree, turnClockwise } from '../../support/play.js';

const PLAIN = ['edge', 'bulbs', 'joined', 'blocked'];

/** Turns each tile to be right, by the chance `share`, and otherwise wrong if it can be. */
function messed(game, solution, share, seed) {
  const random = new Random(seed);
  const { width, arms } = armsOf(game.puzzle);
  const right = armsOf(solution).arms;
  const moves = arms.flatMap((start, place) => {
    const isToBeRight = random.below(100) < share;
    const ways = [0, 1, 2, 3].filter(
      (turns) => (Array(turns).fill().reduce(turnClockwise, start) === right[place]) === isToBeRight,
    );
    return Array(start && ways.length ? random.pick(ways) : 0).fill({
      type: 'rotate',
      x: place % width,
      y: Math.floor(place / width),
    });
  });
  return play(tree, game.state, moves);
}

/** Follows hints to the end, checks each, and returns their reasons and steps. */
function followHints(start, solution) {
  const hints = [];
  for (
    let game = start, within = atMost(200);
    within(game.status === 'playing');
    game = play(tree, game.state, 'hint')
  ) {
    const board = boardOf(game.puzzle, solution);
    game = play(tree, game.state, 'hint');
    const [{ x, y, reason }] = game.events;
    const tile = y * board.width + x;
    const steps = explain(game.state);
    assert.deepEqual([steps.at(-1)?.kind, steps.at(-1)?.tile], ['settled', tile]);
    board.checkSteps(steps);

    const hasPlain = board.wrong.some((other) => board.plainWays(other).all === 1);
    assert.deepEqual([PLAIN.includes(reason), steps.length === 1], [hasPlain, hasPlain]);
    if (hasPlain) assert.equal(board.plainWays(tile)[reason] ?? board.plainWays(tile).all, 1);
    if (reason === 'loop' || reason === 'island') assert.ok(steps.some(({ kind }) => kind === reason));
    hints.push({ reason, steps });
  }
  return hints;
}

test('every hint proves its tile, from half-wrong and all-wrong boards too', () => {
  const options = fc.record({
    seed: fc.string(),
    difficulty: fc.constantFrom('easy', 'medium', 'hard'),
    board: fc.constantFrom({}, { shape: 'fir' }, { shape: 'heart' }, { shape: '6x6', wrap: true }),
  });
  const seen = new Set();
  const property = fc.property(
    options,
    fc.constantFrom(0, 0, 25, 50),
    fc.nat(),
    ({ board, ...rest }, share, seed) => {
      const game = playTree({ ...board, ...rest });
      const [solution] = tree.solve(game.puzzle);
      for (const { reason, steps } of followHints(messed(game, solution, share, seed), solution)) {
        for (const name of [reason, ...steps.map(({ kind }) => kind)]) seen.add(name);
      }
    },
  );
  fc.assert(property, { seed: 14, numRuns: 60 });
  assert.deepEqual(
    [...seen].sort(),
    [...PLAIN, 'loop', 'island', 'trial', 'settled', 'side', 'suppose', 'stuck'].sort(),
  );
});

test('the hints of a medium game all hold as it was dealt', () => {
  const game = playTree({ seed: 'q0', difficulty: 'medium' });
  assert.ok(followHints(game, tree.solve(game.puzzle)[0]).length > 21);
});
