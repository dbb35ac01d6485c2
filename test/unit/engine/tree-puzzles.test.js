import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tree } from '#lib/engine/index.js';
import { SHAPES } from '#lib/engine/tree/shapes.js';
import { countSolutions } from '../../support/brute-force.js';
import { fixture } from '../../support/fixtures.js';
import { armsOf, playTree } from '../../support/play.js';

const difficulty = fc.constantFrom('easy', 'medium', 'hard');
const board = fc.oneof(
  fc.record({
    shape: fc.constantFrom(...SHAPES),
    rows: fc.integer({ min: 3, max: 9 }),
  }),
  fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 2, max: 7 }))
    .map(([w, h]) => ({ shape: `${w}x${h}` })),
  fc
    .tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 3, max: 5 }))
    .map(([w, h]) => ({ shape: `${w}x${h}`, wrap: true })),
  fc.constantFrom({ shape: '.#./###/.#.' }, { shape: '#####/#...#/#####/#####' }),
);

test('solves the 60 games from sgt-net', () => {
  const games = fixture('net-games.json');
  assert.equal(games.length, 60);
  for (const { id, solution } of games) {
    assert.deepEqual(
      tree.solve(id).map((found) => found.split(':')[1].replace(/[vh]/g, '')),
      [solution],
      id,
    );
  }
});

test('the default tree has 65 tiles in rows of 1, 3, … 15 above a trunk', () => {
  const { puzzle, tiles } = playTree({});
  const rows = puzzle.split(':')[1].match(/.{15}/g);
  assert.deepEqual(
    rows.map((row) => row.replaceAll('0', '').length),
    [1, 3, 5, 7, 9, 11, 13, 15, 1],
  );
  assert.equal(tiles, 65);
});

test('every generated puzzle has one solution by brute force, and starts unsolved', () => {
  fc.assert(
    fc.property(board, difficulty, fc.string(), (options, difficulty, seed) => {
      const { puzzle, status } = playTree({ ...options, difficulty, seed });
      assert.equal(countSolutions(puzzle), 1);
      assert.equal(status, 'playing');
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('the solver and brute force agree on any small board, solvable or not', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.shuffledSubarray([...'111133577'], { minLength: 9 }),
      fc.constantFrom('', 'w'),
      (digits, wrap) => {
        const id = `3x3${wrap}:${digits.join('')}`;
        const count = Math.min(2, countSolutions(id));
        seen.add(count);
        assert.equal(tree.solve(id).length, count);
      },
    ),
    { seed: 2, numRuns: 1500 },
  );
  assert.deepEqual([...seen].sort(), [0, 1, 2]);
});

test('every named shape can be made at every size, and a fir is never wider than 9', () => {
  for (const shape of SHAPES) {
    for (let rows = 3; rows <= 51; rows++) {
      const { puzzle, tiles } = playTree({ shape, rows });
      assert.ok(tiles <= 2600 && armsOf(puzzle).height === rows, `${shape} ${rows}`);
      if (shape === 'fir') assert.ok(armsOf(puzzle).width <= 9);
    }
  }
});

test('a grade is the reasoning that its hints need', () => {
  for (let seed = 0; seed < 15; seed++) {
    for (const grade of ['easy', 'medium', 'hard']) {
      const { difficulty, events } = playTree(
        { seed: `${seed}`, difficulty: grade },
        Array(130).fill('hint'),
      );
      const reasons = events.map(({ reason }) => reason);
      assert.equal(difficulty, grade);
      if (grade !== 'hard') assert.ok(!reasons.includes('trial'));
      if (grade === 'easy') assert.ok(!reasons.includes('loop') && !reasons.includes('island'));
    }
  }
});

test('a board too small for a grade reports its true grade', () => {
  const { options, difficulty } = playTree({ rows: 3, difficulty: 'hard' });
  assert.deepEqual([options.difficulty, difficulty], ['hard', 'easy']);
});

test('the largest boards need no deep stack', () => {
  for (const difficulty of ['easy', 'hard'])
    assert.equal(tree.solve(playTree({ shape: '100x100', difficulty }).puzzle).length, 1);
  const snake = Array.from({ length: 10_000 }, (_, place) =>
    place === 0 || place === 9900 ? 1 : place % 100 === 0 || place % 100 === 99 ? 3 : 5,
  );
  assert.equal(tree.solve(`100x100:${snake.join('')}`).length, 1);
});

test('an ID built to be hard runs out of its work budget, and says so', () => {
  // Corners on a torus fit together in countless ways, and two ends alone can hardly join them all.
  const id = `100x100w:11${'3'.repeat(9998)}`;
  assert.throws(() => tree.solve(id), { code: 'too-hard', message: /work budget/ });
});

test('a wrong option is named, with its value and what is allowed', () => {
  const cases = [
    [{ rows: 2 }, /rows="2".*3 to 51/],
    [{ rows: '9.5' }, /whole number/],
    [{ difficulty: 'tough' }, /difficulty="tough".*easy, medium, hard/],
    [{ shape: 'oak' }, /shape="oak".*tree, fir/],
    [{ shape: '#../..#/..#' }, /row 1, column 1 is separate/],
    [{ shape: '##/#o' }, /row 2, column 2/],
    [{ shape: '1x1' }, /two tiles/],
    [{ wrap: true }, /WxH/],
    [{ shape: '2x9', wrap: true }, /3x3/],
    [{ puzzle: '5x5#12345' }, /":"/],
    [{ puzzle: '2x2:33' }, /4 digits, not 2/],
    [{ puzzle: '2x1:4z' }, /"z"/],
  ];
  for (const [options, message] of cases)
    assert.throws(() => tree.create(options), { name: 'GameError', code: 'bad-option', message });
  for (const puzzle of ['2x2:3333', '2x1:4v4', '3x1:101'])
    assert.throws(() => tree.create({ puzzle }), { code: 'no-solution' });
});

test('options as people type them give the same game as clean ones', () => {
  const pairs = [
    [
      { shape: ' “Fir”\u00a0', rows: ' 7 ', difficulty: 'MEDIUM' },
      { shape: 'fir', rows: 7, difficulty: 'medium' },
    ],
    [{ shape: '5 × 4', wrap: 'Off' }, { shape: '5x4' }],
    [{ shape: '\r\n    …#…\r\n\r\n  .#####.\r\n\t…#\r\n' }, { shape: '...#.../.#####./...#...' }],
    [{ puzzle: '‘3×3:3449\r\n DB168’' }, { puzzle: '3x3:3449db168' }],
    [{ puzzle: '3b0.5a:3449db168', rows: 'nonsense' }, { puzzle: '3x3:3449db168' }],
    [{ shape: '', rows: '', difficulty: '', puzzle: ' ' }, {}],
  ];
  for (const [typed, clean] of pairs)
    assert.deepEqual(tree.snapshot(tree.create(typed)), tree.snapshot(tree.create(clean)));
});

test('a drawing’s error names the stray tile, and quotes an emoji whole', () => {
  for (const [shape, message] of [
    ['#####/#####/#####/...../....#', /row 5, column 5 is separate/],
    ['#..../...../#####', /row 1, column 1 is separate/],
    ['#🎄#/###', /column 2 is "🎄"/],
    ['#🎅🏽#/###', /column 2 is "🎅🏽"/],
    [`${'#'.repeat(47)}🎄`, /^shape="#{47}…"/],
    ['#\n  ###\n #####', /write "\." for each empty place/],
  ])
    assert.throws(() => tree.create({ shape }), { message });
});

test('a drawing that is lined up with spaces is read as it looks, and plain indentation is ignored', () => {
  for (const [typed, shape] of [
    ['  #\n ###\n#####\n  #', '..#../.###./#####/..#..'],
    ['\r\n      #\r\n     ###  \r\n    #####\r\n  ', '..#../.###./#####'],
    ['“\u00a0#/###”', '.#./###'],
    ['#\n    ##\n    ###', '#../##./###'],
    ['##\n ##\n   ##', '##/##/##'],
    [' .#\n   ###', '.#./###'],
  ])
    assert.equal(playTree({ shape: typed }).options.shape, shape);
});

test('a + in a drawing plays as any other tile', () => {
  const [joined, plain] = ['##+##/##.##', '#####/##.##'].map((shape) => playTree({ shape }));
  assert.deepEqual([joined.puzzle, joined.options.shape], [plain.puzzle, '##+##/##.##']);
});
