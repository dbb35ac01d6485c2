import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newDesign } from '../../../demo/maker/design.js';
import { findShare } from '../../../demo/maker/drill/share.js';
import { movedTo, onGrid, readPastedTargets } from '../../../demo/maker/drill/targets.js';
import { boardOptionsOf } from '../../../demo/maker/position.js';
import { think } from '../../support/drills.js';
import { OPENER } from '../../support/fumens.js';

const grid = (picture) => onGrid(picture.split('/').reverse());

test('the share of deals that can be solved is exact where they are few, and else from a sample', () => {
  // Only an I clears the four rows, and hold reaches the second piece at the latest.
  const shareOf = (queue) =>
    think(findShare({ goal: 'quad', field: Array(4).fill('#########.').join('/'), queue }));
  const exact = (tried, solved) => ({ tried, isExact: true, solved, impossible: tried - solved, unknown: 0 });
  assert.deepEqual(shareOf('I'), exact(1, 1));
  assert.deepEqual(shareOf('*p2'), exact(42, 12));
  assert.deepEqual(shareOf('[^I], [ISZ]'), exact(18, 6));
  assert.deepEqual(shareOf('[SZO]!'), exact(6, 0));
  assert.deepEqual(shareOf('I,*p5'), { ...exact(200, 200), isExact: false });
});

test('stacks are pasted as rows or as a fumen, and a wrong one is named', () => {
  for (const pasted of ['LL......../LLL.......;.........#', 'XX________\nXXX_______\n\n_________X\n'])
    assert.deepEqual(readPastedTargets(pasted), [grid('##......../###.......'), grid('.........#')]);
  assert.equal(readPastedTargets(`https://fumen.example/?${OPENER}`).length, 5);
  assert.throws(() => readPastedTargets('#.........;###'), /picture 2.*3 cells/);
});

test('a stack follows the field that it was drawn on, and loses its full rows', () => {
  const [before, after] = [grid('###....###'), grid('#........./###....###')];
  const [drawn, apart] = [grid('.........#/##########'), grid('....##....')];
  const targets = [drawn, apart].map((rows) => movedTo(rows, before, after));
  assert.equal(
    boardOptionsOf(newDesign('exercise', { field: after, targets })).target,
    '#........#;....##....',
  );
});

test('a stack to build from an earlier version is added to its field, and is no part of another goal', () => {
  const old = { field: grid('###.......'), target: grid('........##') };
  const targetFor = (goal) => boardOptionsOf(newDesign('exercise', { ...old, goal })).target;
  assert.deepEqual(['build', 'quad'].map(targetFor), ['###.....##', '']);
});
