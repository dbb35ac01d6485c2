import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tetris } from '#lib/engine/index.js';
import { fixture } from '../../support/fixtures.js';
import { play, playTetris, times } from '../../support/play.js';
import { atMost } from '../../support/loops.js';

const bottom = ({ piece }) => piece.cells[0][1];
const ON_FLOOR = {
  piece: {
    type: 'T',
    rotation: '0',
    cells: [
      [3, 0],
      [4, 0],
      [5, 0],
      [4, 1],
    ],
  },
};
const wiggle = (count, wait) =>
  Array.from({ length: count }, (_, index) => [wait, index % 2 ? 'left' : 'right']).flat();

test('all 500 rotation vectors', () => {
  const vectors = fixture('srs-rotations.json');
  assert.equal(vectors.length, 500);
  for (const { board, piece, from, cells, turn, result } of vectors) {
    assert.deepEqual(
      playTetris({ field: board, piece: { type: piece, rotation: from, cells } }, turn).piece.cells,
      result ?? cells,
    );
  }
});

test('a piece spawns above the well and steps down at once, if it can', () => {
  assert.deepEqual(playTetris({ queue: 'I' }).piece.cells, [
    [3, 19],
    [4, 19],
    [5, 19],
    [6, 19],
  ]);
  assert.deepEqual(playTetris({ queue: 'O' }).piece.cells, [
    [4, 19],
    [5, 19],
    [4, 20],
    [5, 20],
  ]);
  assert.equal(bottom(playTetris({ queue: 'T', field: times(20, '....#.....') })), 20);
});

test('each bag holds all seven pieces, after the queue', () => {
  const { events, next } = playTetris({ seed: 'bag', queue: 'TT', mode: 'zen' }, 'hard-drop');
  assert.deepEqual([events.at(-1).piece, next.length], ['T', 5]);
  let game = playTetris({ seed: 'bag', mode: 'zen' });
  const dealt = [game.piece.type];
  for (const within = atMost(70); within(dealt.length < 70);) {
    game = play(tetris, game.state, tetris.suggest(game.state));
    const spawns = game.events.filter(({ type }) => type === 'spawn').map(({ piece }) => piece);
    dealt.push(
      ...(game.pieces + Number(game.hold !== null) + 1 - dealt.length === 2 ? spawns : spawns.slice(-1)),
    );
  }
  for (let at = 0; at < 70; at += 7)
    assert.equal(
      dealt
        .slice(at, at + 7)
        .sort()
        .join(''),
      'IJLOSTZ',
    );
});

test('hold swaps once a piece, and the piece starts afresh', () => {
  const held = playTetris({ queue: 'TIO' }, 'cw', 'left', 'hold', 'hold');
  assert.deepEqual([held.hold, held.piece.type], ['T', 'I']);
  assert.deepEqual(play(tetris, held.state, 'hard-drop', 'hold').piece, playTetris({ queue: 'T' }).piece);
});

test('gravity follows the curve to 20G, and carries its remainder', () => {
  for (let level = 1; level <= 20; level++) {
    const microseconds = Math.round(
      1e6 * (0.8 - 0.007 * (Math.min(level, 19) - 1)) ** (Math.min(level, 19) - 1),
    );
    const due = Math.ceil((15 * microseconds) / 1000);
    assert.ok(
      bottom(playTetris({ level }, due - 1)) > 4 && bottom(playTetris({ level }, due)) <= 4,
      `level ${level}`,
    );
  }
});

test('lock delay: a resting piece locks after 500 ms, and a soft drop does not lock it', () => {
  assert.equal(playTetris(ON_FLOOR, 499, 'soft-drop').pieces, 0);
  assert.equal(playTetris(ON_FLOOR, 500).pieces, 1);
});

test('lock delay: a shift or a turn restarts it, and a blocked one does not', () => {
  for (const move of ['left', 'cw']) assert.equal(playTetris(ON_FLOOR, 400, move, 499).pieces, 0);
  assert.equal(playTetris({ ...ON_FLOOR, field: ['###.......'] }, 400, 'left', 100).pieces, 1);
});

test('lock delay: the fifteenth restart locks a resting piece', () => {
  assert.equal(playTetris(ON_FLOOR, wiggle(14, 400), 499).pieces, 0);
  assert.equal(playTetris(ON_FLOOR, wiggle(15, 1)).pieces, 1);
});

test('lock delay: moves before the first landing are free', () => {
  assert.equal(playTetris({ queue: 'T' }, wiggle(40, 0), times(19, 'soft-drop'), wiggle(14, 0)).pieces, 0);
});

test('lock delay: only a new lowest row refills the restarts', () => {
  const ledge = {
    field: ['####......'],
    piece: {
      type: 'O',
      rotation: '0',
      cells: [
        [2, 1],
        [3, 1],
        [2, 2],
        [3, 2],
      ],
    },
  };
  assert.equal(playTetris(ledge, wiggle(12, 0), 'right', 'right', 'soft-drop', wiggle(14, 0)).pieces, 0);
  // A kick lifts the I off the floor. Moves up there still count, and falling back to the floor is no new low.
  const lifted = playTetris(
    {
      piece: {
        type: 'I',
        rotation: '0',
        cells: [
          [3, 0],
          [4, 0],
          [5, 0],
          [6, 0],
        ],
      },
    },
    'cw',
    'ccw',
    wiggle(14, 0),
  );
  assert.deepEqual([lifted.pieces, bottom(lifted)], [0, 2]);
  assert.equal(play(tetris, lifted.state, 'soft-drop', 'soft-drop').pieces, 1);
});

test('lock delay: the timer waits while the piece is in the air', () => {
  const lifted = {
    piece: {
      type: 'I',
      rotation: '0',
      cells: [
        [3, 0],
        [4, 0],
        [5, 0],
        [6, 0],
      ],
    },
  };
  assert.equal(playTetris(lifted, 'cw', 'ccw', 2499).pieces, 0);
  assert.equal(playTetris(lifted, 'cw', 'ccw', 2500).pieces, 1);
});

test('block out and lock out end the game; a lock partly above the well does not', () => {
  assert.equal(playTetris({ queue: 'OO', field: times(19, '....##....') }, 'hard-drop').status, 'lost');
  assert.equal(
    playTetris({ queue: 'OO', field: times(20, '#########.') }, times(4, 'left'), 'hard-drop').status,
    'lost',
  );
  assert.equal(
    playTetris({ queue: 'OO', field: times(19, '##........') }, times(4, 'left'), 'hard-drop').status,
    'playing',
  );
});

test('modes end as they should', () => {
  const finish = (mode) => {
    let game = playTetris({ seed: 'modes', mode });
    for (const within = atMost(1000); within(game.status === 'playing' && game.lines < 160);)
      game = play(tetris, game.state, tetris.suggest(game.state));
    return [game.status, game.level, Math.floor(game.lines / 10)];
  };
  assert.deepEqual(['sprint', 'marathon', 'endless'].map(finish), [
    ['won', 1, 4],
    ['won', 15, 15],
    ['playing', 17, 16],
  ]);
  const ultra = playTetris({ mode: 'ultra' }, 119_999, 5000);
  assert.deepEqual([ultra.status, ultra.elapsed], ['won', 120_000]);
  assert.deepEqual(playTetris({ mode: 'zen', ...ON_FLOOR }, wiggle(30, 0), 1e9).piece, ON_FLOOR.piece);
  const quit = playTetris({}, 'hard-drop', 'quit');
  assert.deepEqual([quit.status, quit.score], ['lost', 38]);
});

test('classic has one preview, no hold or kicks, and locks when a downward step fails', () => {
  const classic = { rules: 'classic', ...ON_FLOOR };
  const tried = playTetris(classic, 'hold', 'cw');
  assert.deepEqual([tried.next.length, tried.hold, tried.piece], [1, null, ON_FLOOR.piece]);
  assert.deepEqual(
    [[999, 'left'], [999, 'left', 1], ['soft-drop']].map((moves) => playTetris(classic, moves).pieces),
    [0, 1, 1],
  );
  assert.equal(bottom(playTetris({ rules: 'classic', level: 10 }, 1000)), 9);
  const firstSevens = Array.from({ length: 20 }, (_, seed) =>
    playTetris({ rules: 'classic', seed: `${seed}` }, times(7, 'hard-drop')),
  );
  assert.ok(
    firstSevens.some(
      ({ events }) =>
        new Set(events.filter(({ type }) => type === 'lock').map(({ piece }) => piece)).size < 6,
    ),
  );
});

test('classic quickens by a level for each 50 points, to level 10', () => {
  let game = playTetris({ rules: 'classic', mode: 'endless' });
  for (const within = atMost(2000); within(game.score < 520);) {
    game = play(tetris, game.state, tetris.suggest(game.state));
    assert.equal(game.level, Math.min(10, 1 + Math.floor(game.score / 50)));
  }
});

const inputs = fc.array(
  fc.tuple(
    fc.nat(700),
    fc.constantFrom('left', 'left', 'right', 'right', 'cw', 'ccw', 'half', 'soft-drop', 'hard-drop', 'hold'),
  ),
  { maxLength: 60, size: 'max' },
);
const options = fc.record({
  seed: fc.string(),
  rules: fc.constantFrom('modern', 'classic'),
  level: fc.integer({ min: 1, max: 10 }),
  field: fc.constantFrom([], times(6, '###....###')),
});

test('cells are conserved and never overlap, and no step changes its arguments', () => {
  const count = (field) => field.join('').replaceAll('.', '').length;
  fc.assert(
    fc.property(options, inputs, (options, moves) => {
      let game = playTetris(options);
      for (const move of moves) {
        const [previous, before] = [game.state, JSON.stringify(game.state)];
        game = play(tetris, previous, move);
        assert.equal(JSON.stringify(previous), before);
        assert.equal(count(game.field), count(options.field) + 4 * game.pieces - 10 * game.lines);
        for (const [x, y] of game.piece?.cells ?? [])
          assert.ok(y >= 0 && (game.field.at(-1 - y) ?? '.'.repeat(10))[x] === '.');
      }
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('the game is the same with ticks every 1, 16 or 250 ms, or none', () => {
  fc.assert(
    fc.property(options, fc.boolean(), inputs, (given, isFast, moves) => {
      const options = isFast && given.rules === 'modern' ? { ...given, level: given.level + 10 } : given;
      const ticked = (gap) =>
        moves.flatMap(([wait, move]) => [...times(Math.floor(wait / gap), gap), wait % gap, move]);
      const untouched = playTetris(options, moves.flat());
      for (const gap of [1, 16, 250]) assert.deepEqual(playTetris(options, ticked(gap)), untouched);
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('options are read as typed, and a wrong one is named', () => {
  assert.deepEqual(
    playTetris({ mode: ' Sprint', level: '“3”', queue: 't, i l', field: '\r\n ……….\r\n ###….tt#\r\n\r\n' })
      .options,
    { seed: '', rules: 'modern', mode: 'sprint', level: 3, queue: 'TIL', field: ['###....TT#'] },
  );
  const cases = [
    [{ mode: 'fast' }, /mode="fast".*marathon/],
    [{ level: 11, rules: 'classic' }, /1 to 10/],
    [{ field: '###' }, /row 1 has 3 cells/],
    [{ field: '#........./##########' }, /row 2 is full/],
    [{ queue: 'TX' }, /letters/],
    [{ piece: { ...ON_FLOOR.piece, rotation: 'R' } }, /piece/],
  ];
  for (const [options, message] of cases)
    assert.throws(() => tetris.create(options), { code: 'bad-option', message });
});
