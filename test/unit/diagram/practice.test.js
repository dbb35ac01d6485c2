// A diagram's exercise is solved by what the diagram shows, and by nothing less.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFumen } from '#lib/components/tetris-diagram/fumen.js';
import { mirrored, pictureAsPage } from '#lib/components/tetris-diagram/pages.js';
import { exerciseOf } from '#lib/components/tetris-diagram/practice/exercise.js';
import { tetris } from '#lib/engine/index.js';
import { readPicture } from '#lib/engine/tetris/picture.js';
import { fumenOf, placing } from '../../support/fumens.js';
import { playTetris, times } from '../../support/play.js';

const TKI = 'L__ZZ_S___/LTTTZZSSOO/LLTIIIISOO';
const SLOT = 'XXXX______/XXX___XXXX/XXXX_XXXXX';
const pageOf = (field) => pictureAsPage(readPicture('field', field));
const drawn = (field, stated) => exerciseOf([pageOf(field)], 0, stated);
const paged = (...pages) => exerciseOf(readFumen(fumenOf(...pages)), 0);

/** The robot's game: how it ends, its pieces and its clears. */
function played(exercise) {
  let state = tetris.create(exercise);
  const clears = [];
  for (let commands; (commands = tetris.suggest(state)).length;)
    for (const command of commands) {
      const step = tetris.step(state, { ...command, at: 0 });
      state = step.state;
      for (const { type, rows, spin } of step.events)
        if (type === 'clear') clears.push(`${rows.length} ${spin}`);
    }
  return [state.status, state.pieces, ...clears];
}

test('an opener with a T-spin deals the T after its overhang, and plain drops into the same places don’t solve it', () => {
  const exercise = drawn(TKI);
  assert.deepEqual([exercise.queue.at(-1), played(exercise)], ['T', ['won', 6, '2 full']]);
  assert.deepEqual(played(exerciseOf([mirrored(pageOf(TKI))], 0)), ['won', 6, '2 full']);
  // Dealt before its overhang, the T can simply be dropped in.
  const drops = [
    [],
    ['cw', times(4, 'left')],
    ['half', times(2, 'left')],
    ['cw', times(2, 'right')],
    [times(4, 'right')],
    [],
  ];
  const spinless = playTetris(
    { ...exercise, queue: 'ILTSOZ' },
    ...drops.flatMap((steering) => [...steering, 'hard-drop']),
  );
  assert.deepEqual([spinless.field.join('/'), spinless.status], [exercise.target, 'lost']);
});

test('a quiz keeps its own pieces, and asks for the spin that its pages make', () => {
  const exercise = paged(
    placing('I', 'spawn', 4, 0, { comment: '#Q=[](T)ILOSZJ' }),
    placing('L', 'right', 0, 1),
    placing('O', 'spawn', 8, 0),
    placing('S', 'right', 6, 1),
    placing('Z', 'spawn', 4, 1),
    placing('J', 'reverse', 4, 3),
    placing('T', 'reverse', 2, 1),
  );
  assert.deepEqual(
    [exercise.queue, exercise.clears, played(exercise)],
    ['TILOSZJ', 't-spin-double', ['won', 7, '2 full']],
  );
});

test('a quad is not two doubles, and a perfect clear of ten pieces is not over after five', () => {
  assert.deepEqual(played(drawn('XXXXXXXOOI/XXXXXXXOOI/XXXXXXXOOI/XXXXXXXOOI')), ['won', 3, '4 none']);
  const twice = drawn('IIIIIIIIOO/IIIIIIIIOO/IIIIIIIIOO/IIIIIIIIOO');
  assert.deepEqual(played(twice).slice(0, 2), ['won', 10]);
  const half = [[times(3, 'left')], ['right'], [times(3, 'left')], ['right'], [times(4, 'right')]].flatMap(
    (steer) => [steer.flat(), 'hard-drop'],
  );
  const { field, status } = playTetris({ ...twice, queue: 'IIIIOIIIIO' }, ...half);
  assert.deepEqual([field, status], [[], 'playing']);
});

test('pieces that are placed after a clear keep their rows in one picture', () => {
  const exercise = paged(
    placing('I', 'spawn', 7, 1, { field: 'XXXXXX____/_XXXXXXXXX' }),
    placing('I', 'left', 0, 1),
  );
  assert.deepEqual(
    [exercise.placements, exercise.clears],
    ['I........./I........./I........./######IIII/I#########', 'single single'],
  );
  assert.deepEqual(played(exercise), ['won', 2, '1 none', '1 none']);
});

test('a T that can be dropped in is a spin only if the caption says mini', () => {
  const clearsFor = (comment) => paged(placing('T', 'right', 0, 1, { field: '_XXXXXXXXX', comment })).clears;
  assert.deepEqual([clearsFor('A single'), clearsFor('T-spin Mini')], ['single', 't-spin-mini-single']);
});

test('a quiz with no answer asks for what its caption names, or else for the best that can be reached', () => {
  const goalOf = (field, comment) => paged({ field, comment })?.goal;
  assert.deepEqual(
    [
      goalOf(SLOT, '#Q=[](T)'),
      goalOf(SLOT, '#Q=[](T);Do a T-spin double'),
      goalOf(SLOT, '#Q=[](T);Only a TSS, please'),
      goalOf(SLOT, '#Q=[](T);Perfect clear'),
      goalOf('XXXXXX____', '#Q=[](O)I'),
      goalOf(SLOT, '#Q=[](O)'),
    ],
    ['t-spin-double', 't-spin-double', 't-spin-single', 't-spin-double', 'perfect-clear', undefined],
  );
});

test('an author’s goal frees the places, a pattern makes a drill, and what can’t work is named', () => {
  assert.deepEqual(
    [drawn(TKI, { goal: 'TSD' }).placements, played(drawn(TKI, { goal: 'TSD' })).at(-1)],
    ['', '2 full'],
  );
  assert.deepEqual(drawn(TKI, { queue: '*p7' }), { ...drawn(TKI), queue: '*p7' });
  for (const [field, stated, message] of [
    [TKI, { goal: 'quad' }, /^goal="quad": it can’t be reached/],
    [TKI, { queue: 'OOO' }, /^queue="OOO": these pieces can’t/],
    [SLOT, { goal: 'tsd' }, /it needs a queue/],
    [SLOT, { queue: '*p9' }, /at character 1/],
    [SLOT, { queue: '*p2' }, /a pattern needs a goal/],
  ])
    assert.throws(() => drawn(field, stated), { message });
});

test('a drawn opener is the start of a goal that comes after it, and a pattern that never works is named', () => {
  const opener = 'LLL_____SS/LOO____SST/JOO___ZZTT/JJJ____ZZT';
  assert.equal(drawn(opener, { goal: 'pc', queue: '*p4' }).field, opener.replaceAll('_', '.'));
  assert.equal(drawn(TKI, { goal: 'tsd', queue: '*p7' }).field, '');
  assert.throws(() => drawn(opener, { goal: 'pc', queue: '*p2' }), /can’t be reached/);
});
