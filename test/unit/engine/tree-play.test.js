import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tree } from '#lib/engine/index.js';
import { findLoops } from '#lib/engine/tree/circuit.js';
import { parseId } from '#lib/engine/tree/net-id.js';
import { armsOf, clicksToSolve, play, playTree, times } from '../../support/play.js';
import { atMost } from '../../support/loops.js';

const SMALL = { puzzle: '3x2:1922e6' };
const AMBIGUOUS = findAmbiguous();
const rotate = (x, y, turn) => ({ type: 'rotate', x, y, turn });

function findAmbiguous() {
  return fc
    .sample(fc.shuffledSubarray([...'111133577'], { minLength: 9 }), { seed: 2, numRuns: 1500 })
    .map((digits) => `3x3w:${digits.join('')}`)
    .find((id) => tree.solve(id).length === 2);
}

test('tiles turn each way, and power enters at the left of two middle tiles', () => {
  assert.equal(playTree(SMALL, rotate(0, 0)).puzzle, '3x2:8922e6');
  assert.equal(playTree(SMALL, rotate(0, 0, 'ccw')).puzzle, '3x2:2922e6');
  assert.equal(playTree(SMALL, rotate(0, 0, 'half')).puzzle, '3x2:4922e6');
  assert.equal(playTree({ puzzle: '4x1:15a1' }).lit, 2);
});

test('solving wins, and stops the clock', () => {
  const clicks = clicksToSolve(SMALL.puzzle).map(({ x, y }) => rotate(x, y));
  const won = playTree(SMALL, 1500, clicks, 9000, rotate(0, 0));
  assert.deepEqual(
    [won.status, won.lit, won.elapsed, won.moves, won.assisted],
    ['won', 6, 1500, clicks.length, false],
  );
});

test('a locked tile, or a place with no tile, does not turn', () => {
  const start = playTree({}, { type: 'lock', x: 7, y: 0, locked: true });
  for (const [x, y] of [
    [7, 0],
    [0, 0],
    [-1, 1],
    [15, 0],
    [3, 99],
  ]) {
    assert.equal(tree.step(start.state, { ...rotate(x, y), at: 0 }).state, start.state);
  }
});

test('undo and redo walk the history, through locks and a restart', () => {
  const moved = playTree(SMALL, rotate(0, 0), { type: 'lock', x: 1, y: 0, locked: true }, rotate(2, 0));
  const restarted = play(tree, moved.state, 'restart');
  assert.deepEqual([restarted.puzzle, restarted.moves], [SMALL.puzzle, 0]);
  assert.equal(play(tree, restarted.state, 'undo').puzzle, moved.puzzle);
  assert.equal(play(tree, moved.state, times(9, 'undo')).puzzle, SMALL.puzzle);
  assert.equal(play(tree, moved.state, times(3, 'undo'), times(9, 'redo')).puzzle, moved.puzzle);
  assert.equal(play(tree, moved.state, 'undo', rotate(0, 1), 'redo').moves, 2);
});

test('solve and quit lose', () => {
  const solved = playTree(SMALL, 'solve');
  assert.deepEqual([solved.status, solved.assisted, solved.puzzle], ['lost', true, '3x2:1c8176']);
  assert.deepEqual(playTree(SMALL, 'quit').events, [{ type: 'lost' }]);
});

test('a hint points first, sets its tile next, and counts once', () => {
  const pointed = playTree(SMALL, 'hint');
  assert.deepEqual([pointed.puzzle, pointed.hints, pointed.assisted], [SMALL.puzzle, 1, true]);
  const [{ x, y, reason }] = pointed.events;
  assert.equal(reason, 'edge');
  const set = play(tree, pointed.state, 'hint');
  assert.equal(armsOf(set.puzzle).arms[3 * y + x], armsOf('3x2:1c8176').arms[3 * y + x]);
  assert.equal(set.hints, 1);
});

test('a hint names a wrong lock before anything else', () => {
  const { events } = playTree(SMALL, { type: 'lock', x: 1, y: 1, locked: true }, 'hint');
  assert.deepEqual(events.at(-1), { type: 'hint', x: 1, y: 1, reason: 'wrong-lock' });
});

test('hints alone, and suggestions alone, finish any puzzle from any mess', () => {
  const mess = fc.array(fc.record({ type: fc.constantFrom('rotate', 'lock'), x: fc.nat(8), y: fc.nat(8) }), {
    maxLength: 40,
    size: 'max',
  });
  const options = fc.oneof(
    fc.record({
      seed: fc.string(),
      shape: fc.constantFrom('fir', '7x7'),
      difficulty: fc.constantFrom('easy', 'medium', 'hard'),
    }),
    fc.constant({ puzzle: AMBIGUOUS }),
  );
  fc.assert(
    fc.property(options, mess, (options, moves) => {
      let game = playTree(options, moves);
      assert.equal(play(tree, game.state, times(2 * game.tiles, 'hint')).status, 'won');
      for (let left = game.tiles; left; left--) game = play(tree, game.state, tree.suggest(game.state));
      assert.equal(game.status, 'won');
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('where there are several solutions any wins, and a lock that fits one is not called wrong', () => {
  const solutions = tree.solve(AMBIGUOUS);
  for (const solution of solutions) assert.equal(playTree({ puzzle: solution }).status, 'won');
  const [first, second] = solutions.map((id) => armsOf(id).arms);
  const place = first.findIndex((arms, index) => arms !== second[index]);
  const at = { x: place % 3, y: Math.floor(place / 3) };
  let game = playTree({ puzzle: AMBIGUOUS });
  for (const within = atMost(3); within(armsOf(game.puzzle).arms[place] !== second[place]);)
    game = play(tree, game.state, rotate(at.x, at.y));
  assert.notEqual(play(tree, game.state, { type: 'lock', ...at }, 'hint').events.at(-1).reason, 'wrong-lock');
});

test('a board is never won while a loop stands apart, though no arm is loose', () => {
  const { status, lit, tiles } = playTree(
    { puzzle: '4x3:1dd4977c2142' },
    rotate(0, 0, 'half'),
    rotate(0, 0, 'half'),
  );
  assert.deepEqual([status, lit, tiles], ['playing', 2, 12]);
});

test('only the tiles on a loop are marked, not the wire between two loops', () => {
  const { grid, arms } = parseId('5x2:9d5dc36036');
  assert.equal(findLoops(grid, arms).join(''), '1101111011');
});

test('a malformed command or time is refused', () => {
  const { state } = playTree(SMALL, 10);
  for (const command of [
    null,
    { type: 'fly', at: 10 },
    { type: 'rotate', x: '1', y: 0, at: 10 },
    { type: 'tick', at: 9 },
    { type: 'tick', at: 10.5 },
  ]) {
    assert.throws(() => tree.step(state, command), { code: 'bad-command' });
  }
});
