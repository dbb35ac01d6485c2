import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTetris, times } from '../../support/play.js';

const piece = (type, rotation, ...cells) => ({ type, rotation, cells });
const I_IN_WELL = piece('I', 'R', [9, 0], [9, 1], [9, 2], [9, 3]);
const well = (rows) => ['#.........', ...times(4 - rows, '.########.'), ...times(rows, '#########.')];
const INTO_WELL = ['cw', ...times(4, 'right'), 'hard-drop'];
const clears = ({ events }) => events.filter(({ type }) => type === 'clear');

const T_SLOT = piece('T', 'R', [4, 0], [4, 1], [5, 1], [4, 2]);
const T_BY_WALL = piece('T', '0', [0, 1], [1, 1], [2, 1], [1, 2]);
const T_OVER_TRIPLE = piece('T', '0', [1, 3], [2, 3], [3, 3], [2, 4]);
const DOUBLE = { field: ['...#......', '###...####', '####.#####'], piece: T_SLOT };

// Each is played from a position: what it is, its points at level 1, the position, and the moves.
const ROWS = [
  ['single', 100, { field: well(1), piece: I_IN_WELL }],
  ['double', 300, { field: well(2), piece: I_IN_WELL }],
  ['triple', 500, { field: well(3), piece: I_IN_WELL }],
  ['four rows', 800, { field: well(4), piece: I_IN_WELL }],
  ['T-spin', 400, { field: ['...#......', '.##...####', '.###.#####'], piece: T_SLOT }, 'cw'],
  ['T-spin single', 800, { field: ['...#......', '.##...####', '####.#####'], piece: T_SLOT }, 'cw'],
  ['T-spin double', 1200, DOUBLE, 'cw'],
  [
    'T-spin triple',
    1600,
    { field: ['##........', '#.........', '#.########', '#..#######', '#.########'], piece: T_OVER_TRIPLE },
    'cw',
  ],
  ['mini', 100, { field: ['.########.'], piece: T_BY_WALL }, 'cw'],
  ['mini single', 200, { field: ['.#########'], piece: T_BY_WALL }, 'cw'],
  [
    'mini double',
    400,
    {
      field: ['.#........', '..........', '#.........', '#..#######', '#.########'],
      piece: piece('T', '2', [1, 2], [0, 3], [1, 3], [2, 3]),
    },
    'ccw',
  ],
  [
    'mini made full by the last kick',
    800,
    { field: ['##........', '#.........', '#.########', '#..######.', '#..######.'], piece: T_OVER_TRIPLE },
    'cw',
  ],
  [
    'perfect single',
    100 + 800,
    { field: ['######....'], piece: piece('I', '0', [6, 0], [7, 0], [8, 0], [9, 0]) },
  ],
  [
    'perfect double',
    300 + 1200,
    { field: times(2, '########..'), piece: piece('O', '0', [8, 0], [9, 0], [8, 1], [9, 1]) },
  ],
  [
    'perfect triple',
    500 + 1800,
    {
      field: ['########..', '#########.', '#########.'],
      piece: piece('L', 'L', [9, 0], [9, 1], [8, 2], [9, 2]),
    },
  ],
  ['perfect four', 800 + 2000, { field: times(4, '#########.'), piece: I_IN_WELL }],
];

for (const [name, points, position, ...moves] of ROWS) {
  test(`${name} scores ${points} times the level`, () => {
    for (const level of [1, 3])
      assert.equal(playTetris({ ...position, level }, moves, 'hard-drop').score, points * level);
  });
}

test('drops score 1 and 2 a row, at any level', () => {
  assert.equal(playTetris({ level: 5 }, times(4, 'soft-drop'), 'hard-drop').score, 4 + 2 * 15);
});

test('a T that was not turned last is no spin, and classic has none', () => {
  assert.equal(
    playTetris({ ...DOUBLE, piece: piece('T', '2', [4, 0], [3, 1], [4, 1], [5, 1]) }, 'hard-drop').score,
    300,
  );
  const fallen = playTetris(
    { field: ['...#......', '###...####', '####.#####'], queue: 'T' },
    'cw',
    'hard-drop',
  );
  assert.equal(clears(fallen)[0].spin, 'none');
  assert.equal(playTetris({ ...DOUBLE, rules: 'classic' }, 'cw', 'hard-drop').score, 3);
});

test('back-to-back is half as much again, not on the combo, and survives hold and a lock that clears nothing', () => {
  const tall = { field: ['#.........', ...times(8, '#########.')], queue: 'III' };
  assert.deepEqual(
    clears(playTetris(tall, INTO_WELL, 'hold', INTO_WELL)).map(({ points }) => points),
    [800, 1200 + 50],
  );
  assert.deepEqual(
    clears(playTetris(tall, INTO_WELL, 'hard-drop', INTO_WELL)).map(({ points }) => points),
    [800, 1200],
  );
});

test('a plain clear ends back-to-back, and a combo grows by 50', () => {
  // Four rows on the right, one row across the top, and then four rows on the right again.
  const field = ['###....###', ...times(8, '#########.'), '.#########'];
  const game = playTetris(
    { field, piece: piece('I', 'R', [9, 1], [9, 2], [9, 3], [9, 4]), queue: 'II' },
    'hard-drop',
    'hard-drop',
    INTO_WELL,
  );
  assert.deepEqual(
    clears(game).map(({ points }) => points),
    [800, 100 + 50, 800 + 100],
  );
});

test('a back-to-back perfect four scores 1200 + 3200, and its combo', () => {
  assert.equal(
    clears(playTetris({ field: times(8, '#########.'), queue: 'II' }, INTO_WELL, INTO_WELL))[1].points,
    4400 + 50,
  );
});

test('the old level multiplies the clear that raises it', () => {
  const game = playTetris(
    { field: ['#.........', ...times(12, '#########.')], queue: 'III' },
    INTO_WELL,
    INTO_WELL,
    INTO_WELL,
  );
  assert.deepEqual([game.level, clears(game)[2].points], [2, 1200 + 100]);
});

test('classic scores 1, 3, 7 and 10, and nothing for drops', () => {
  assert.deepEqual(
    [1, 2, 3, 4].map(
      (rows) => playTetris({ rules: 'classic', field: well(rows), queue: 'I' }, INTO_WELL).score,
    ),
    [1, 3, 7, 10],
  );
});
