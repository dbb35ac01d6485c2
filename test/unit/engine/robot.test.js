import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tetris } from '#lib/engine/index.js';
import { play, playTetris, times } from '../../support/play.js';
import { watchRobot } from '../../support/record.js';

test('a suggestion is what a person could send, ends with the drop, and places one piece', () => {
  for (const options of [{}, { level: 20 }, { rules: 'classic' }, { mode: 'zen' }]) {
    let game = playTetris(options);
    for (let pieces = 1; pieces <= 40; pieces++) {
      const commands = tetris.suggest(game.state);
      assert.match(
        commands.map(({ type }) => type).join(' '),
        /^(hold )?((left|right|rotate|soft-drop) )*hard-drop$/,
      );
      game = play(tetris, game.state, commands);
      assert.equal(game.pieces, pieces);
    }
  }
});

test('at its visible pace it finishes marathon under both rules, mostly by T-spins and quads', () => {
  const modern = watchRobot({ seed: 'robot' }, Infinity);
  assert.equal(modern.status, 'won');
  assert.ok(modern.rowsBySpins > modern.lines / 3);
  assert.ok(modern.rowsBySpins + modern.rowsByFours > modern.lines / 2);
  assert.equal(watchRobot({ seed: 'robot', rules: 'classic' }, Infinity).status, 'won');
});

test('against the clock it spends no time on spins', () => {
  const sprint = watchRobot({ seed: 'robot', mode: 'sprint' }, Infinity);
  assert.deepEqual([sprint.status, sprint.rowsBySpins], ['won', 0]);
});

test('it survives 20G, and digs out of a high, broken stack', () => {
  assert.equal(watchRobot({ mode: 'endless', level: 20 }, 300).status, 'playing');
  const field = times(4, '##.#######', '######.###', '#.########');
  assert.ok(watchRobot({ field }, 120).field.length < field.length);
});

test('it holds to bring the piece that it needs, and plans from wherever the piece is', () => {
  const game = playTetris({ field: times(4, '#########.'), queue: 'SIZZZZZ' }, times(3, 'left'), 'cw', 3000);
  let after = play(tetris, game.state, tetris.suggest(game.state));
  if (!after.lines) after = play(tetris, after.state, tetris.suggest(after.state));
  assert.equal(after.lines, 4);
  assert.deepEqual(tetris.suggest(playTetris({}, 'quit').state), []);
});
