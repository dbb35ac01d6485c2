// Patterns, targets, drawn placements, deals and mistakes.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameError, tetris, verifyReplay } from '#lib/engine/index.js';
import { Random } from '#lib/engine/random.js';
import { lock } from '#lib/engine/tetris/lifecycle.js';
import { cellsOf } from '#lib/engine/tetris/pieces.js';
import { findDeal } from '#lib/engine/tetris/robot/deals.js';
import { findMistake } from '#lib/engine/tetris/robot/mistakes.js';
import { positionOf, successorsOf } from '#lib/engine/tetris/robot/positions.js';
import { solve } from '#lib/engine/tetris/robot/solver.js';
import { DRILLS, dropAnywhere, think, TKI } from '../../support/drills.js';
import { droppedStack, followRobot, queueOf, tSpin } from '../../support/exercises.js';
import { fixture } from '../../support/fixtures.js';
import { playTetris, times } from '../../support/play.js';

const SLOT = '...#....../###...####/####.#####';
const SPIN_IN = ['cw', times(20, 'soft-drop'), 'cw', 'hard-drop'].flat();
const WELL = times(4, '########..').join('/');
const RIGHT = times(5, 'right');
const dealt = (queue, seed) => {
  const state = tetris.create({ goal: 'quad', queue, seed: `${seed}` });
  return state.piece.type + state.upcoming.join('');
};
const sorted = (text) => [...text].sort().join('');

test('a pattern deals what it says, in an order that only the seed decides', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      assert.equal(sorted(dealt('*!', seed)), 'IJLOSTZ');
      assert.equal(sorted(dealt('[SZO]!', seed)), 'OSZ');
      assert.match(dealt('I,[SZ],[^TI],*', seed), /^I[SZ][OSZJL].$/);
      assert.match(dealt('[SZO]p2T', seed), /^([SZO])(?!\1)[SZO]T$/);
      for (const same of ['i*p3[sz]', ' “I, * P3 , [Z S]” ', 'Ｉ＊ｐ３［ＳＺ］', 'I*3[SZ]p1'])
        assert.equal(dealt(same, seed), dealt('I,*p3,[SZ]', seed));
    }),
    { seed: 1, numRuns: 30 },
  );
  assert.equal(new Set(times(200, 0).map((_, seed) => dealt('[IOT]!', seed))).size, 6);
  assert.equal(playTetris({ queue: 'i, *P6' }).options.queue, 'I*p6');
});

test('a bad pattern is named, with its place', () => {
  for (const [queue, message] of [
    ['I,*p8', /"\*p8" at character 3 needs a number from 1 to 7/],
    ['[SZ]p', /character 1 needs a number from 1 to 2/],
    ['T,[SZ', /"\[" at character 3 has no closing/],
    ['T[SX]', /character 2 has "X", which is no piece/],
    ['[SZS]', /has S twice/],
    ['II[^IOTSZJL]', /character 3 leaves no piece/],
    ['Tp2', /"p" at character 2 must follow \* or a set/],
    ['TIX', /"X" at character 3 is no piece; use the letters/],
    ['*!'.repeat(143), /limit is 1000 pieces/],
  ])
    assert.throws(() => tetris.create({ queue }), { message });
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'[]^*!p0129,IT ß😀'), maxLength: 12 }), (queue) => {
      try {
        const { options } = playTetris({ queue });
        assert.deepEqual(playTetris(options).options, options);
      } catch (error) {
        assert.ok(error instanceof GameError, error);
      }
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('with a target, the clear must be the goal’s and leave one of the pictures', () => {
  const statusOf = (target, moves) =>
    playTetris({ goal: 'tsd', field: SLOT, queue: 'T', target }, moves).status;
  assert.deepEqual(
    [
      statusOf('...#......', SPIN_IN),
      statusOf('#.........', SPIN_IN),
      statusOf('#......... ; ...X...... ;', SPIN_IN),
      playTetris(
        { goal: 'quad', field: '######....', queue: 'IO', target: '....##..../....##....' },
        RIGHT,
        'hard-drop',
        'hard-drop',
      ).status,
    ],
    ['won', 'lost', 'won', 'lost'],
  );
  const { options } = playTetris({
    goal: 'build',
    queue: 'O',
    target: '##......../##........;\n........##\n........##',
  });
  assert.deepEqual(playTetris(options, RIGHT, 'hard-drop').status, 'won');
  assert.throws(
    () => tetris.create({ goal: 'quad', queue: 'I', target: '#.........;##' }),
    /picture 2.*2 cells/,
  );
  assert.throws(() => tetris.create({ goal: 'pc', queue: 'I', target: '#.........' }), /leaves no stack/);
});

test('drawn placements ask for each piece’s place, and for the clears', () => {
  const lesson = { goal: 'pc', field: WELL, queue: 'II', placements: times(4, '########II'), clears: 'quad' };
  const upright = [
    ['cw', ...RIGHT, 'hard-drop'],
    ['cw', ...RIGHT, 'left', 'hard-drop'],
  ];
  assert.equal(playTetris(lesson, ...upright).status, 'won');
  const inOs = [...RIGHT, 'hard-drop', ...RIGHT, 'hard-drop'];
  assert.equal(playTetris({ ...lesson, queue: 'OO' }, inOs).status, 'lost');
  const ofOs = { ...lesson, queue: 'OO', placements: times(4, '########OO') };
  assert.deepEqual(
    ['quad', 'double, double', 'double', ''].map((clears) => playTetris({ ...ofOs, clears }, inOs).status),
    ['lost', 'won', 'lost', 'won'],
  );
  for (const [change, message] of [
    [{ placements: times(4, '#######.II') }, /differs from the field in column 8/],
    [{ placements: times(4, '########IO').with(0, '########II') }, /5 cells of I/],
    [{ clears: 'tsd, pc' }, /"pc" is no clear/],
    [{ placements: '' }, /it needs placements/],
  ])
    assert.throws(() => tetris.create({ ...lesson, ...change }), { message });
});

/** Every placement in turn, judged by the engine's own lock. It prunes nothing. */
function* outcomesOf(state) {
  for (const { last } of successorsOf(positionOf(state), true)) {
    const held = last.holds ? tetris.step(state, { type: 'hold', at: 0 }).state : state;
    const next = { ...held, piece: last.place, lastKick: last.place.kick, undoStates: [] };
    lock(next, []);
    yield next;
  }
}

const isWinnable = (state) =>
  state.status === 'playing' ? [...outcomesOf(state)].some(isWinnable) : state.status === 'won';

test('the searches call an exercise impossible exactly when trying every placement fails', () => {
  const verdicts = { true: 0, false: 0 };
  const withTarget = (seed, random) => {
    const options = { field: droppedStack(random, 7, 4), queue: queueOf(random, 2), mode: 'zen' };
    const lowest = (state) => [...outcomesOf(state)].sort((a, b) => b.lines - a.lines)[random.below(4)];
    const end = lowest(lowest(tetris.create(options)));
    const queue = random.below(2) ? options.queue : queueOf(random, 2);
    return {
      ...options,
      queue,
      goal: end.lines ? random.pick(['build', 'lines-1', 'tss']) : 'build',
      target: end.field.toReversed(),
    };
  };
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, isSpin) => {
      const random = new Random(seed);
      const state = tetris.create(
        isSpin ? { ...tSpin(seed, 2), queue: `${random.pick([...'IOSZJL'])}T` } : withTarget(seed, random),
      );
      const isSolvable = isWinnable(state);
      verdicts[isSolvable]++;
      assert.equal(followRobot(state).status === 'won' || think(solve(state)), isSolvable || 'impossible');
    }),
    { seed: 3, numRuns: 80 },
  );
  assert.ok(verdicts.true > 15 && verdicts.false > 15, JSON.stringify(verdicts));
});

test('a deal can be solved, its seed deals it again, and a pattern with no solution gives none', () => {
  for (const [name, drill] of Object.entries(DRILLS)) {
    const { options } = tetris.snapshot(think(findDeal(tetris.create({ ...drill, seed: name }))));
    assert.equal(followRobot(tetris.create(options)).status, 'won', name);
  }
  assert.equal(think(findDeal(tetris.create({ goal: 'quad', queue: '[^I]!' }))), undefined);
  const isSolved = (seed) =>
    typeof think(solve(tetris.create({ ...TKI, queue: '*p7', seed: `${seed}` }))) === 'object';
  assert.deepEqual(new Set(times(20, 0).map((_, seed) => isSolved(seed))), new Set([true, false]));
});

test('the mistake is the first piece after which no solution was left, however many follow it', () => {
  let mistakes = 0;
  for (let seed = 0; seed < 12; seed++) {
    const random = new Random(seed);
    const states = [
      think(findDeal(tetris.create({ ...DRILLS['A perfect clear of four pieces'], seed: `${seed}` }))),
    ];
    while (states.at(-1).status === 'playing') states.push(dropAnywhere(states.at(-1), random));
    const first = states.findIndex((state) => followRobot(state).status !== 'won');
    mistakes += first > 0;
    assert.deepEqual(
      states.map((state) => think(findMistake(state))?.piece),
      states.map((_, index) => (first > 0 && index >= first ? first : undefined)),
    );
  }
  assert.ok(mistakes > 8);
});

test('no placement is called wrong on a search that was cut short, or in an exercise that never had a solution', () => {
  const { state } = playTetris({ goal: 'perfect-clear', queue: 'S'.repeat(1000) }, 'hard-drop');
  assert.equal(think(findMistake(state, 50_000)), undefined);
  assert.equal(think(findMistake(playTetris({ goal: 'quad', queue: 'OO' }, 'hard-drop').state)), undefined);
});

test('a mistake says why, where that is plain', () => {
  const mistakeIn = (options, ...moves) => think(findMistake(playTetris(options, ...moves).state));
  const spin = { goal: 'tsd', field: SLOT };
  const mini = {
    goal: 'build',
    field: '.#########',
    queue: 'T',
    placements: 'T........./TT......../T#########',
    clears: 't-spin-mini-single',
  };
  const cases = {
    'slot-covered': mistakeIn({ ...spin, queue: 'IT' }, 'hard-drop'),
    'slot-filled': mistakeIn({ ...spin, queue: 'OT' }, 'hard-drop'),
    'should-hold': mistakeIn({ goal: 'pc', field: '######....', queue: 'OI' }, 'hard-drop'),
    'should-not-hold': mistakeIn({ goal: 'pc', field: '######....', queue: 'IO' }, 'hold', 'hard-drop'),
    'no-spin': mistakeIn(mini, 'cw', times(5, 'left'), 'hard-drop'),
    'turn-short': mistakeIn({ ...spin, queue: 'T' }, 'cw', 'hard-drop'),
    'off-outline': mistakeIn(mini, 'hard-drop'),
    'wrong-clear': mistakeIn(
      { goal: 'quad', field: times(4, '#########.'), queue: 'JI' },
      'half',
      RIGHT,
      'hard-drop',
    ),
  };
  for (const [reason, mistake] of Object.entries(cases)) assert.equal(mistake.reason, reason);
  assert.deepEqual(
    cellsOf(cases['should-hold'].better.place),
    [6, 7, 8, 9].map((x) => [x, 0]),
  );
  assert.equal(followRobot(tetris.create(mini)).status, 'won');
});

test('version 3 replays end where they always did', () => {
  for (const { replay, end } of fixture('replays-v3.json')) {
    assert.match(replay, /^tinsel3/);
    assert.deepEqual(verifyReplay(replay), end);
  }
});
