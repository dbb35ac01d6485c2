// Our puzzles in Simon Tatham's Net, and its puzzles in our solver.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tree } from 'tinsel-arcade/engine';
import { findProgram } from '../../scripts/lib/browser.js';
import { scratchFolder } from '../support/pages.js';
import { armsOf, playTree, turnClockwise } from '../support/play.js';

const cwd = scratchFolder();
const net = (flags, input) =>
  execFileSync(findProgram('sgt-net'), flags, { cwd, input, encoding: 'utf8', timeout: 60_000 });

function solvedByNet(id) {
  net(['--with-solutions', '--save', 'game'], `${id}\n`);
  const moves = /^SOLVE.*$/m.exec(readFileSync(`${cwd}/game0`, 'utf8'))[0];
  const { width, arms } = armsOf(id);
  for (const [, letter, x, y] of moves.matchAll(/([CFA])(\d+),(\d+)/g)) {
    for (let turns = ' CFA'.indexOf(letter); turns; turns--)
      arms[y * width + +x] = turnClockwise(arms[y * width + +x]);
  }
  return arms;
}

test('it solves our easy and medium puzzles to the same answer', () => {
  for (const board of [
    {},
    { rows: 5 },
    { rows: 25 },
    { shape: 'fir' },
    { shape: 'heart' },
    { shape: '7x7', wrap: true },
  ]) {
    for (const difficulty of ['easy', 'medium']) {
      for (let seed = 0; seed < 10; seed++) {
        const { puzzle } = playTree({ ...board, difficulty, seed: `${seed}` });
        assert.deepEqual(solvedByNet(puzzle), armsOf(tree.solve(puzzle)[0]).arms, puzzle);
      }
    }
  }
});

test('we solve its fresh puzzles to its answer', () => {
  for (const kind of ['5x5', '11x11', '9x7w', '9x9b0.4', '7x7wb0.2', '40x40']) {
    for (const id of net(['--generate', '8', kind]).trim().split('\n')) {
      assert.deepEqual(
        tree.solve(id).map((solution) => armsOf(solution).arms),
        [solvedByNet(id)],
        id,
      );
    }
  }
});
