import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '#lib/engine/index.js';
import { BitWriter } from '#lib/engine/replay/bits.js';
import { Recording } from '#lib/engine/replay/format.js';
import { Timeline } from '#lib/engine/replay/timeline.js';
import { COSTLY, longRealGame } from '../../support/costly-replays.js';
import { fixture } from '../../support/fixtures.js';
import { reseal } from '../../support/fuzz.js';
import { goldenGames } from '../../support/golden.js';
import { record, robotReplay, RULES } from '../../support/record.js';

const turn = fc.constantFrom('cw', 'ccw', 'half');
const simple = (...types) => fc.constantFrom(...types).map((type) => ({ type }));
const moves = (command) =>
  fc.array(fc.record({ wait: fc.nat(900), command, assisted: fc.nat(60).map((roll) => roll === 30) }), {
    maxLength: 120,
    size: 'max',
  });
const seed = fc.string({ unit: 'binary' });
const place = { x: fc.nat(5), y: fc.nat(4) };
const anyGame = fc
  .oneof(
    fc.tuple(
      fc.constant('tetris'),
      fc.record({
        seed,
        rules: fc.constantFrom('modern', 'classic'),
        mode: fc.constantFrom('marathon', 'ultra', 'zen'),
        level: fc.constantFrom(1, 10),
        queue: fc.constantFrom('', 'TIL'),
        field: fc.constantFrom('', '###....###'),
      }),
      moves(
        fc.oneof(
          { weight: 3, arbitrary: simple('left', 'right', 'soft-drop', 'hard-drop', 'hold', 'tick') },
          fc.record({ type: fc.constant('rotate'), turn }),
        ),
      ),
    ),
    fc.tuple(
      fc.constant('tree'),
      fc.oneof(
        fc.record({ seed, shape: fc.constantFrom('tree', '5x4'), rows: fc.constant(4) }),
        fc.constant({ puzzle: '3x3w:1a227992b' }),
      ),
      moves(
        fc.oneof(
          {
            weight: 30,
            arbitrary: fc.record({ type: fc.constantFrom('rotate', 'rotate', 'lock'), ...place, turn }),
          },
          { weight: 30, arbitrary: simple('undo', 'redo', 'hint', 'hint', 'restart') },
          simple('solve', 'quit'),
        ),
      ),
    ),
  )
  .map(([game, options, moves]) => record(game, options, (_, index) => moves[index]));

test('any game, replayed, ends in the same snapshot', () => {
  fc.assert(
    fc.property(anyGame, ({ text, snapshot }) => {
      assert.match(text, /^[A-Za-z0-9]+$/);
      assert.deepEqual(verifyReplay(text), snapshot);
    }),
    { seed: 6, numRuns: 400 },
  );
});

test('a replay that is cut off or has one character changed is refused', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), ({ text }, position) => {
      const at = position % text.length;
      assert.throws(() => verifyReplay(text.slice(0, at)), { name: 'GameError' });
      assert.throws(
        () => verifyReplay(text.slice(0, at) + (text[at] === 'k' ? 'j' : 'k') + text.slice(at + 1)),
        { name: 'GameError' },
      );
    }),
    { seed: 7, numRuns: 200 },
  );
  for (const value of [undefined, null, 5, {}, ''])
    assert.throws(() => verifyReplay(value), { code: 'bad-replay' });
});

test('version 1 replays end where they always did, however they were pasted', () => {
  for (const [game, snapshot] of Object.entries(fixture('replay-v1-results.json'))) {
    const text = fixture(`replay-v1-${game}.txt`);
    assert.deepEqual(verifyReplay(text), snapshot);
    assert.deepEqual(verifyReplay(`\ufeff “${text.replace(/.{40}/g, '$&\r\n\u00a0 ')}” `), snapshot);
    assert.throws(() => verifyReplay(text.replace('tinsel1', 'tinsel4')), { code: 'newer-version' });
  }
});

test('released seeds give the games that they always did', () => {
  assert.deepEqual(goldenGames(), fixture('golden.json'));
});

test('a command takes under three characters', () => {
  const { text, count } = robotReplay({ mode: 'zen' }, 300, 180);
  assert.ok(text.length / count < 3);
});

test('seeking gives the same state as playing, forwards and back', () => {
  const timeline = new Timeline(RULES.tetris, robotReplay({ mode: 'zen' }, 150, 100).text);
  for (const time of [50_000, 0, 12_800, 12_850, timeline.end.elapsed]) {
    const played = [...timeline.commands.filter(({ at }) => at <= time), { type: 'tick', at: time }];
    assert.deepEqual(
      timeline.seek(time).state,
      played.reduce((state, command) => RULES.tetris.step(state, command).state, timeline.start),
    );
  }
});

test('a tree replay cannot claim a seed that does not give its puzzle', () => {
  const easy = RULES.tree.create({ puzzle: '2x1:44' });
  const forged = Recording.of(RULES.tree, {
    ...easy,
    options: { seed: '2026-12-25', difficulty: 'hard' },
  }).text(0);
  assert.deepEqual(verifyReplay(forged).options, { seed: '', puzzle: '2x1:44' });
});

test('a tiny replay that claims years of play ends', () => {
  for (const [mode, status] of [
    ['endless', 'lost'],
    ['zen', 'playing'],
    ['ultra', 'won'],
  ]) {
    assert.equal(
      verifyReplay(Recording.of(RULES.tetris, RULES.tetris.create({ mode })).text(1e11)).status,
      status,
    );
  }
});

test('a replay of over a million commands is refused before any is played', () => {
  const bits = new BitWriter();
  bits.number(1_000_001, 8);
  assert.throws(() => verifyReplay(reseal(`tinsel1tetris0${bits}0000000`)), {
    code: 'too-large',
    message: /1000000/,
  });
});

test('a replay that is too much work is refused, and a long real game is not', () => {
  for (const name of ['undoing and redoing a restart', 'restarts that change nothing'])
    assert.throws(() => verifyReplay(COSTLY[name](14_000)), { code: 'too-large', message: /work/ });
  assert.throws(() => new Timeline(RULES.tree, COSTLY['restarts that change nothing'](14_000)), {
    code: 'too-large',
  });
  assert.equal(verifyReplay(longRealGame()).status, 'playing');
});
